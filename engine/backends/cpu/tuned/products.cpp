#include "engine/backends/cpu/simd/convolution.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"

namespace arenascope::cpu {
namespace {

/// An absent one gives a tensor with no data.
Result<Tensor> readOperand(const Site& site, ops::FusedInput input) {
    return site.has(input) ? site.graph.constant(site.node.input(input))->read() : Tensor();
}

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
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    const Layout layout = site.input(0).layout;
    const auto windowAt = [window = op.conv.window, layout, kernel = weights.shape.slice(2, 4)](
                              const Shape& input, const Shape& output) {
        return toSimd(window.at(heightAndWidth(input, layout),
                                heightAndWidth(output, Layout::ChannelsLast), kernel));
    };
    const Shape largestInput = largest(site.input(0).shape);
    const simd::ConvolutionShape shape{
        .inputChannels = weights.shape[1] * op.conv.group,
        .outputChannels = weights.shape[0],
        .groups = op.conv.group,
        .window = windowAt(largestInput, largest(site.output().shape)),
        .inputLayout = layout == Layout::ChannelsLast ? simd::Layout::ChannelsLast
                                                      : simd::Layout::ChannelsFirst};
    const std::shared_ptr<const simd::Convolution> packed =
        TRY(simd::Convolution::pack(shape, weights.as<float>(), bias.as<float>()));

    const auto run = [=, activation = op.activation](const RunContext& context) {
        const TensorView& x = context.input(ops::FusedData);
        const auto [y, across] = windowAt(x.shape, context.output().shape);
        packed->run({x.as<float>(),
                     imageSize(x.shape, layout),
                     epilogue(activation, context),
                     context.scratch,
                     {{y.padBefore, across.padBefore, y.padAfter, across.padAfter}}},
                    context.pool);
        return RunStatus();
    };
    return onPackedWeights(
        {.run = run,
         .name = simdKernelName(std::string(packed->method()) + " convolution", packed->isa()),
         .scratchBytes = packed->scratchBytes(imageSize(largestInput, layout), site.threads)},
        packed->packedBytes());
}

Result<Kernel> makeFusedMatMul(const ops::FusedMatMul& op, const Site& site) {
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    const Index depth = weights.shape[op.transposedWeights ? 1 : 0];
    const auto packed = std::make_shared<const simd::PackedMatrix>(
        TRY(simd::PackedMatrix::pack({weights.as<float>(), weights.shape[1], op.transposedWeights},
                                     depth, weights.elements() / depth, bias.as<float>())));

    const auto run = [=, activation = op.activation](const RunContext& context) {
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
    table.add(makeFusedMatMul);
}

} // namespace arenascope::cpu
