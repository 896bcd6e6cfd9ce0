#include "engine/backends/cpu/simd/quantized_convolution.h"
#include "tests/engine/backends/cpu/simd/fixture.h"
#include "tests/engine/backends/cpu/simd/plain_convolution.h"
#include "tests/support/results.h"

#include <ranges>

namespace arenascope::simd {
namespace {

class WordProductTest : public OnEachIsa {
protected:
    /// With channels around the edges of words, vectors, panels, blocks and passes.
    ConvolutionShape anyLayer() {
        const auto anyAxis = [&] {
            return WindowAxis{pick({1, 2, 3, 3, 5}), pick({1, 1, 2, 3}), pick({1, 1, 1, 2}),
                              pick({0, 1, 2}), pick({0, 1, 3})};
        };
        ConvolutionShape shape;
        shape.usualSize = {pick({1, 2}), random.integer(1, 7), random.integer(1, 13)};
        switch (random.integer(0, 3)) {
        case 0:
            shape.inputChannels = pick({1, 3, 4, 5, 63, 64, 65, 1027});
            shape.outputChannels = pick({1, 3, 15, 16, 17, 63, 64, 65, 129});
            return shape;
        case 1:
            shape.inputChannels = pick({1, 2, 3, 4, 7, 24, 33});
            shape.outputChannels = pick({1, 8, 17, 66});
            shape.inputLayout = pick({0, 1}) != 0 ? Layout::ChannelsFirst : Layout::ChannelsLast;
            break;
        case 2:
            shape.groups = pick({2, 3});
            shape.inputChannels = shape.groups * pick({1, 3, 4, 18, 34});
            shape.outputChannels = shape.groups * pick({2, 4, 18});
            break;
        default: shape.groups = shape.inputChannels = shape.outputChannels = pick({2, 17, 64, 70});
        }
        shape.window = {anyAxis(), anyAxis()};
        return shape;
    }

    static Index weightCount(const ConvolutionShape& shape) {
        return shape.outputChannels * shape.inputChannels / shape.groups * shape.window.taps();
    }

    std::vector<std::int32_t> integers(Index count, Index least, Index most) {
        std::vector<std::int32_t> numbers(count);
        for (std::int32_t& number : numbers)
            number = static_cast<std::int32_t>(onlyExtremes ? most : random.integer(least, most));
        return numbers;
    }

    void expectExactSums(const ConvolutionShape& shape, const DotKernel& dot, Index largestWeight) {
        SCOPED_TRACE(testing::Message() << dot.instruction << ": " << shape.inputChannels << " to "
                                        << shape.outputChannels << " in " << shape.groups);
        const ImageSize size = shape.usualSize;
        const bool isSigned = pick({0, 1}) != 0;
        const Coding coding{static_cast<int>(pick({0, 3, 128, 255})) - (isSigned ? 128 : 0),
                            isSigned};
        std::vector<Code> codes;
        std::vector<float> centred;
        for (const int code : integers(size.pixels() * shape.inputChannels, 0, 255)) {
            codes.push_back(static_cast<Code>(code ^ coding.flip()));
            centred.push_back(static_cast<float>(code - coding.unsignedZeroPoint()));
        }
        const auto weights = integers(weightCount(shape), -largestWeight, largestWeight);
        const auto bias = integers(shape.outputChannels, -100000, 100000);
        const std::vector<float> realWeights(weights.begin(), weights.end());
        const std::vector<float> realBias(bias.begin(), bias.end());
        const auto expected =
            PlainConvolution{shape, size, centred.data(), realWeights.data(), realBias.data()}
                .all();

        const auto convolution = test::must(
            QuantizedConvolution::pack(shape,
                                       {{weights.data()},
                                        bias.data(),
                                        pick({0, 1}) != 0 ? std::optional(coding) : std::nullopt},
                                       &dot));
        for (ThreadPool* pool : pools) {
            const Guarded scratch(convolution->scratchBytes(pool->threads()) / sizeof(float));
            std::vector<std::int32_t> sums(expected.size());
            convolution->run(
                {{codes.data(), isSigned ? DataType::Int8 : DataType::UInt8, size,
                  coding.zeroPoint},
                 shape.window.outputSize(size),
                 shape.window.y.padBefore,
                 shape.window.x.padBefore,
                 reinterpret_cast<std::byte*>(scratch.data())},
                {.to = DataType::Int32, .y = sums.data(), .yStride = shape.outputChannels}, *pool);
            ASSERT_EQ(std::vector<double>(sums.begin(), sums.end()), expected);
        }
    }

