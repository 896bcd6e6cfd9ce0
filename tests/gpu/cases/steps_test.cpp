#include "tests/gpu/cases/on_card.h"

// What single operators at one size do not reach: fusion, rounded batches, open sizes, partitions.

namespace arenascope::test {
namespace {

using namespace testing;

class CardSteps : public OnCard {
protected:
    std::string conv(const std::string& input, Index from, Index to,
                     const Ints& pads = {1, 1, 1, 1}) {
        return m.node("Conv", {input, m.weight({to, from, 3, 3}), m.weight({to})},
                      {{"pads", pads}});
    }

    /// 9 and 13 lie between planned batches.
    Loaded compare(const std::vector<std::string>& outputs,
                   CompileOptions options = {.fallback = false}, double tolerance = 1e-4) {
        return expectAsOnCpu(m.finish(outputs), {{9, 1, 16, 13, 2}, tolerance, std::move(options)});
    }

    std::string residualBlock() {
        const auto first = m.node("Relu", {conv(m.input("x", {"N", 3, 9, 7}), 3, 8)});
        const auto sum = m.node("Relu", {m.node("Add", {conv(first, 8, 8), first})});
        return m.node("Gemm", {m.node("Flatten", {m.node("GlobalAveragePool", {sum})}),
                               m.weight({8, 5}), m.weight({5})});
    }

