#pragma once

#include "engine/backends/cpu/simd/convolution.h"

#include <vector>

namespace arenascope::simd {

/// The definition, in doubles.
struct PlainConvolution {
    ConvolutionShape shape;
    ImageSize size;
    const float* input;
    const float* weights;
    const float* bias;

    double at(Index image, Index outputY, Index outputX, Index filter) const {
        const auto [down, across] = shape.window;
        const Index channels = shape.inputChannels / shape.groups;
        const Index first = filter / (shape.outputChannels / shape.groups) * channels;
        double sum = bias != nullptr ? bias[filter] : 0;
        for (Index tap = 0; tap < down.size * across.size; ++tap) {
            const Index y =
                outputY * down.stride + tap / across.size * down.dilation - down.padBefore;
            const Index x =
                outputX * across.stride + tap % across.size * across.dilation - across.padBefore;
            if (y < 0 || y >= size.height || x < 0 || x >= size.width)
                continue;
            for (Index c = 0; c < channels; ++c)
                sum += pixel(image, y, x, first + c) *
                       weights[(filter * channels + c) * down.size * across.size + tap];
        }
        return sum;
    }

    double pixel(Index image, Index y, Index x, Index channel) const {
        const Index channels = shape.inputChannels;
        if (shape.inputLayout == Layout::ChannelsFirst)
            return input[((image * channels + channel) * size.height + y) * size.width + x];
        return input[((image * size.height + y) * size.width + x) * channels + channel];
    }

    std::vector<double> all() const {
        const ImageSize output = shape.window.outputSize(size);
        std::vector<double> sums;
        for (Index image = 0; image < output.batch; ++image)
            for (Index y = 0; y < output.height; ++y)
                for (Index x = 0; x < output.width; ++x)
                    for (Index filter = 0; filter < shape.outputChannels; ++filter)
                        sums.push_back(at(image, y, x, filter));
        return sums;
    }
};

} // namespace arenascope::simd
