#include "engine/backends/cpu/simd/convolution_methods.h"
#include "tests/engine/backends/cpu/simd/fixture.h"
#include "tests/engine/backends/cpu/simd/plain_convolution.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::simd {
namespace {

Window squareWindow(Index size, Index stride, Index padding) {
    const WindowAxis axis{size, stride, 1, padding, padding};
    return {axis, axis};
}

class ConvolutionTest : public OnEachIsa {
protected:
    void check(const ConvolutionShape& shape, const ImageSize& size, std::string_view method = {}) {
        const auto [y, x] = shape.window;
        SCOPED_TRACE(testing::Message()
                     << shape.inputChannels << " to " << shape.outputChannels << " in "
                     << shape.groups << " groups, window " << y.size << "×" << x.size << ", input "
                     << size.batch << "×" << size.height << "×" << size.width);
        const Index depth = shape.inputChannels / shape.groups * shape.window.taps();
        const Guarded input(size.pixels() * shape.inputChannels, random);
        for (Index pixel = 0; pixel < size.pixels() && hasGaps; ++pixel)
            if (pixel % size.width % 7 > 2)
                std::fill_n(input.data() + pixel * shape.inputChannels, shape.inputChannels, 0.0F);
        const Guarded weights(shape.outputChannels * depth, random, 2 / std::sqrt(depth + 1.0F));
        const Guarded biases(shape.outputChannels, random);
        const float* bias = pick({0, 1, 1}) != 0 ? biases.data() : nullptr;
        const auto expected =
            PlainConvolution{shape, size, input.data(), weights.data(), bias}.all();

        ConvolutionRun run{.input = input.data(), .size = size};
        ConvolutionShape packedShape = shape;
        const bool padsLittle =
            y.padBefore + y.padAfter < y.reach() && x.padBefore + x.padAfter < x.reach();
        if (method.empty() && padsLittle && pick({0, 1}) != 0) {
            run.padding = {y.padBefore, x.padBefore, y.padAfter, x.padAfter};
            packedShape.window = {{y.size, y.stride, y.dilation}, {x.size, x.stride, x.dilation}};
        }
        const auto convolution =
            test::must(winograd != nullptr
                           ? packWinogradConvolution(packedShape, *winograd, weights.data(), bias)
                           : Convolution::pack(packedShape, weights.data(), bias));
        EXPECT_EQ(convolution->isa(), GetParam());
        EXPECT_TRUE(method.empty() || convolution->method() == method) << convolution->method();

        for (ThreadPool* pool : pools) {
            const Guarded scratch(convolution->scratchBytes(size, pool->threads()) / sizeof(float));
            const RandomOutput output(shape.window.outputSize(size).pixels(), shape.outputChannels,
                                      random);
            run.output = output.output();
            run.scratch = reinterpret_cast<std::byte*>(scratch.data());
            convolution->run(run, *pool);
            EXPECT_TRUE(output.holds(expected, winograd != nullptr ? 2e-5 : 1e-5));
        }
    }

    WindowAxis anyAxis() {
        return {pick({1, 2, 3, 3, 5}), pick({1, 1, 2, 3}), pick({1, 1, 2}), pick({0, 1, 2, 4}),
                pick({0, 1, 3})};
    }
    ImageSize anySize() { return {pick({1, 2}), random.integer(1, 7), random.integer(1, 15)}; }

