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

struct PackedConv {
    std::shared_ptr<const simd::Convolution> convolution;
    simd::ConvolutionShape shape; ///< At the largest sizes.
};

inline Result<PackedConv> packConv(const ops::FusedConv& op, const Site& site) {
    const ops::Conv& conv = op.conv;
    const Tensor weights = TRY(readOperand(site, ops::FusedWeights));
    const Tensor bias = TRY(readOperand(site, ops::FusedBias));
    const Layout layout = site.input(0).layout;
    const Shape input = largest(site.input(0).shape);
    const simd::ConvolutionShape shape{
        .inputChannels = weights.shape[1] * conv.group,
        .outputChannels = weights.shape[0],
        .groups = conv.group,
        .window = windowBetween(conv.window, weights.shape.slice(2, 4), input, layout,
                                largest(site.output().shape)),
        .inputLayout = layout == Layout::ChannelsLast ? simd::Layout::ChannelsLast
                                                      : simd::Layout::ChannelsFirst,
        .usualSize = imageSize(input, layout),
        .isExact = op.isExact || !allowsWinograd(weights)};
    auto packed = TRY(simd::Convolution::pack(shape, weights.as<float>(), bias.as<float>()));
    return PackedConv{std::move(packed), shape};
}

} // namespace arenascope::cpu
