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

    /// Tensor cores bring other kernels, and images with their channels last.
    void compareInEachPrecision(const std::vector<std::string>& outputs,
                                const Matcher<std::vector<std::string>>& kernels = _) {
        for (const auto& [precision, tolerance] :
             {std::pair{"fp32", 1e-4}, {"tf32", 5e-3}, {"fp16", 2e-2}}) {
            SCOPED_TRACE(precision);
            if (precision == std::string("tf32") && must(cuda::usableCard(0)).capability < 80)
                continue;
            const CompileOptions options{.fallback = false,
                                         .backendOptions = {{"precision", precision}}};
            EXPECT_THAT(
                expectAsOnCpu(m.finish(outputs), {{9, 1, 10}, tolerance, options}).kernels(),
                kernels);
        }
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

TEST_F(CardSteps, ANanPassesThroughTheReluOfAConvolutionAndOfAProduct) {
    const auto x = m.input("x", {"N", 8, 1, 1});
    const auto dense = m.node("Gemm", {m.node("Flatten", {x}), m.weight({8, 8}), m.weight({8})});
    Loaded card(m.finish({m.node("Relu", {conv(x, 8, 8)}), m.node("Relu", {dense})}),
                {.backend = "cuda", .fallback = false});
    card.bindings.inputs()[0].as<float>()[0] = NAN;
    for (const TensorView& output : card.run())
        EXPECT_THAT(output.values<float>(), Each(IsNan()));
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
    compareInEachPrecision(
        {m.node("HardSwish", {conv(x, 4, 5, {0, 2, 1, 0})}), m.node("Relu", {depthwise}),
         m.node("Relu", {m.node("Conv", {x, m.weight({2, 4, 1, 1})})}), conv(x, 4, 3), line,
         m.node("PRelu", {conv(x, 4, 2), m.weight({2, 1, 1})})},
        Not(Contains("CUDA direct convolution")));
}

TEST_F(CardSteps, PointwiseConvolutionsAreProductsUnlessTheyPadOrStride) {
    const auto pointwise = [&](const std::string& input, Index from, Index to,
                               const Attributes& attributes = {}) {
        return m.node("Conv", {input, m.weight({to, from, 1, 1}), m.weight({to})}, attributes);
    };
    const auto x = pointwise(m.input("x", {"N", 3, 5, 7}), 3, 16);
    const auto wide = m.node("PRelu", {pointwise(x, 16, 50), m.weight({50, 1, 1})});
    const auto sum = m.node("Add", {pointwise(wide, 50, 16), x});
    compareInEachPrecision({pointwise(sum, 16, 2, {{"strides", Ints{2, 1}}}),
                            pointwise(sum, 16, 2, {{"pads", Ints{0, 0, 0, 1}}})},
                           Contains("cuBLAS product").Times(2));
}

TEST_F(CardSteps, DepthwiseConvolutionsTakeTheirTails) {
    std::vector<std::string> outputs;
    for (const auto& [channels, size] : {std::pair<Index, Index>{8, 3}, {6, 3}, {8, 5}}) {
        const auto x = m.input("x" + toText(outputs.size()), {"N", channels, 9, 8});
        const auto sums =
            m.node("Conv", {x, m.weight({channels, 1, size, size}), m.weight({channels})},
                   {{"group", channels}, {"auto_pad", std::string("SAME_UPPER")}});
        outputs.push_back(m.node("PRelu", {m.node("Add", {sums, x}), m.weight({channels, 1, 1})}));
    }
    compareInEachPrecision(outputs, Contains("CUDA depthwise convolution").Times(3));
}

TEST_F(CardSteps, TransposedAndVolumeConvolutionsGoToTheLibraries) {
    const auto x = m.input("x", {"N", 8, 5, 6});
    const auto volume = m.input("volume", {"N", 2, 4, 5, 6});
    const auto spread = [&](Index size, Attributes attributes) {
        attributes["strides"] = Ints{2, 2};
        return m.node("ConvTranspose", {x, m.weight({8, 4, size, size})}, attributes);
    };
    compareInEachPrecision(
        {spread(2, {}), spread(4, {{"pads", Ints{1, 1, 1, 1}}, {"group", Index{2}}}),
         spread(3, {{"pads", Ints{1, 1, 1, 1}}, {"output_padding", Ints{1, 1}}}),
         spread(3, {{"auto_pad", std::string("SAME_UPPER")}}),
         m.node("ConvTranspose", {volume, m.weight({2, 3, 2, 3, 3})}),
         m.node("Relu", {m.node("Conv", {volume, m.weight({8, 2, 3, 3, 3}), m.weight({8})},
                                {{"pads", Ints{1, 1, 0, 1, 1, 0}}})})},
        Not(Contains("CUDA direct convolution")));
}

TEST_F(CardSteps, ImagesArePooledResizedAndJoinedInEitherLayout) {
    const auto x = conv(m.input("x", {"N", 5, 8, 6}), 5, 8);
    const Attributes window{
        {"kernel_shape", Ints{3, 3}}, {"strides", Ints{2, 2}}, {"pads", Ints{1, 1, 1, 1}}};
    const auto pooled = m.node(
        "Concat", {m.node("MaxPool", {x}, window), m.node("AveragePool", {conv(x, 8, 3)}, window)},
        {{"axis", Index{1}}});
    const auto doubled =
        m.node("Resize", {pooled, "", m.constant(Tensor::vector<float>({1, 1, 2, 2}))});
    const auto gate = m.node("Sigmoid", {m.node("GlobalAveragePool", {doubled})});
    compareInEachPrecision(
        {m.node("Softmax", {m.node("Mul", {doubled, gate})}, {{"axis", Index{1}}})});
}

TEST_F(CardSteps, ProductsTakeTheirTails) {
    const auto x = m.input("x", {"N", 3, 16});
    const auto dense = [&](Index width) {
        return m.node("Add", {m.node("MatMul", {x, m.weight({16, width})}), m.weight({width})});
    };
    compareInEachPrecision({m.node("Relu", {m.node("Add", {dense(16), x})}), dense(7),
                            m.node("Relu", {dense(1)}),
                            m.node("Tanh", {m.node("Add", {dense(16), x})})});
}

TEST_F(CardSteps, AttentionGoesThroughSeveralTilesAndSkipsMaskedKeys) {
    constexpr Index kKeys = 130;
    std::vector<float> mask(kKeys);
    std::fill_n(mask.begin(), 70, -INFINITY);
    const auto keys =
        m.node("Transpose", {m.input("keys", {"N", kKeys, 72})}, {{"perm", Ints{0, 2, 1}}});
    const auto scores = m.node("Mul", {m.node("MatMul", {m.input("queries", {"N", 35, 72}), keys}),
                                       m.constant(Tensor::scalar(0.25F))});
    const auto weights =
        m.node("Softmax", {m.node("Add", {scores, m.constant(Tensor::vector(mask))})});
    compareInEachPrecision({m.node("MatMul", {weights, m.input("values", {"N", kKeys, 67})})},
                           Contains("CUDA attention"));
}

TEST_F(CardSteps, AttentionTakesHeadsOfAnySizeWithAMaskForEachQuery) {
    constexpr Index kQueries = 70;
    constexpr Index kKeys = 135;
    // The first query sees nothing, and most see nothing in the first tile.
    std::vector<float> mask(kQueries * kKeys, -INFINITY);
    for (Index query = 1; query < kQueries; ++query)
        for (Index key = std::max<Index>(kKeys - 2 * query, 0); key < kKeys; ++key)
            mask[query * kKeys + key] = static_cast<float>((query + key) % 5);
    std::vector<std::string> outputs;
    for (const auto& [keySize, valueSize] :
         {std::pair<Index, Index>{64, 64}, {8, 40}, {128, 72}, {136, 8}}) {
        const auto input = [&](const char* name, Index tokens, Index size) {
            return m.input(name + toText(outputs.size()), {"N", tokens, size});
        };
        const auto keys =
            m.node("Transpose", {input("keys", kKeys, keySize)}, {{"perm", Ints{0, 2, 1}}});
        const auto scores = m.node("MatMul", {input("queries", kQueries, keySize), keys});
        const auto weights = m.node(
            "Softmax", {m.node("Add", {m.node("Mul", {scores, m.constant(Tensor::scalar(0.25F))}),
                                       m.constant(Tensor::of(mask, {kQueries, kKeys}))})});
        const auto guarded = m.node(
            "Where", {m.node("IsNaN", {weights}), m.constant(Tensor::scalar(0.0F)), weights});
        outputs.push_back(m.node("MatMul", {guarded, input("values", kKeys, valueSize)}));
    }
    compareInEachPrecision(outputs, Contains("CUDA attention").Times(4));
}

TEST_F(CardSteps, ProjectionsOfOneTensorAreOneProduct) {
    const auto x = m.input("x", {"N", 5, 16});
    const auto other = m.input("other", {"N", 3, 16});
    const auto heads = [&](const std::string& tokens, Index size, bool shifts, const Ints& order) {
        auto projected = m.node("MatMul", {tokens, m.weight({16, 2 * size})});
        if (shifts)
            projected = m.node("Add", {projected, m.weight({2 * size})});
        return m.node("Transpose", {m.node("Reshape", {projected, m.integers({0, 0, 2, size})})},
                      {{"perm", order}});
    };
    const auto attention = [&](const std::string& asking) {
        const auto scores = m.node(
            "MatMul", {heads(asking, 8, true, {0, 2, 1, 3}), heads(x, 8, false, {0, 2, 3, 1})});
        return m.node("MatMul", {m.node("Softmax", {scores}), heads(x, 24, true, {0, 2, 1, 3})});
    };
    compareInEachPrecision({attention(x), attention(other)}, Contains("cuBLAS product").Times(3));
}

TEST_F(CardSteps, NormsTakeTheirScalesByElementOrByChannel) {
    std::vector<std::string> outputs;
    for (const Index width : {768, 6, 5000}) {
        const auto x = m.input("x" + toText(width), {"N", 2, width});
        outputs.push_back(m.node("LayerNormalization", {x, m.weight({width}), m.weight({width})}));
        outputs.push_back(m.node("InstanceNormalization", {x, m.weight({2}), m.weight({2})}));
    }
    compareInEachPrecision(outputs);
}

TEST_F(CardSteps, GuardedAttentionZeroesAQueryThatSeesNothing) {
    std::vector<float> mask(10);
    std::fill_n(mask.begin(), 6, -INFINITY);
    const auto scores =
        m.node("MatMul", {m.input("queries", {"N", 2, 4}), m.input("keys", {"N", 4, 5})});
    const auto weights =
        m.node("Softmax", {m.node("Add", {scores, m.constant(Tensor::of(mask, {2, 5}))})});
    const auto guarded =
        m.node("Where", {m.node("IsNaN", {weights}), m.constant(Tensor::scalar(0.0F)), weights});
    compareInEachPrecision({m.node("MatMul", {guarded, m.input("values", {"N", 5, 3})})},
                           Contains("CUDA attention"));
}

TEST_F(CardSteps, LongLinesAreShared) {
    const auto x = m.input("x", {"N", 13'001});
    std::vector outputs{m.node("LayerNormalization", {x, m.weight({13'001})}),
                        m.node("LpNormalization", {m.input("shorter", {"N", 300})})};
    for (const char* kind : {"Mean", "Max", "Min", "L1", "L2", "LogSumExp", "SumSquare"})
        outputs.push_back(m.node(std::string("Reduce") + kind, {x, m.integers({1})}));
    outputs.push_back(m.node("ReduceLogSum", {m.node("Exp", {x}), m.integers({1})}));
    expectAsOnCpu(m.finish(outputs), {{2, 1}});
}

TEST_F(CardSteps, AQuantisedLayerStaysOnTheCard) {
    const auto scale = m.constant(Tensor::scalar(1.0F / 64));
    const auto zero = m.constant(Tensor::scalar(std::uint8_t{100}));
    const auto codes = m.node("QuantizeLinear", {m.input("x", {"N", 8, 4, 4}), scale, zero});
    compareInEachPrecision({conv(m.node("DequantizeLinear", {codes, scale, zero}), 8, 4)});
}

TEST_F(CardSteps, AttentionReadsItsHeadsWhereTheyLie) {
    const auto x = m.input("x", {"N", 5, 8});
    const auto heads = [&](const Ints& order) {
        const auto projected = m.node("MatMul", {x, m.weight({8, 8})});
        return m.node("Transpose", {m.node("Reshape", {projected, m.integers({0, 5, 2, 4})})},
                      {{"perm", order}});
    };
    const auto scores =
        m.node("Softmax", {m.node("MatMul", {heads({0, 2, 1, 3}), heads({0, 2, 3, 1})})});
    compareInEachPrecision(
        {m.node("LayerNormalization",
                {m.node("MatMul", {scores, heads({0, 2, 1, 3})}), m.weight({4}), m.weight({4})})},
        Contains("CUDA attention"));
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

TEST_F(CardSteps, AnOpenImageSizeIsPlannedOnceWhenItIsFirstMet) {
    const auto model = m.finish({m.node("Relu", {conv(m.input("x", {"N", 2, "H", 5}), 2, 3)})});
    CompileOptions options{.maxBatch = 3, .fallback = false};
    options.shapes.maxDims["H"] = 8;
    Loaded cpu(model, options);
    Loaded card = expectAsOnCpu(model, {{3, 1}, 1e-5, options});
    EXPECT_THAT(card.kernels(), Contains("cuDNN convolution"));
    for (Loaded* side : {&cpu, &card}) {
        must(side->bindings.setDim("H", 3));
        must(side->bindings.setBatch(1));
        must(side->bindings.runOn(*side->executor));
    }
    EXPECT_LT(relativeError(card.run()[0], cpu.run()[0]), 1e-5);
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

TEST_F(CardSteps, ThreadsShareTheStagingOfALargeInput) {
    expectAsOnCpu(m.finish({m.node("Neg", {m.input("x", {"N", 100'003})})}), {{7, 1}, 0});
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
    EXPECT_EQ(half.program->weightBytes, full / 2 + 8 * 9 * 2) << "with a fourth plane of zeros";
}

TEST_F(CardSteps, AResidualBlockIsCloseInEachPrecision) {
    compareInEachPrecision({residualBlock()});
}

} // namespace
} // namespace arenascope::test
