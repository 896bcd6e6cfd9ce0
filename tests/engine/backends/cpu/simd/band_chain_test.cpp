#include "engine/backends/cpu/simd/band_chain.h"
#include "tests/engine/backends/cpu/simd/fixture.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::simd {
namespace {

/// The reference is the same stages on whole images, which other tests hold to plain loops.
class BandChainTest : public OnEachIsa {
protected:
    WindowAxis anyAxis() {
        const Index size = pick({1, 2, 3, 3, 5});
        return {size, pick({1, 1, 2, 3}), pick({1, 1, 2}), random.integer(0, size - 1),
                random.integer(0, size - 1)};
    }

    ChainStage anyStage(const ImageSize& input, Index channels, Layout layout) {
        const bool isPooling = layout == Layout::ChannelsLast && pick({0, 0, 1}) != 0;
        const bool isDepthwise = layout == Layout::ChannelsLast && pick({0, 1}) != 0;
        Window window = pick({0, 1, 1}) != 0 ? Window{anyAxis(), anyAxis()} : Window{};
        if (isPooling) // So that no window is all padding.
            window.y.dilation = window.x.dilation = 1;
        if (window.outputSize(input).pixels() == 0)
            window = {};
        ChainStage stage{.pooling = static_cast<Pooling::Kind>(pick({0, 1, 2})),
                         .window = window,
                         .input = input,
                         .output = window.outputSize(input),
                         .inputChannels = channels,
                         .outputChannels = isPooling || isDepthwise ? channels : pick({3, 16, 21}),
                         .inputLayout = layout};
        if (!isPooling)
            addConvolution(stage, isDepthwise ? channels : 1);
        return stage;
    }

    void addConvolution(ChainStage& stage, Index groups) {
        const Index depth = stage.inputChannels / groups * stage.window.taps();
        const Guarded weights(stage.outputChannels * depth, random, 2 / std::sqrt(depth + 1.0F));
        const Guarded bias(stage.outputChannels, random);
        stage.convolution = test::must(Convolution::pack(
            {stage.inputChannels, stage.outputChannels, groups, stage.window, stage.inputLayout},
            weights.data(), bias.data()));
        stage.activation = everyActivation(nullptr)[pick({0, 1, 6})];
    }

    std::vector<float> runWhole(const ChainStage& stage, Index batch, const float* input) {
        std::vector<float> output(batch * stage.output.pixels() * stage.outputChannels);
        const ImageSize size{batch, stage.input.height, stage.input.width};
        if (stage.convolution == nullptr) {
            poolWindows({stage.pooling, stage.window, stage.inputChannels, size,
                         stage.output.height, stage.output.width},
                        input, output.data(), oneThread);
            return output;
        }
        const Guarded scratch(stage.convolution->scratchBytes(size, 1) / sizeof(float));
        stage.convolution->run({input,
                                size,
                                {.data = output.data(), .activation = stage.activation},
                                reinterpret_cast<std::byte*>(scratch.data())},
                               oneThread);
        return output;
    }
};

INSTANTIATE_FOR_EACH_ISA(BandChainTest);

TEST_P(BandChainTest, GivesWhatItsStagesGiveOnWholeImages) {
    for (int round = 0; round < 80; ++round) {
        SCOPED_TRACE(round);
        std::vector stages{anyStage({1, random.integer(1, 40), random.integer(1, 20)},
                                    pick({1, 3, 17}), static_cast<Layout>(pick({0, 1})))};
        for (Index more = pick({1, 2, 4}); more > 0; --more)
            stages.push_back(
                anyStage(stages.back().output, stages.back().outputChannels, Layout::ChannelsLast));
        ChainStage& last = stages.back();
        last.activation = {};

        const Index batch = pick({1, 2, 3});
        const Guarded input(batch * stages[0].input.pixels() * stages[0].inputChannels, random);
        std::vector<float> expected(input.data(), input.data() + input.size());
        for (const ChainStage& stage : stages)
            expected = runWhole(stage, batch, expected.data());
        const std::vector<double> sums(expected.begin(), expected.end());

        const BandChain chain(stages, pick({1, 2000, 1 << 20}));
        for (ThreadPool* pool : pools) {
            const Guarded scratch(chain.scratchBytes(pool->threads()) / sizeof(float));
            const auto run = [&](const Output& output) {
                chain.run(input.data(), batch, output, reinterpret_cast<std::byte*>(scratch.data()),
                          *pool);
            };
            if (last.convolution != nullptr) {
                const RandomOutput output(batch * last.output.pixels(), last.outputChannels,
                                          random);
                run(output.output());
                EXPECT_TRUE(output.holds(sums, 1e-5));
            } else {
                const Guarded output(std::ssize(sums));
                run({output.data()});
                EXPECT_TRUE(isClose(output, sums, 1e-5));
            }
        }
    }
}

} // namespace
} // namespace arenascope::simd
