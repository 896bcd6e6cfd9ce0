#include "engine/backends/cpu/simd/pooling.h"
#include "tests/engine/backends/cpu/simd/fixture.h"

#include <cmath>

namespace arenascope::simd {
namespace {

double plainPool(const Pooling& pooling, const float* channel, Index outputY, Index outputX) {
    const auto [down, across] = pooling.window;
    const auto [batch, height, width] = pooling.input;
    double largest = -std::numeric_limits<double>::infinity();
    double sum = 0;
    double onInput = 0;
    double onPadded = 0;
    for (Index tap = 0; tap < down.size * across.size; ++tap) {
        const Index y = outputY * down.stride + tap / across.size * down.dilation - down.padBefore;
        const Index x =
            outputX * across.stride + tap % across.size * across.dilation - across.padBefore;
        onPadded += y < height + down.padAfter && x < width + across.padAfter;
        if (y < 0 || y >= height || x < 0 || x >= width)
            continue;
        const double value = channel[(y * width + x) * pooling.channels];
        largest = std::max(largest, value);
        sum += value;
        ++onInput;
    }
    if (pooling.kind == Pooling::Kind::Max)
        return largest;
    return sum / (pooling.kind == Pooling::Kind::Average ? onInput : onPadded);
}

class PoolingTest : public OnEachIsa {
protected:
    void check(const Pooling& pooling) {
        const Index channels = pooling.channels;
        const Index stride = pooling.outputStride != 0 ? pooling.outputStride : channels;
        const Index plane = pooling.outputHeight * pooling.outputWidth;
        const Index imageFloats = pooling.input.height * pooling.input.width * channels;
        const Guarded input(pooling.input.pixels() * channels, random);
        if (input.size() > 0)
            input[random.integer(0, input.size() - 1)] = NAN;

        std::vector<double> expected(pooling.input.batch * plane * stride, NAN);
        for (Index pixel = 0; pixel < pooling.input.batch * plane; ++pixel)
            for (Index c = 0; c < channels; ++c)
                expected[pixel * stride + c] =
                    plainPool(pooling, &input[pixel / plane * imageFloats + c],
                              pixel % plane / pooling.outputWidth, pixel % pooling.outputWidth);
        for (ThreadPool* pool : pools) {
            const Guarded output(std::ssize(expected));
            poolWindows(pooling, input.data(), output.data(), *pool);
            EXPECT_TRUE(isClose(output, expected, 1e-6));
        }
    }

    WindowAxis anyAxis() {
        return {pick({1, 2, 3, 5}), pick({1, 2, 3}), pick({1, 1, 2}), pick({0, 1, 2}),
                pick({0, 1, 2})};
    }
};

INSTANTIATE_FOR_EACH_ISA(PoolingTest);

TEST_P(PoolingTest, AnyWindow) {
    using enum Pooling::Kind;
    for (const Pooling::Kind kind : {Max, Average, AverageWithPadding}) {
        for (int round = 0; round < 60; ++round) {
            SCOPED_TRACE(round);
            const Window window{anyAxis(), anyAxis()};
            const Index channels = pick({1, 3, 8, 17, 32, 71});
            const ImageSize input{pick({0, 1, 1, 2}), random.integer(1, 9), random.integer(1, 9)};
            const ImageSize output = window.outputSize(input);
            const Index ceilMode = pick({0, 1});
            check({kind, window, channels, input, output.height + ceilMode, output.width + ceilMode,
                   pick({0, channels + 2})});
        }
        check({kind, {{3, 2, 1, 1, 1}, {3, 2, 1, 1, 1}}, 64, {2, 24, 24}, 12, 12});
    }
}

TEST_P(PoolingTest, GlobalAverage) {
    for (const ImageSize size :
         {ImageSize{0, 2, 2}, {1, 1, 1}, {3, 7, 7}, {2, 19, 23}, {1, 31, 23}})
        for (const Index channels : {1, 15, 64, 65, 150}) {
            const Index pixels = size.height * size.width;
            const Guarded input(size.pixels() * channels, random);
            std::vector<double> expected(size.batch * channels);
            for (Index i = 0; i < input.size(); ++i)
                expected[i / (pixels * channels) * channels + i % channels] +=
                    static_cast<double>(input[i]) / pixels;
            for (ThreadPool* pool : pools) {
                const Guarded output(size.batch * channels);
                const Guarded scratch(globalAveragePoolScratchBytes(channels, pool->threads()) /
                                      sizeof(float));
                globalAveragePool(input.data(), size, channels, output.data(),
                                  reinterpret_cast<std::byte*>(scratch.data()), *pool);
                EXPECT_TRUE(isClose(output, expected, 1e-6));
            }
        }
}

} // namespace
} // namespace arenascope::simd