    ModelWriter m;
};

TEST_F(CardSteps, BiasResidualAndReluJoinTheConvolution) {
    EXPECT_THAT(compare({residualBlock()}).kernels(),
                ElementsAre("upload", StartsWith("cuDNN"), StartsWith("cuDNN"),
                            "CUDA GlobalAveragePool", "cuBLAS product", "download"));
}

TEST_F(CardSteps, EachPlannedBatchIsCaptured) {
    for (const auto& model : {m.finish({residualBlock()}), must(openModel("sample:char-rnn"))}) {
        const Loaded card(model, {.backend = "cuda", .maxBatch = 3, .fallback = false});
        EXPECT_EQ(card.executor->deviceRecordings(), 3);
    }
}

TEST_F(CardSteps, ConvolutionsTakeUnevenPaddingGroupsAndOtherTails) {
    const auto x = m.input("x", {"N", 4, 9, 7});
    const auto depthwise =
        m.node("Conv", {x, m.weight({4, 1, 3, 3})}, {{"group", Index{4}}, {"strides", Ints{2, 1}}});
    const auto line = m.node("Conv", {m.input("line", {"N", 2, 11}), m.weight({3, 2, 2})},
                             {{"pads", Ints{0, 3}}, {"dilations", Ints{2}}});
    compare({m.node("HardSwish", {conv(x, 4, 5, {0, 2, 1, 0})}), m.node("Relu", {depthwise}),
             m.node("Relu", {m.node("Conv", {x, m.weight({2, 4, 1, 1})})}), conv(x, 4, 3), line,
             m.node("PRelu", {conv(x, 4, 2), m.weight({2, 1, 1})})});
}

TEST_F(CardSteps, AttentionHasItsProductsStacked) {
    const auto x = m.input("x", {"N", 5, 8});
    const auto heads = [&](const Ints& order) {
        const auto projected = m.node("MatMul", {x, m.weight({8, 8})});
        return m.node("Transpose", {m.node("Reshape", {projected, m.integers({0, 5, 2, 4})})},
                      {{"perm", order}});
    };
    const auto scores =
        m.node("Softmax", {m.node("MatMul", {heads({0, 2, 1, 3}), heads({0, 2, 3, 1})})});
    compare({m.node("LayerNormalization", {m.node("MatMul", {scores, heads({0, 2, 1, 3})}),
                                           m.weight({4}), m.weight({4})})});
}

TEST_F(CardSteps, RecurrentLayersRunBothWaysOverAnyLength) {
    const auto x = m.node("Transpose", {m.input("x", {"N", "T", 3})}, {{"perm", Ints{1, 0, 2}}});
    std::vector<std::string> outputs;
    for (const auto& [op, gates] : {std::pair{"LSTM", 4}, {"GRU", 3}, {"RNN", 1}}) {
        Attributes attributes{{"hidden_size", Index{2}},
                              {"direction", std::string("bidirectional")}};
        if (gates == 3)
            attributes["linear_before_reset"] = Index{1};
        std::ranges::copy(m.nodeWithOutputs(op, gates == 4 ? 3 : 2,
                                            {x, m.weight({2, 2 * gates, 3}),
                                             m.weight({2, 2 * gates, 2}), m.weight({2, 4 * gates})},
                                            attributes),
                          std::back_inserter(outputs));
    }
    CompileOptions options{.maxBatch = 10, .fallback = false};
    options.shapes.maxDims["T"] = 23;
    Loaded cpu(m.finish(outputs), options);
    options.backend = "cuda";
    Loaded card(m.finish(outputs), options);
    for (const Index steps : {23, 1, 15}) {
        for (Loaded* side : {&cpu, &card}) {
            must(side->bindings.setDim("T", steps));
            must(side->bindings.setBatch(9));
            must(side->bindings.runOn(*side->executor));
        }
        for (std::size_t i = 0; i < outputs.size(); ++i)
            EXPECT_LT(relativeError(card.bindings.outputs()[i], cpu.bindings.outputs()[i]), 1e-5)
                << outputs[i];
    }
}

TEST_F(CardSteps, AnOpenImageSizeNeedsNoPlan) {
    const auto model = m.finish({m.node("Relu", {conv(m.input("x", {"N", 2, "H", 5}), 2, 3)})});
    CompileOptions options{.fallback = false};
    options.shapes.maxDims["H"] = 8;
    Loaded card = expectAsOnCpu(model, {{3, 1}, 1e-5, options});
    EXPECT_THAT(card.kernels(), Contains("CUDA direct convolution"));
    must(card.bindings.setDim("H", 3));
    EXPECT_EQ(toText(card.run()[0].shape), "1×3×3×5");
}

TEST_F(CardSteps, WhatTheCardLacksGoesToTheCpuAndBack) {
    const auto first = conv(m.input("x", {"N", 2, 6, 6}), 2, 4);
    const auto summed = m.node("CumSum", {first, m.constant(Tensor::scalar(Index{2}))});
    const Loaded card = compare({m.node("Add", {conv(summed, 4, 4), first}), summed}, {});
    EXPECT_THAT(card.program->fallbacks, ElementsAre(Field(&Fallback::op, "CumSum")));
    EXPECT_THAT(card.kernels(), Contains("upload").Times(2));
}

TEST_F(CardSteps, SizesThatTheHostFindsReachTheCard) {
    const auto x = m.node("Sub", {m.input("x", {"N", 6}), m.constant(Tensor::scalar(0.5F))});
    const auto places = m.node("NonZero", {m.node("Relu", {x})});
    compare({m.node("Sqrt", {m.node("Cast", {places}, {{"to", Index{1}}})})}, {});
}

TEST_F(CardSteps, ALoopsBodyStaysOnTheHost) {
    const auto doubled = m.node("Sum", {residualBlock(), m.weight({5})});
    const auto condition =
        m.node("Greater", {m.node("ReduceSum", {doubled}, {{"keepdims", Index{0}}}),
                           m.constant(Tensor::scalar(0.0F))});
    const auto branch = [&](const char* op) {
        WrittenGraph body;
        body.nodes.push_back({op, op, "", {doubled}, {op}});
        body.outputs.push_back({op});
        return std::make_shared<const WrittenGraph>(body);
    };
    compare({m.node("If", {condition},
                    {{"then_branch", branch("Neg")}, {"else_branch", branch("Abs")}})},
            {});
}

TEST_F(CardSteps, GroupsOfALargeBatchKeepTheirOwnRows) {
    const auto scores = residualBlock();
    const Loaded card = expectAsOnCpu(m.finish({scores, m.node("Softmax", {scores})}),
                                      {{43, 2, 42}, 1e-4, {.maxBatch = 2, .fallback = false}});
    const DeviceSeconds seconds = card.executor->deviceSeconds().value_or(DeviceSeconds());
    EXPECT_THAT((std::array{seconds.upload, seconds.compute, seconds.download}), Each(Gt(0)));
}

TEST_F(CardSteps, ABadIndexIsAnErrorAndTheNextRunIsRight) {
    const auto model =
        m.finish({m.node("Gather", {m.weight({3, 4}), m.input("ids", {"N"}, DataType::Int64)})});
    Loaded card = expectAsOnCpu(model, {{2}});
    card.bindings.inputs()[0].as<Index>()[1] = 1'000'000'000'000;
    EXPECT_THAT(errorOf(card.bindings.runOn(*card.executor)),
                HasSubstr("index 1000000000000 is outside an axis of 3"));
    card.bindings.inputs()[0].as<Index>()[1] = -3;
    EXPECT_EQ(card.run()[0].elements(), 8);
}

TEST_F(CardSteps, EachStepCanBeTimedWithTheSameResult) {
    Loaded card = compare({residualBlock()});
    const Tensor replayed = must(Tensor::copyOf(card.run(4)[0]));
    card.run(1);
    must(card.bindings.setBatch(4));
    std::vector<double> seconds(card.program->steps.size());
    must(card.bindings.runOn(*card.executor, {.stepSeconds = seconds}));
    EXPECT_THAT(seconds, Each(Gt(0)));
    EXPECT_LT(relativeError(card.bindings.outputs()[0], replayed), 1e-6);
}

TEST_F(CardSteps, HalfPrecisionIsCloseAndHalvesTheWeights) {
    const auto scores = m.node("Softmax", {residualBlock()});
    const std::size_t full = compare({scores}).program->weightBytes;
    const Loaded half =
        compare({scores}, {.fallback = false, .backendOptions = {{"precision", "fp16"}}}, 2e-2);
    EXPECT_EQ(half.program->weightBytes, full / 2);
}

TEST_F(CardSteps, Tf32IsClose) {
    if (must(cuda::usableCard(0)).capability < 80)
        GTEST_SKIP() << "the card has no TF32";
    compare({residualBlock()}, {.fallback = false, .backendOptions = {{"precision", "tf32"}}},
            5e-3);
}

} // namespace
} // namespace arenascope::test
