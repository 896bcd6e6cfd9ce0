#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/operands.h"

namespace arenascope::cpu {
namespace {

simd::Output epilogue(const ops::Activation& activation, const RunContext& context) {
    return {.data = context.output().as<float>(),
            .stride = context.outputRowStride,
            .residual = context.input(ops::FusedResidual).as<float>(),
            .activation = toSimd(activation, context.input(ops::FusedSlopes).as<float>())};
}

Kernel onPackedWeights(Kernel kernel, std::size_t packedBytes) {
    kernel.reason = Message("its weights are constant, so they are packed once");
    kernel.weightBytes = packedBytes;
    kernel.writesSpacedRows = true;
    kernel.unreadInputs = {ops::FusedWeights, ops::FusedBias};
    kernel.overwritableInputs = {ops::FusedResidual};
    return kernel;
}

Result<Kernel> makeFusedConv(const ops::FusedConv& op, const Site& site) {
    const auto [packed, shape] = TRY(packConv(op, site));
    const auto run =
        [op, packed = packed, layout = site.input(0).layout,
         kernel = Shape{shape.window.y.size, shape.window.x.size}](const RunContext& context) {
            const TensorView& x = context.input(ops::FusedData);
            const auto [y, across] =
                windowBetween(op.conv.window, kernel, x.shape, layout, context.output().shape);
            packed->run({x.as<float>(),
                         imageSize(x.shape, layout),
                         epilogue(op.activation, context),
                         context.scratch,
                         {{y.padBefore, across.padBefore, y.padAfter, across.padAfter}}},
                        context.pool);
            return RunStatus();
        };
    return onPackedWeights(
        {.run = run,
         .name = simdKernelName(std::string(packed->method()) + " convolution", packed->isa()),
         .scratchBytes = packed->scratchBytes(shape.usualSize, site.threads)},
        packed->packedBytes());
}

Result<std::shared_ptr<const simd::PackedMatrix>> packMatrix(const Site& site, bool transposed) {
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    const Index depth = weights.shape[transposed ? 1 : 0];
    return std::make_shared<const simd::PackedMatrix>(
        TRY(simd::PackedMatrix::pack({weights.as<float>(), weights.shape[1], transposed}, depth,
                                     weights.elements() / depth, bias.as<float>())));
}

Result<Kernel> makeInputFusedConv(const ops::InputFusedConv& op, const Site& site) {
    using enum ops::InputFusedConv::Input;
    const auto packed = TRY(packMatrix(site, true));
    const auto run = [op, packed](const RunContext& context) {
        std::array<simd::RowPreparation::Part, ops::InputFusedConv::kMostParts> parts;
        const TensorView& first = context.input(ops::FusedData);
        std::size_t count = 0;
        parts[count++] = {first.as<float>(), first.shape.back()};
        for (const TensorView& part : context.inputs.subspan(MoreParts))
            parts[count++] = {part.as<float>(), part.shape.back()};
        const TensorView& scale = context.input(InputScale);
        packed->multiply(
            {.parts = std::span(parts).first(count),
             .scale = scale.as<float>(),
             .shift = context.input(InputShift).as<float>(),
             .rowsPerScale = scale.rank() == first.rank() ? first.shape.elements(1, 3) : 0,
             .activation = toSimd(op.inputActivation, context.input(InputSlopes).as<float>())},
            first.shape.elements(0, 3), epilogue(op.fused.activation, context), context.pool);
        return RunStatus();
    };
    return onPackedWeights(
        {run, simdKernelName("pointwise convolution of prepared rows", packed->isa())},
        packed->packedBytes());
}

Result<Kernel> makeFusedMatMul(const ops::FusedMatMul& op, const Site& site) {
    const auto packed = TRY(packMatrix(site, op.transposedWeights));
    const auto run = [packed, activation = op.activation](const RunContext& context) {
        const Index depth = packed->depth();
        const TensorView& x = context.input(ops::FusedData);
        packed->multiply(x.as<float>(), x.elements() / depth, depth, epilogue(activation, context),
                         context.pool);
        return RunStatus();
    };
    return onPackedWeights({run, simdKernelName("packed product", packed->isa())},
                           packed->packedBytes());
}

} // namespace

void addTunedProducts(KernelTable& table) {
    table.add(makeFusedConv);
    table.add(makeInputFusedConv);
    table.add(makeFusedMatMul);
}

} // namespace arenascope::cpu
