#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/transpose.h"
#include "engine/backends/cuda/steps/epilogue.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/matrix.h"

namespace arenascope::cuda {
namespace {

/// A stack of products. cuBLAS loads a kernel when it first meets a size, so the rows and the count
/// are rounded up to planned ones. What that adds lies in the operands' own room.
class Multiplication {
public:
    struct Factor {
        bool transposed = false;
        bool stacked = false;        ///< Else one matrix serves the whole stack.
        std::optional<Operand> held; ///< In place of the node's own input.
    };
    struct Sizes {
        Dim count = 1;
        Dim rows;
        Dim columns;
        Dim depth;
    };

    static Result<Multiplication> of(Site& site, const Sizes& sizes, Factor left, Factor right,
                                     float scale = 1) {
        TRY(site.requireReal());
        Multiplication product;
        product.sizes_ = sizes;
        product.call_ = {.type = site.output().dtype, .rounding = site.rounding(), .scale = scale};
        product.factors_ = {std::move(left), std::move(right)};
        for (int side = 0; side < 2; ++side)
            if (!product.factors_[side].held)
                product.factors_[side].held = TRY(site.operand(side, site.output().dtype));
        // Only the outermost extent can grow without moving elements.
        if (sizes.columns.isConstant() && sizes.depth.isConstant()) {
            if (sizes.rows.isConstant())
                product.counts_ = site.plannedValues(sizes.count).value_or(std::vector<Index>());
            else if (sizes.count == 1 && !product.factors_[0].transposed)
                product.rows_ = site.plannedValues(sizes.rows).value_or(std::vector<Index>());
        }
        return product;
    }

    RunStatus run(const RunContext& context, const FusedTail& tail = {}) const noexcept {
        Product call = call_;
        call.tail = tail;
        call.count = narrow(roundedUp(counts_, sizes_.count.evaluate(context.symbols)));
        call.rows = narrow(roundedUp(rows_, sizes_.rows.evaluate(context.symbols)));
        call.columns = narrow(sizes_.columns.evaluate(context.symbols));
        call.depth = narrow(sizes_.depth.evaluate(context.symbols));
        if (call.depth == 0)
            return fill(context, elementsOf(context.output()), context.output().elements(), 0);
        const auto factor = [&](int side, Index across) {
            return Product::Factor{factors_[side].held->in(context).data, factors_[side].transposed,
                                   factors_[side].stacked ? across * call.depth : 0};
        };
        call.left = factor(0, call.rows);
        call.right = factor(1, call.columns);
        call.output = context.output().data;
        call.workspace = context.scratch;
        return queueOf(context).libraries().multiply(call);
    }

private:
    Sizes sizes_;
    Product call_;
    std::array<Factor, 2> factors_;
    std::vector<Index> counts_;
    std::vector<Index> rows_;
};

template <class Run>
Kernel productStep(const Site& site, Run run) {
    return {.run = std::move(run),
            .name = "cuBLAS product",
            .reason = Message("cuBLAS has it"),
            .scratchBytes = site.card.workspaceBytes};
}

/// Tensor cores want each column's weights together. The fastest ones for TF32 take no others.
Result<Multiplication::Factor> weightsOf(const ops::FusedMatMul& op, Site& site) {
    if (op.transposedWeights || site.precision == Precision::Float32 || site.loader == nullptr)
        return Multiplication::Factor{op.transposedWeights};
    const Tensor given = TRY(site.constant(ops::FusedWeights)->read());
    const Tensor moved = TRY(Tensor::zeros(DataType::Float32, {given.shape[1], given.shape[0]}));
    simd::transpose(given.data, 1, given.shape[0], given.shape[1], moved.data,
                    ThreadPool::serial());
    const Operand held = TRY(site.hold(TRY(Tensor::convert(moved, site.output().dtype))));
    return Multiplication::Factor{.transposed = true, .held = held};
}

Result<Kernel> makeMatMul(const ops::MatMul&, Site& site) {
    SymbolicShape a = site.input(0).shape;
    SymbolicShape b = site.input(1).shape;
    const std::size_t matrixAxes = (a.size() > 1 ? 1 : 0) + (b.size() > 1 ? 1 : 0);
    if (a.size() == 1)
        a.insert(a.begin(), 1);
    if (b.size() == 1)
        b.emplace_back(1);
    const auto stackOf = [](std::span<const Dim> shape, std::size_t axes) {
        return product(shape.first(shape.size() - axes));
    };
    Multiplication::Sizes sizes{stackOf(site.output().shape, matrixAxes), a[a.size() - 2], b.back(),
                                a.back()};
    for (const Dim& own : {stackOf(a, 2), stackOf(b, 2)})
        if (own != 1 && own != sizes.count)
            return unsupported("cuBLAS repeats a whole operand, or none of it");

    const Multiplication::Factor left{.stacked = stackOf(a, 2) != 1};
    const Multiplication::Factor right{.stacked = stackOf(b, 2) != 1};
    if (!right.stacked)
        sizes.rows = sizes.rows * std::exchange(sizes.count, 1);
    const Multiplication stack = TRY(Multiplication::of(site, sizes, left, right));
    return productStep(site, [stack](const RunContext& context) { return stack.run(context); });
}

Result<Kernel> makeGemm(const ops::Gemm& op, Site& site) {
    const SymbolicShape& result = site.output().shape;
    const Multiplication product = TRY(Multiplication::of(
        site, {1, result[0], result[1], site.input(0).shape[op.transposeA ? 0 : 1]},
        {op.transposeA}, {op.transposeB}, op.alpha));
    const Operand addend = op.beta != 0 ? TRY(site.operand(2)) : Operand();
    return productStep(site, [=, beta = op.beta](const RunContext& context) -> RunStatus {
        TRY(product.run(context));
        const TensorView& c = addend.in(context);
        const TensorView& y = context.output();
        if (!c.present())
            return {};
        return launch(context, Combine{narrow(y.elements()), ops::Binary::Kind::Add,
                                       walkOf<2>(y.shape, {y.shape.strides(),
                                                           cpu::broadcastStrides(c.shape, 2)}),
                                       elementsOf(y), elementsOf(c), elementsOf(y), beta});
    });
}

} // namespace

Result<Kernel> makeFusedMatMul(const ops::FusedMatMul& op, Site& site) {
    const Multiplication::Factor weights = TRY(weightsOf(op, site));
    const std::span<const Dim> data = site.input(0).shape;
    const Multiplication product =
        TRY(Multiplication::of(site,
                               {1, arenascope::product(data.first(data.size() - 1)),
                                site.output().shape.back(), data.back()},
                               {}, weights));
    const Epilogue epilogue = TRY(Epilogue::of(site, op.activation, site.output().rank() - 1));
    return productStep(site, [=](const RunContext& context) {
        return epilogue.runAfter(context,
                                 [&](const FusedTail& tail) { return product.run(context, tail); });
    });
}

void addProductSteps(StepTable& table) {
    table.add(makeFusedMatMul);
    table.add(makeMatMul);
    table.add(makeGemm);
}

} // namespace arenascope::cuda
