#include "engine/backends/cpu/simd/convolution.h"

#include "engine/backends/cpu/simd/convolution_methods.h"

namespace arenascope::simd {

PackedConvolution Convolution::pack(const ConvolutionShape& shape, const float* weights,
                                    const float* bias) {
    if (shape.groups < 1 || shape.inputChannels % shape.groups != 0 ||
        shape.outputChannels % shape.groups != 0)
        return invalid("{} input and {} output channels cannot be split into {} groups",
                       shape.inputChannels, shape.outputChannels, shape.groups);
    for (const WindowAxis& axis : {shape.window.y, shape.window.x})
        if (axis.size < 1 || axis.stride < 1 || axis.dilation < 1)
            return invalid(
                "a kernel's size, stride and dilation must be positive, not {}, {} and {}",
                axis.size, axis.stride, axis.dilation);

    if (shape.groups > 1 && shape.groups == shape.inputChannels &&
        shape.groups == shape.outputChannels && shape.inputLayout == Layout::ChannelsLast)
        return packDepthwiseConvolution(shape, weights, bias);
    return packProductConvolution(shape, weights, bias);
}

Window windowOfRun(Window window, const ConvolutionRun& run) noexcept {
    if (run.padding) {
        window.y.padBefore = run.padding->top;
        window.y.padAfter = run.padding->bottom;
        window.x.padBefore = run.padding->left;
        window.x.padAfter = run.padding->right;
    }
    return window;
}

} // namespace arenascope::simd
