#pragma once

#include "engine/backends/cpu/simd/convolution.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/passes/rounding.h"

// What the kernels that pack weights share.

namespace arenascope::cpu {

/// An absent one gives a tensor with no data.
inline Result<Tensor> readOperand(const Site& site, int input) {
    return site.has(input) ? site.graph.constant(site.node.input(input))->read() : Tensor();
}

/// A convolution's or a pooling's window, on four-axis tensors with a channels-last output.
inline simd::Window windowBetween(const ops::Window& window, const Shape& kernel,
                                  const Shape& input, Layout inputLayout, const Shape& output) {
    return toSimd(window.at(heightAndWidth(input, inputLayout),
                            heightAndWidth(output, Layout::ChannelsLast), kernel));
}

/// Of a node whose second input has the weights, at the largest sizes.
inline simd::ConvolutionShape convolutionShape(const ops::Conv& conv, const Site& site) {
    const Shape weights = largest(site.input(1).shape);
    const Layout layout = site.input(0).layout;
    const Shape input = largest(site.input(0).shape);
    return {.inputChannels = weights[1] * conv.group,
            .outputChannels = weights[0],
            .groups = conv.group,
            .window = windowBetween(conv.window, weights.slice(2, 4), input, layout,
                                    largest(site.output().shape)),
            .inputLayout = layout == Layout::ChannelsLast ? simd::Layout::ChannelsLast
                                                          : simd::Layout::ChannelsFirst,
            .usualSize = imageSize(input, layout)};
}

/// The rows of a product's output, as the pixels of one image.
inline simd::ImageSize rowsAsPixels(const Shape& output) noexcept {
    return {1, output.elements(0, output.rank() - 1), 1};
}

/// The same for a product along the last axis, as a pointwise convolution.
inline simd::ConvolutionShape productShape(const Site& site) {
    const Shape output = largest(site.output().shape);
    return {.inputChannels = largest(site.input(1).shape).elements() / output.back(),
            .outputChannels = output.back(),
            .usualSize = rowsAsPixels(output)};
}

struct PackedConv {
    std::shared_ptr<const simd::Convolution> convolution;
    simd::ConvolutionShape shape; ///< At the largest sizes.
};

inline Result<PackedConv> packConv(const ops::FusedConv& op, const Site& site) {
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    simd::ConvolutionShape shape = convolutionShape(op.conv, site);
    shape.isExact = op.isExact || !allowsWinograd(weights);
    auto packed = TRY(
        op.inBf16 ? simd::Convolution::packBf16(shape, weights.as<float>(), false, bias.as<float>())
                  : simd::Convolution::pack(shape, weights.as<float>(), bias.as<float>()));
    return PackedConv{std::move(packed), shape};
}

/// For a kernel whose second and third inputs are packed, and whose fourth is a residual.
inline Kernel onPackedWeights(Kernel kernel, std::size_t packedBytes) {
    kernel.reason = Message("its weights are constant, so they are packed once");
    kernel.weightBytes = packedBytes;
    kernel.writesSpacedRows = true;
    kernel.unreadInputs = {ops::FusedWeights, ops::FusedBias};
    kernel.overwritableInputs = {ops::FusedResidual};
    return kernel;
}

} // namespace arenascope::cpu