    const WinogradKernel* winograd = nullptr; ///< If set, it is used whatever it costs.
    bool hasGaps = false;                     ///< Stripes of the channels-last input are zero.
};

INSTANTIATE_FOR_EACH_ISA(ConvolutionTest);

TEST_P(ConvolutionTest, Pointwise) {
    for (const Index channels : {1, 5, 32})
        for (const Index filters : {1, 15, 16, 24, 65})
            check({channels, filters, 1, {}}, anySize(), "pointwise");
    check({24, 18, 3, {}}, {2, 21, 23}, "pointwise");
}

TEST_P(ConvolutionTest, Direct) {
    for (const Index stride : {1, 2})
        for (const Index width : {1, 5, 6, 7, 13})
            check({17, 20, 1, squareWindow(3, stride, 1)}, {2, 5, width}, "direct");
    check({32, 16, 1, squareWindow(1, 2, 0)}, {1, 9, 9}, "direct");
    check({16, 16, 1, squareWindow(3, 1, 1)}, {2, 19, 21}, "direct");
}

TEST_P(ConvolutionTest, DepthOfSeveralBlocks) {
    check({250, 70, 1, squareWindow(3, 1, 1)}, {1, 4, 4}, "direct");
    check({16, 9, 1, squareWindow(13, 1, 6)}, {1, 7, 7}, "direct");
    check({15, 9, 1, squareWindow(11, 1, 1)}, {1, 12, 18}, "gathered");
    check({1100, 9, 1, {}, Layout::ChannelsFirst}, {2, 2, 4}, "gathered");
}

TEST_P(ConvolutionTest, StripsThatRepeatAlongWideRows) {
    for (const Index channels : {3, 16})
        for (const Index stride : {1, 2})
            for (const Index width : {12, 13, 38, 61})
                check({channels, pick({16, 70}), 1, squareWindow(3, stride, pick({0, 1}))},
                      {1, 4, width * stride});
}

TEST_P(ConvolutionTest, WinogradAroundTileAndPanelEdges) {
    for (const WinogradKernel& kernel : activeKernels().winograd) {
        winograd = &kernel;
        for (int round = 0; round < 40; ++round) {
            const auto axis = [&] { return WindowAxis{3, 1, 1, pick({0, 1, 1}), pick({0, 1, 1})}; };
            check({pick({1, 7, 16, 19}), pick({1, 8, 17, 65}), 1, {axis(), axis()}}, anySize());
        }
        check({5, 9, 1, squareWindow(3, 1, 4)}, {2, 23, 21},
              kernel.outputs == 2 ? "Winograd 2×2" : "Winograd 4×4");
        check({130, 140, 1, squareWindow(3, 1, 1)}, {1, 5, 4});
        check({4, 4, 1, squareWindow(3, 1, 1)}, {0, 5, 4});
    }
}

TEST_P(ConvolutionTest, WinogradComputesTilesWithEmptyWindowsDirectly) {
    hasGaps = true;
    for (const WinogradKernel& kernel : activeKernels().winograd) {
        winograd = &kernel;
        for (int round = 0; round < 15; ++round)
            check({pick({1, 16, 35}), pick({1, 17, 65}), 1, squareWindow(3, 1, pick({0, 1}))},
                  anySize());
        check({5, 9, 1, squareWindow(3, 1, 4)}, {2, 23, 21});
    }
}

TEST_P(ConvolutionTest, WinogradKeepsAHugeValueAnywhereToTheWeightsThatMeetIt) {
    const ImageSize size{1, 7, 6};
    const ConvolutionShape shape{3, 2, 1, squareWindow(3, 1, 1)};
    const Guarded weights(Index{3} * 2 * 9, random);
    weights.data()[4] = weights.data()[5] = 0;
    ThreadPool pool(1);
    for (const WinogradKernel& kernel : activeKernels().winograd) {
        const auto packed =
            test::must(packWinogradConvolution(shape, kernel, weights.data(), nullptr));
        const Guarded scratch(packed->scratchBytes(size, 1) / sizeof(float));
        for (Index pixel = 0; pixel < size.pixels(); ++pixel) {
            const Guarded input(size.pixels() * 3, random);
            input.data()[pixel * 3] = -3e38F;
            const auto expected =
                PlainConvolution{shape, size, input.data(), weights.data(), nullptr}.all();
            std::vector<float> output(expected.size());
            packed->run(
                {input.data(), size, {output.data()}, reinterpret_cast<std::byte*>(scratch.data())},
                pool);
            for (std::size_t i = 0; i < output.size(); ++i)
                ASSERT_NEAR(output[i], expected[i], 1e-3 * (1 + std::abs(expected[i]))) << pixel;
        }
    }
}

TEST_P(ConvolutionTest, WinogradIsChosenOnlyWhereItSavesTime) {
    const auto methodFor = [](Index channels, Index side, Index stride) {
        const std::vector<float> weights(channels * channels * 9);
        const ConvolutionShape shape{.inputChannels = channels,
                                     .outputChannels = channels,
                                     .window = squareWindow(3, stride, 1),
                                     .usualSize = {1, side, side}};
        return std::string(test::must(Convolution::pack(shape, weights.data(), nullptr))->method());
    };
    EXPECT_EQ(methodFor(64, 56, 1), "Winograd 4×4");
    EXPECT_EQ(methodFor(64, 56, 2), "direct");
    EXPECT_EQ(methodFor(128, 1, 1), "direct");
}

TEST_P(ConvolutionTest, FirstLayers) {
    for (const Layout layout : {Layout::ChannelsFirst, Layout::ChannelsLast}) {
        check({3, 16, 1, squareWindow(7, 2, 3), layout}, {2, 20, 45}, "gathered");
        check({3, 33, 1, squareWindow(3, 2, 1), layout}, {1, 32, 32}, "gathered");
        check({1, 8, 1, squareWindow(5, 1, 2), layout}, {1, 28, 28}, "gathered");
    }
}

TEST_P(ConvolutionTest, AnyWindowGroupsAndLayout) {
    for (int round = 0; round < 150; ++round) {
        const Index groups = pick({1, 1, 2, 3});
        check({groups * pick({1, 2, 15, 16, 19}),
               groups * pick({1, 2, 8, 17}),
               groups,
               {anyAxis(), anyAxis()},
               pick({0, 0, 1}) != 0 ? Layout::ChannelsFirst : Layout::ChannelsLast},
              anySize());
    }
}

TEST_P(ConvolutionTest, DepthwiseAroundTileEdges) {
    for (const Index kernel : {3, 5, 7})
        for (const Index stride : {1, 2})
            for (const Index outputs : {1, 6, 7, 8, 15}) {
                const Index channels = pick({3, 8, 17, 32, 47});
                check({channels, channels, channels, squareWindow(kernel, stride, kernel / 2)},
                      {2, 6, outputs * stride}, "depthwise");
            }
    check({40, 40, 40, squareWindow(3, 1, 1)}, {3, 20, 20}, "depthwise");
    check({200, 200, 200, squareWindow(5, 1, 2)}, {2, 7, 7}, "depthwise");
}

TEST_P(ConvolutionTest, GroupsThatShareAVector) {
    for (const Index width : {2, 4, 8, 16})
        for (const Index stride : {1, 2})
            for (const Index groups : {2, 3, 9})
                check({groups * width, groups * width, groups, squareWindow(3, stride, 1)},
                      {2, 4, pick({1, 7, 8, 16}) * stride},
                      width <= activeKernels().lanes ? "narrow-group" : "");
}

TEST_P(ConvolutionTest, DepthwiseWithDilation) {
    for (const Index dilation : {2, 3})
        for (const Index width : {1, 14, 15, 22, 45}) {
            const WindowAxis axis{pick({3, 5}), 1, dilation, dilation, dilation};
            check({19, 19, 19, {axis, axis}}, {1, 9, width}, "depthwise");
        }
}

TEST_P(ConvolutionTest, DepthwiseWithAnyWindow) {
    for (int round = 0; round < 100; ++round) {
        const Index channels = pick({2, 7, 16, 25});
        check({channels, channels, channels, {anyAxis(), anyAxis()}}, anySize());
    }
}

TEST_P(ConvolutionTest, EmptyInputsAndOutputs) {
    for (const Index groups : {1, 4, 16})
        for (const ImageSize size : {ImageSize{0, 5, 5}, {1, 0, 5}, {1, 5, 0}, {2, 2, 2}})
            for (const Index padding : {0, 2})
                check({16, 16, groups, squareWindow(3, 1, padding)}, size);
    check({0, 5, 1, squareWindow(3, 1, 1)}, {1, 3, 3});
    check({5, 0, 1, squareWindow(3, 1, 1)}, {1, 3, 3});
}

TEST(ConvolutionPacking, RefusesShapesThatMakeNoSense) {
    EXPECT_EQ(test::errorOf(Convolution::pack({6, 4, 3}, nullptr, nullptr)),
              "6 input and 4 output channels cannot be split into 3 groups");
    EXPECT_THAT(
        test::errorOf(Convolution::pack({1, 1, 1, squareWindow(3, 0, 0)}, nullptr, nullptr)),
        testing::HasSubstr("must be positive"));
}

TEST(Window, CountsOutputs) {
    EXPECT_EQ((WindowAxis{7, 2, 1, 3, 3}.outputs(224)), 112);
    EXPECT_EQ((WindowAxis{3, 1, 2, 0, 1}.outputs(10)), 7);
    EXPECT_EQ((WindowAxis{3, 2}.outputs(2)), 0);
}

} // namespace
} // namespace arenascope::simd