    static auto usableDots() {
        return activeCodeKernels().dots |
               std::views::filter([](const DotKernel& dot) { return processorHas(dot.needs); });
    }

    static std::vector<float> rounded(const Guarded& values) {
        std::vector<float> halves(values.size());
        for (Index i = 0; i < values.size(); ++i)
            halves[i] = static_cast<float>(BFloat16(values[i]));
        return halves;
    }

    bool onlyExtremes = false;
};

TEST_P(WordProductTest, EachInstructionGivesExactSumsOfCodes) {
    for (const DotKernel& dot : usableDots())
        for (int trial = 0; trial < 60; ++trial)
            expectExactSums(anyLayer(), dot, pick({127, 127, 255}));
}

TEST_P(WordProductTest, SumsOfTheLargestCodesAndWeightsNeverSaturate) {
    onlyExtremes = true;
    for (const DotKernel& dot : usableDots())
        for (const Index weight : {127, -128, 255, -255})
            for (int coding = 0; coding < 4; ++coding)
                expectExactSums({.inputChannels = 1 << 15, .outputChannels = 2}, dot, weight);
}

TEST_P(WordProductTest, WinogradsMethodGivesExactSumsAtOddSizesAndAtItsLimit) {
    const auto anyAxis = [&] { return WindowAxis{3, 1, 1, pick({0, 1, 2}), pick({0, 1})}; };
    for (const DotKernel& dot : usableDots()) {
        if (dot.format != WordFormat::Pair)
            continue;
        ConvolutionShape shape;
        for (int trial = 0; trial < 30; ++trial) {
            shape.inputChannels = pick({16, 18, 34, 64});
            shape.outputChannels = pick({16, 31, 33, 130});
            shape.window = {anyAxis(), anyAxis()};
            shape.usualSize = {pick({1, 3}), random.integer(6, 15), random.integer(6, 15)};
            expectExactSums(shape, dot, 255);
        }
        onlyExtremes = true;
        shape.usualSize = {1, 6, 6};
        for (const Index channels : {916, 918}) {
            shape.inputChannels = channels;
            for (int coding = 0; coding < 8; ++coding)
                expectExactSums(shape, dot, pick({255, -255}));
        }
    }
}

TEST_P(WordProductTest, LargeImagesRunInSeveralBands) {
    const WindowAxis axis{3, 1, 1, 1, 1};
    for (const Index groups : {1, 32})
        expectExactSums({32, 32, groups, {axis, axis}, Layout::ChannelsLast, {2, 70, 90}},
                        fastestCodeDot(), 127);
}

TEST_P(WordProductTest, EachInstructionRoundsADepthwiseLayerAsTheFloatKernelDoes) {
    for (int trial = 0; trial < 40; ++trial) {
        ConvolutionShape shape = anyLayer();
        shape.groups = shape.inputChannels = shape.outputChannels = pick({2, 17, 32, 64, 100, 144});
        shape.inputLayout = Layout::ChannelsLast;
        const Index channels = shape.groups;
        const ImageSize output = shape.window.outputSize(shape.usualSize);
        const Coding coding{static_cast<int>(pick({0, 5, 127})), pick({0, 1}) != 0};
        const auto given = integers(shape.usualSize.pixels() * channels, 0, 255);
        const std::vector<Code> codes(given.begin(), given.end());
        const auto filters = integers(weightCount(shape), -127, pick({127, 255}));
        const auto bias = integers(channels, -1000, 1000);
        const Guarded scales(channels, random, trial % 8 == 0 ? 1e9F : 0.01F);
        const Guarded shifts(channels, random, 30);
        const Rounding rounding =
            Rounding::to(coding, pick({0, 1}) != 0 ? -INFINITY : -2.5F, 100.5F);

        const auto convolve = [&](const IntegerWeights& weights, const DotKernel* dot) {
            const auto convolution = test::must(QuantizedConvolution::pack(shape, weights, dot));
            const Guarded scratch(convolution->scratchBytes(3) / sizeof(float));
            std::vector<Code> y(output.pixels() * (channels + 1));
            const DataType type = coding.isSigned ? DataType::Int8 : DataType::UInt8;
            convolution->run({{codes.data(), type, shape.usualSize, coding.zeroPoint},
                              output,
                              shape.window.y.padBefore,
                              shape.window.x.padBefore,
                              reinterpret_cast<std::byte*>(scratch.data())},
                             {.scales = scales.data(),
                              .shifts = shifts.data(),
                              .to = type,
                              .y = y.data(),
                              .yStride = channels + 1,
                              .rounding = rounding},
                             threeThreads);
            return y;
        };
        const auto expected = convolve({{filters.data()}, bias.data()}, nullptr);
        for (const DotKernel& dot : usableDots())
            ASSERT_EQ(
                convolve({{filters.data()}, bias.data(), coding, scales.data(), shifts.data()},
                         &dot),
                expected)
                << trial << ' ' << dot.instruction;
    }
}

TEST_P(WordProductTest, ATableIsLookedUpInRowsOfAnyLength) {
    CodeTable table;
    std::ranges::copy(integers(256, 0, 255), table.begin());
    for (const Index columns : {1, 15, 16, 33, 63, 64, 65, 300}) {
        const auto given = integers(3 * (columns + 1), 0, 255);
        std::vector<Code> codes(given.begin(), given.end());
        activeCodeKernels().lookUp(
            table, {codes.data(), columns + 1, 3, columns, codes.data(), columns + 1});
        for (Index i = 0; i < std::ssize(codes); ++i)
            ASSERT_EQ(codes[i], i % (columns + 1) < columns ? table[given[i]] : given[i])
                << columns;
    }
}

TEST_P(WordProductTest, Bf16SumsWhatItHasRoundedInFloat32) {
    if (activeBf16Kernels() == nullptr)
        GTEST_SKIP() << "this instruction set has no bf16 here";
    for (int trial = 0; trial < 80; ++trial) {
        const ConvolutionShape shape = anyLayer();
        const ImageSize size = shape.usualSize;
        const Guarded input(size.pixels() * shape.inputChannels, random);
        const Guarded weights(weightCount(shape), random, 0.1F);
        const Guarded bias(shape.outputChannels, random);
        const auto expected = PlainConvolution{shape, size, rounded(input).data(),
                                               rounded(weights).data(), bias.data()}
                                  .all();
        const auto convolution =
            test::must(Convolution::packBf16(shape, weights.data(), false, bias.data()));
        for (ThreadPool* pool : pools) {
            const Guarded scratch(convolution->scratchBytes(size, pool->threads()) / sizeof(float));
            const RandomOutput output(shape.window.outputSize(size).pixels(), shape.outputChannels,
                                      random);
            convolution->run(
                {input.data(), size, output.output(), reinterpret_cast<std::byte*>(scratch.data())},
                *pool);
            ASSERT_TRUE(output.holds(expected, 2e-5)) << trial;
        }
    }
}

INSTANTIATE_FOR_EACH_ISA(WordProductTest);

} // namespace
} // namespace arenascope::simd
