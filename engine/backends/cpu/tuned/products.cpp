#include "engine/backends/cpu/portable/recurrent_weights.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/operands.h"
#include "engine/backends/cpu/tuned/volumes.h"

namespace arenascope::cpu {
namespace {

bool isBf16(const TensorView& tensor) {
    return tensor.type == DataType::BFloat16;
}

simd::Output epilogue(const ops::Activation& activation, const RunContext& context) {
    const TensorView& residual = context.input(ops::FusedResidual);
    return {.data = context.output().as<float>(),
            .stride = context.outputRowStride,
            .residual = residual.as<float>(),
            .activation = toSimd(activation, context.input(ops::FusedSlopes).as<float>()),
            .isBf16 = isBf16(context.output()),
            .residualIsBf16 = isBf16(residual)};
}

Result<Kernel> makeFusedConv(const ops::FusedConv& op, const Site& site) {
    if (site.output().rank() == kVolumeRank)
        return makeVolumeConv(op, site);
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
                         {{y.padBefore, across.padBefore, y.padAfter, across.padAfter}},
                         false,
                         isBf16(x)},
                        context.pool);
            return RunStatus();
        };
    return onPackedWeights(
        {.run = run,
         .name = simdKernelName(std::string(packed->method()) + " convolution", packed->isa()),
         .scratchBytes = packed->scratchBytes(shape.usualSize, site.threads)},
        packed->packedBytes());
}

/// The constant matrix of a product along the last axis, in float32 or in bfloat16.
class MatrixOperand {
public:
    /// With `transposed`, it is stored as columns × depth.
    static Result<std::shared_ptr<const MatrixOperand>> pack(const Site& site, bool transposed,
                                                             bool inBf16) {
        const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
        const Tensor bias = TRY(readOperand(site, ops::FusedBias));
        const simd::ConvolutionShape shape = productShape(site);
        auto packed = std::make_shared<MatrixOperand>();
        if (inBf16)
            packed->bf16_ = TRY(simd::Convolution::packBf16(shape, weights.as<float>(), !transposed,
                                                            bias.as<float>()));
        else
            packed->floats_ = TRY(simd::PackedMatrix::pack(
                {weights.as<float>(), weights.shape[1], transposed}, shape.inputChannels,
                shape.outputChannels, bias.as<float>()));
        return packed;
    }

    Kernel describe(Kernel kernel, std::string_view what, const Site& site) const {
        kernel.name = simdKernelName(what);
        kernel.scratchBytes = bf16_ ? bf16_->scratchBytes({}, site.threads) : 0;
        return onPackedWeights(std::move(kernel),
                               bf16_ ? bf16_->packedBytes() : floats_.packedBytes());
    }

    /// The left-hand side is the node's data, unless there is a `preparation`.
    void multiply(const RunContext& context, const ops::Activation& activation,
                  const simd::RowPreparation* preparation = nullptr) const {
        const TensorView& x = context.input(ops::FusedData);
        const simd::ImageSize rows = rowsAsPixels(context.output().shape);
        const simd::Output output = epilogue(activation, context);
        if (bf16_)
            bf16_->run({.input = x.as<float>(),
                        .size = rows,
                        .output = output,
                        .scratch = context.scratch,
                        .inputIsBf16 = isBf16(x),
                        .preparation = preparation},
                       context.pool);
        else if (preparation != nullptr)
            floats_.multiply(*preparation, rows.pixels(), output, context.pool);
        else
            floats_.multiply(x.as<float>(), rows.pixels(), floats_.depth(), output, context.pool);
    }

private:
    simd::PackedMatrix floats_;
    std::unique_ptr<const simd::Convolution> bf16_;
};

Result<Kernel> makeInputFusedConv(const ops::InputFusedConv& op, const Site& site) {
    using enum ops::InputFusedConv::Input;
    const auto matrix = TRY(MatrixOperand::pack(site, true, op.fused.inBf16));
    const auto run = [op, matrix](const RunContext& context) {
        std::array<simd::RowPreparation::Part, ops::InputFusedConv::kMostParts> parts;
        const TensorView& first = context.input(ops::FusedData);
        std::size_t count = 0;
        parts[count++] = {first.as<float>(), first.shape.back()};
        for (const TensorView& part : context.inputs.subspan(MoreParts))
            parts[count++] = {part.as<float>(), part.shape.back()};
        const TensorView& scale = context.input(InputScale);
        const simd::RowPreparation preparation{
            .parts = std::span(parts).first(count),
            .scale = scale.as<float>(),
            .shift = context.input(InputShift).as<float>(),
            .rowsPerScale = scale.rank() == first.rank() ? first.shape.elements(1, 3) : 0,
            .activation = toSimd(op.inputActivation, context.input(InputSlopes).as<float>())};
        matrix->multiply(context, op.fused.activation, &preparation);
        return RunStatus();
    };
    return matrix->describe({run}, "pointwise convolution of prepared rows", site);
}

Result<Kernel> makeFusedMatMul(const ops::FusedMatMul& op, const Site& site) {
    const auto matrix = TRY(MatrixOperand::pack(site, op.transposedWeights, op.inBf16));
    const auto run = [matrix, activation = op.activation](const RunContext& context) {
        matrix->multiply(context, activation);
        return RunStatus();
    };
    return matrix->describe({run}, "packed product", site);
}

Result<Kernel> makePackedRecurrent(const ops::Recurrent& op, const Site& site) {
    std::vector<RecurrentWeights> packed = TRY(packRecurrentWeights(op, site));
    if (packed.empty())
        return site.refuseType();
    const std::size_t bytes = packed.size() * packed.front().bytes();
    Kernel kernel = TRY(makeRecurrentOn(std::move(packed), op, site));
    kernel.name = simdKernelName("packed recurrence");
    kernel.reason = Message("its weights are constant, so they are packed once");
    kernel.weightBytes = bytes;
    kernel.unreadInputs = {ops::Recurrent::Weights, ops::Recurrent::Recurrence};
    return kernel;
}

} // namespace

bool gainsFromBf16(const Site& site) {
    const auto* fused = site.node.op.as<ops::FusedConv>();
    if (fused != nullptr && site.output().rank() == kVolumeRank)
        return false;
    return simd::Convolution::gainsFromBf16(fused != nullptr ? convolutionShape(fused->conv, site)
                                                             : productShape(site));
}

void addTunedProducts(KernelTable& table) {
    table.add(makeFusedConv);
    table.add(makeInputFusedConv);
    table.add(makeFusedMatMul);
    table.add(makePackedRecurrent);
}

} // namespace arenascope::cpu
