#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/quantized_convolution.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/operands.h"

namespace arenascope::cpu {
namespace {

struct PackedProduct {
    ops::QuantizedProduct op; ///< With a scale and a shift for each channel.
    std::shared_ptr<const simd::QuantizedConvolution> convolution;
    Layout inputLayout;
    Shape kernel;
};

simd::BandedInput bandedInputOf(const PackedProduct& packed, const RunContext& context) {
    const TensorView& x = context.input(ops::QuantizedData);
    const Shape& output = context.output().shape;
    const auto zeroPoint = static_cast<int>(context.input(ops::QuantizedZeroPoint).integerAt(0));
    simd::BandedInput input{.images = {x.data, x.type, rowsAsPixels(output), zeroPoint},
                            .outputSize = rowsAsPixels(output)};
    if (const auto& conv = packed.op.conv) {
        const simd::Window window =
            windowBetween(conv->window, packed.kernel, x.shape, packed.inputLayout, output);
        input.images.size = imageSize(x.shape, packed.inputLayout);
        input.outputSize = imageSize(output, Layout::ChannelsLast);
        input.padTop = window.y.padBefore;
        input.padLeft = window.x.padBefore;
    }
    return input;
}

RunStatus multiplyCodes(const PackedProduct& packed, const RunContext& context) {
    const ops::Epilogue& epilogue = packed.op.epilogue;
    const Index channels = std::ssize(epilogue.scales);
    simd::Rescaling output = toSimd(epilogue, context, channels);
    output.yStride = context.outputRowStride != 0 ? context.outputRowStride : channels;
    output.scales = epilogue.scales.data();
    output.shifts = epilogue.shifts.data();

    ScratchCutter scratch(context.scratch);
    auto* scalesOfRun = scratch.take<float>(channels);
    if (const TensorView& factors = context.input(ops::QuantizedFactors); factors.present()) {
        const Index step = factors.elements() > 1 ? 1 : 0;
        for (Index channel = 0; channel < channels; ++channel)
            scalesOfRun[channel] = epilogue.scales[channel] * factors.as<float>()[channel * step];
        output.scales = scalesOfRun;
    }
    simd::BandedInput input = bandedInputOf(packed, context);
    input.scratch = scratch.take<std::byte>(0);
    packed.convolution->run(input, output, context.pool);
    return {};
}

Result<Kernel> makeQuantizedProduct(const ops::QuantizedProduct& op, const Site& site) {
    const Tensor filters = TRY(readOperand(site, ops::QuantizedFilters));
    const Tensor bias = TRY(readOperand(site, ops::QuantizedBias));
    simd::IntegerWeights weights{{filters.as<std::int32_t>(), !op.conv && !op.transposedWeights},
                                 bias.as<std::int32_t>()};
    if (const Constant* zeroPoint = site.graph.constant(site.node.input(ops::QuantizedZeroPoint)))
        weights.inputCoding = {static_cast<int>(TRY(zeroPoint->read()).integerAt(0)),
                               site.input(0).dtype == DataType::Int8};

    const simd::ConvolutionShape shape =
        op.conv ? convolutionShape(*op.conv, site) : productShape(site);
    PackedProduct packed{
        op, nullptr, site.input(0).layout, {shape.window.y.size, shape.window.x.size}};
    ops::Epilogue& epilogue = packed.op.epilogue;
    for (std::vector<float>* each : {&epilogue.scales, &epilogue.shifts})
        each->resize(shape.outputChannels, float{each->front()});
    if (ops::isCode(epilogue.rounding.type) && !epilogue.residual) {
        weights.scales = epilogue.scales.data();
        weights.shifts = epilogue.shifts.data();
    }
    packed.convolution = TRY(simd::QuantizedConvolution::pack(shape, weights));

    const simd::QuantizedConvolution& convolution = *packed.convolution;
    Kernel kernel = kernelOf(packed, multiplyCodes);
    kernel.name = simdKernelName(op.conv ? std::string(convolution.method()) + " convolution"
                                         : "packed product") +
                  " " + std::string(convolution.instruction());
    kernel.scratchBytes =
        scratchFor<float>(shape.outputChannels) + convolution.scratchBytes(site.threads);
    return onPackedWeights(std::move(kernel),
                           convolution.packedBytes() + 2 * shape.outputChannels * sizeof(float));
}

} // namespace

void addTunedQuantizedProducts(KernelTable& table) {
    table.add(makeQuantizedProduct);
}

} // namespace arenascope::cpu
