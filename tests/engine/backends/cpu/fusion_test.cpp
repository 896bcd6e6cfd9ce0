#include "tests/engine/backends/cpu/tuned.h"

#include <numbers>

namespace arenascope::test {
namespace {

using testing::Contains;
using testing::Not;

class Fusion : public Tuned {
protected:
    std::string pointwise(const std::string& input, Index from, Index to) {
        return m.node("Conv", {input, m.weight({to, from, 1, 1}), m.weight({to})});
    }
    std::string reshaped(const std::string& input, const Ints& shape) {
        return m.node("Reshape", {input, m.integers(shape)});
    }
    std::string transposed(const std::string& input, const Ints& order) {
        return m.node("Transpose", {input}, {{"perm", order}});
    }
    std::string attention(const std::string& scores, const std::string& values) {
        return m.node("MatMul", {m.node("Softmax", {scores}, {{"axis", -1}}), values});
    }
};

TEST_F(Fusion, AnInvertedResidualBlockOnLargeImagesIsOneStep) {
    const auto stem = conv(m.input("large", {2, 3, 150, 40}), 3, 8);
    auto y = m.node("PRelu", {pointwise(stem, 8, 48), m.weight({48, 1, 1})});
    y = m.node("Conv", {y, m.weight({48, 1, 3, 3})}, {{"group", 48}, {"auto_pad", "SAME_UPPER"}});
    y = m.node("Add", {pointwise(m.node("HardSwish", {y}), 48, 8), stem});
    expectPathsAgree({y});
    EXPECT_EQ(operators, (Names{"FusedConv", "WindowChain", "Transpose"}));
}

TEST_F(Fusion, AFirstLayerAndItsPoolingAreOneStep) {
    const auto y = m.node("Relu", {conv(m.input("large", {1, 3, 301, 40}), 3, 48)});
    expectPathsAgree({m.node("AveragePool", {y},
                             {{"kernel_shape", Ints{3, 3}},
                              {"pads", Ints{1, 1, 0, 1}},
                              {"strides", Ints{2, 2}},
                              {"count_include_pad", 1},
                              {"ceil_mode", 1}})});
    EXPECT_EQ(operators, (Names{"WindowChain", "Transpose"}));
}

TEST_F(Fusion, ADenseBlockNeverJoinsItsFeatures) {
    Names features{conv(x, 3, 6)};
    for (Index channels = 6; channels < 20; channels += 5) {
        const auto joined = m.node("Concat", features, {{"axis", 1}});
        features.push_back(pointwise(m.node("Relu", {batchNorm(joined, channels)}), channels, 5));
    }
    expectPathsAgree({features.back()});
    EXPECT_EQ(operators, (Names{"FusedConv", "InputFusedConv", "InputFusedConv", "InputFusedConv",
                                "Transpose"}));
}

TEST_F(Fusion, AGateOnTheChannelsIsAppliedByTheNextProduct) {
    const auto y = conv(x, 3, 20);
    const auto gate = m.node("Sigmoid", {pointwise(m.node("GlobalAveragePool", {y}), 20, 20)});
    expectPathsAgree({pointwise(m.node("Mul", {gate, y}), 20, 7)});
    EXPECT_THAT(operators, Contains("InputFusedConv"));
    EXPECT_THAT(operators, Not(Contains("Mul")));
}

TEST_F(Fusion, AnAverageMovesInFrontOfALinearProductOnly) {
    const auto average = [&](const std::string& input, Index padding) {
        return m.node("AveragePool", {input},
                      {{"kernel_shape", Ints{2, 2}},
                       {"strides", Ints{2, 2}},
                       {"pads", Ints(4, padding)},
                       {"count_include_pad", 1}});
    };
    const auto product = pointwise(x, 3, 5);
    const auto moved = average(product, 0);
    const Names steps = expectPathsAgree(
        {moved, average(pointwise(x, 3, 5), 1), average(m.node("Relu", {pointwise(x, 3, 5)}), 0)});
    EXPECT_LT(std::ranges::find(steps, moved), std::ranges::find(steps, product));
}

TEST_F(Fusion, AChannelShuffleIsOneCopy) {
    const auto groups = transposed(reshaped(conv(x, 3, 12), {2, 2, 6, 9, 8}), {0, 2, 1, 3, 4});
    const Names halves = m.nodeWithOutputs("Split", 2, {reshaped(groups, {2, 12, 9, 8})},
                                           {{"axis", 1}, {"num_outputs", 2}});
    expectPathsAgree({m.node("Add", {pointwise(halves[0], 6, 4), pointwise(halves[1], 6, 4)})});
    EXPECT_EQ(operators, (Names{"FusedConv", "Rearrange", "FusedConv", "Rearrange", "FusedConv",
                                "Transpose"}));
}

TEST_F(Fusion, SlicesOfSlicesAreOneCopy) {
    const auto slice = [&](const std::string& input, Index start, Index axis, Index step) {
        return m.node("Slice", {input, m.integers({start}), m.integers({99}), m.integers({axis}),
                                m.integers({step})});
    };
    expectPathsAgree(
        {slice(slice(x, 1, 2, 2), -5, 3, 3),
         m.node("Gather", {transposed(x, {3, 1, 0, 2}), m.integers({2})}, {{"axis", 1}})});
    EXPECT_EQ(operators, (Names{"Rearrange", "Rearrange"}));
}

TEST_F(Fusion, AMergedSliceStillFindsOutItsExtent) {
    const auto found = m.node("NonZero", {m.node("Greater", {m.input("mask", {7}), scalar(0)})});
    const auto count = m.node("Shape", {found}, {{"start", 1}});
    const auto rows = m.node("Slice", {x, m.integers({0}), count, m.integers({2})});
    expectPathsAgree({transposed(rows, {2, 3, 0, 1})});
}

TEST_F(Fusion, PaddingTooLargeForAnyMemoryIsRefused) {
    constexpr Index kHuge = Index{1} << 30;
    const auto y = m.node("Conv", {x, m.weight({4, 3, 3, 3})},
                          {{"pads", Ints(4, kHuge - 4)}, {"strides", Ints(2, kHuge)}});
    EXPECT_THAT(errorOf(compile(m.finish({y}))), testing::HasSubstr("no tensor can have"));
}

TEST_F(Fusion, AttentionReadsItsHeadsWhereTheProductLeftThem) {
    const auto tokens = m.input("tokens", {"N", 100, 8});
    const auto all = m.node("MatMul", {tokens, m.weight({8, 36})});
    const Names parts = m.nodeWithOutputs("Split", 3, {all}, {{"axis", 2}, {"num_outputs", 3}});
    const auto heads = [&](int part, const Ints& order) {
        return transposed(reshaped(parts[part], {-1, 100, 3, 4}), order);
    };
    auto scores = m.node(
        "MatMul", {m.node("Mul", {heads(0, {0, 2, 1, 3}), scalar(0.5F)}), heads(1, {0, 2, 3, 1})});
    scores = m.node("Add", {m.node("Div", {scores, scalar(3)}), m.input("mask", {"N", 1, 1, 100})});
    expectPathsAgree({transposed(attention(scores, heads(2, {0, 2, 1, 3})), {0, 2, 1, 3})});
    EXPECT_EQ(operators, (Names{"FusedMatMul", "FusedAttention"}));
}

TEST_F(Fusion, AttentionRepeatsSharedHeadsAndZeroesAQueryThatSeesNothing) {
    const auto shared = [&](const std::string& name) {
        const auto heads = m.input(name, {"N", 2, 1, 5, 4});
        return reshaped(m.node("Expand", {heads, m.integers({1, 2, 3, 5, 4})}), {-1, 6, 5, 4});
    };
    const auto scores = m.node(
        "MatMul", {m.input("queries", {"N", 6, 2, 4}), transposed(shared("keys"), {0, 1, 3, 2})});
    std::vector<float> mask(10);
    std::fill_n(mask.begin(), 6, -INFINITY);
    const auto weights =
        m.node("Softmax", {m.node("Add", {scores, m.constant(Tensor::of(mask, {2, 5}))})});
    const auto guarded = m.node("Where", {m.node("IsNaN", {weights}), scalar(0), weights});
    expectPathsAgree({m.node("MatMul", {guarded, shared("values")})});
    EXPECT_EQ(operators, Names{"FusedAttention"});
}

TEST_F(Fusion, AttentionTakesOperandsThatItCannotReadInPlace) {
    const auto queries = transposed(x, {3, 2, 0, 1});
    const auto scores = m.node("MatMul", {queries, transposed(x, {3, 2, 1, 0})});
    const auto masked = m.node("Add", {scores, m.weight({9, 2, 2})});
    expectPathsAgree({transposed(attention(masked, queries), {0, 1, 3, 2})});
    EXPECT_THAT(operators, Contains("FusedAttention"));
}

TEST_F(Fusion, ScoresThatOthersReadOrThatBroadcastAreNotAttention) {
    const auto shared = m.node("MatMul", {x, transposed(x, {0, 1, 3, 2})});
    const auto broadcast = m.node("MatMul", {x, m.input("keys", {3, 8, 9})});
    expectPathsAgree({attention(shared, x), shared, attention(broadcast, x)});
    EXPECT_THAT(operators, Not(Contains("FusedAttention")));
}

TEST_F(Fusion, SpelledOutActivationsAreRecognisedInAnyOrder) {
    const auto erfGate = [&] {
        const auto scaled = m.node("Div", {x, scalar(std::numbers::sqrt2_v<float>)});
        return m.node("Add", {m.node("Erf", {scaled}), scalar(1)});
    };
    const auto clipGate = [&] {
        return m.node("Clip", {m.node("Add", {scalar(3), x}), scalar(0), scalar(6)});
    };
    expectPathsAgree({m.node("Mul", {m.node("Mul", {x, erfGate()}), scalar(0.5F)}),
                      m.node("Mul", {m.node("Mul", {scalar(0.5F), x}), erfGate()}),
                      m.node("Div", {m.node("Mul", {x, clipGate()}), scalar(6)}),
                      m.node("Mul", {x, m.node("Div", {clipGate(), scalar(6)})})});
    EXPECT_EQ(operators, Names(4, "Activate"));
}

TEST_F(Fusion, AFormulaWithOtherNumbersIsLeftAlone) {
    const auto gate = m.node("Clip", {m.node("Add", {x, scalar(2)}), scalar(0), scalar(6)});
    expectPathsAgree({m.node("Div", {m.node("Mul", {x, gate}), scalar(6)})});
    EXPECT_THAT(operators, Contains("Mul"));
}

TEST_F(Fusion, ALayerNormThatIsSpelledOutIsOneStep) {
    const auto normalised = [&](Index axis) {
        const auto mean = [&](const std::string& y) {
            return m.node("ReduceMean", {y, m.integers({axis})});
        };
        const auto centred = m.node("Sub", {x, mean(x)});
        const auto variance =
            m.node("Add", {mean(m.node("Pow", {centred, scalar(2)})), scalar(0.01F)});
        const auto normal = m.node("Div", {centred, m.node("Sqrt", {variance})});
        return m.node("Add", {m.node("Mul", {m.weight({8}), normal}), m.weight({8})});
    };
    expectPathsAgree({normalised(-1), normalised(2)});
    EXPECT_EQ(std::ranges::count(operators, "LayerNormalization"), 1);
    EXPECT_EQ(std::ranges::count(operators, "ReduceMean"), 2);
}

} // namespace
} // namespace arenascope::test
