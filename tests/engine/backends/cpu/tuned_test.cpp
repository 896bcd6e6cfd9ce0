#include "tests/engine/backends/cpu/tuned.h"

namespace arenascope::test {
namespace {

TEST_F(Tuned, AResidualBlockIsItsTwoConvolutions) {
    const auto stem = m.node("Relu", {batchNorm(conv(x, 3, 10), 10)});
    const auto sum = m.node("Add", {batchNorm(conv(stem, 10, 10), 10), stem});
    EXPECT_EQ(expectPathsAgree({m.node("Relu", {sum})}),
              (Names{"Conv_0", "Conv_4", "Relu_8:channels-first"}));
}

TEST_F(Tuned, EveryActivationFusesIntoAConvolution) {
    Names outputs;
    for (const char* op :
         {"Relu", "LeakyRelu", "Sigmoid", "HardSigmoid", "HardSwish", "Tanh", "Gelu"})
        outputs.push_back(m.node(op, {conv(x, 3, 5)}));
    outputs.push_back(m.node("Clip", {conv(x, 3, 5), scalar(-0.5F), scalar(0.25F)}));
    outputs.push_back(m.node("PRelu", {conv(x, 3, 5), m.weight({5, 1, 1})}));
    const auto gated = conv(x, 3, 5);
    outputs.push_back(m.node("Mul", {gated, m.node("Sigmoid", {gated})}));
    EXPECT_EQ(expectPathsAgree(outputs).size(), 2 * outputs.size()); // Each with its transposition.
}

TEST_F(Tuned, PerChannelArithmeticFoldsIntoTheWeights) {
    auto y = m.node("Mul", {m.weight({1, 6, 1, 1}), conv(x, 3, 6)});
    y = m.node("Sub", {m.node("Add", {y, scalar(3)}), m.weight({6, 1, 1})});
    EXPECT_EQ(expectPathsAgree({y}).size(), 2U);
}

TEST_F(Tuned, AScaleAfterASumDoesNotFold) {
    const auto a = conv(x, 3, 4);
    EXPECT_THAT(expectPathsAgree({batchNorm(m.node("Add", {a, conv(a, 4, 4)}), 4)}),
                testing::Contains("BatchNormalization_4"));
}

TEST_F(Tuned, AValueThatOthersReadIsNeitherFusedNorOverwritten) {
    const auto y = conv(x, 3, 4);
    EXPECT_THAT(expectPathsAgree({m.node("Relu", {y}), m.node("Sub", {m.node("Tanh", {y}), y}), y}),
                testing::IsSupersetOf({"Relu_1", "Tanh_2"}));
}

TEST_F(Tuned, ChannelsStayLastThroughJoinsCutsAndResizes) {
    const auto y = conv(x, 3, 8);
    const auto gate = m.node("Sigmoid", {m.node("GlobalAveragePool", {y})});
    const Names halves = m.nodeWithOutputs("Split", 2, {m.node("Mul", {y, gate})},
                                           {{"axis", 1}, {"num_outputs", 2}});
    auto z = m.node("Concat", {halves[1], y, m.node("Softmax", {halves[0]}, {{"axis", 1}})},
                    {{"axis", -3}});
    z = m.node("Slice", {z, m.integers({1, -1}), m.integers({15, 0}), m.integers({1, 3}),
                         m.integers({1, -2})});
    z = m.node("Resize", {z, "", m.constant(Tensor::vector<float>({1, 1, 2, 1.5F}))},
               {{"mode", "linear"}});
    z = m.node("Div", {z, m.node("Exp", {m.weight({14, 18, 1})})});
    z = m.node("AveragePool", {z},
               {{"kernel_shape", Ints{3, 2}},
                {"pads", Ints{1, 0, 1, 1}},
                {"ceil_mode", 1},
                {"strides", Ints{2, 2}}});
    const Names steps = expectPathsAgree({m.node("Transpose", {z}, {{"perm", Ints{0, 2, 3, 1}}})});
    EXPECT_THAT(steps, testing::Each(testing::Not(testing::HasSubstr(":channels"))));
}

TEST_F(Tuned, ConvolutionsAndPoolingsWriteStraightIntoAConcatenation) {
    const auto y = conv(x, 3, 5);
    const auto pooled =
        m.node("MaxPool", {y}, {{"kernel_shape", Ints{3, 3}}, {"pads", Ints{1, 1, 1, 1}}});
    const auto whole =
        m.node("Concat", {conv(y, 5, 7), pooled, m.node("Add", {conv(y, 5, 5), y})}, {{"axis", 1}});
    const auto partly = m.node("Concat", {whole, conv(whole, 17, 3)}, {{"axis", 1}});
    const Names steps = expectPathsAgree({conv(partly, 20, 2)});
    EXPECT_THAT(steps, testing::Not(testing::Contains(whole)));
    EXPECT_THAT(steps, testing::Contains(partly));
}

TEST_F(Tuned, AStretchOfATensorIsAViewAndCanBeWorkedOnInPlace) {
    const auto row = m.node("Reshape", {m.node("Neg", {x}), m.integers({1, 9, 48})});
    const Names parts = m.nodeWithOutputs("Split", 2, {row, m.integers({4, 5})}, {{"axis", 1}});
    const auto tail =
        m.node("Slice", {parts[1], m.integers({-4}), m.integers({99}), m.integers({1})});
    const auto last = m.node("Slice", {m.node("Abs", {x}), m.integers({1}), m.integers({2})});
    EXPECT_EQ(expectPathsAgree({m.node("Exp", {m.node("Sub", {tail, parts[0]})}), last}),
              (Names{"Neg_0", "Abs_4", "Slice_5", "Sub_6", "Exp_7"}));
}

TEST_F(Tuned, ConvolutionsOfEveryKindAgree) {
    const auto y = conv(x, 3, 12);
    const Names steps = expectPathsAgree(
        {m.node("Conv", {y, m.weight({12, 1, 3, 3})},
                {{"group", 12}, {"strides", Ints{2, 2}}, {"auto_pad", "SAME_UPPER"}}),
         m.node("Conv", {y, m.weight({24, 1, 5, 3})}, {{"group", 12}, {"auto_pad", "SAME_LOWER"}}),
         m.node("Conv", {y, m.weight({9, 4, 2, 3})},
                {{"group", 3}, {"dilations", Ints{2, 1}}, {"pads", Ints{0, 2, 1, 0}}}),
         m.node("Conv", {y, m.weight({7, 12, 1, 1})}, {{"strides", Ints{2, 1}}}),
         m.node("Conv", {y, m.input("filters", {2, 12, 3, 3})})});
    EXPECT_EQ(steps.size(), 11U);
}

TEST_F(Tuned, ProductsTakeTheirBiasResidualAndActivation) {
    const auto rows = m.node("Flatten", {x});
    auto y =
        m.node("Gemm", {rows, m.weight({7, 216}), m.weight({7})}, {{"transB", 1}, {"beta", 0.5F}});
    y = m.node("Relu", {batchNorm(y, 7)});
    const auto z =
        m.node("Add", {m.node("Add", {m.node("MatMul", {x, m.weight({8, 8})}), m.weight({8})}), x});
    EXPECT_EQ(expectPathsAgree({y, z}), (Names{"Gemm_1", "MatMul_5"}));
}

TEST_F(Tuned, AProductsLastAxisIsNotTakenForTheChannels) {
    const auto y = m.node("MatMul", {x, m.weight({8, 3})});
    EXPECT_EQ(expectPathsAgree({batchNorm(y, 3)}).size(), 2U);
}

TEST(TunedResNet, AgreesWithThePlainPathAndReusesItsArena) {
    const auto model = must(openModel("sample:resnet18"));
    const std::map<std::string, Tensor> inputs{{"", randomTensor({1, 3, 224, 224})}};
    EXPECT_LT(relativeError(must(runOnce(model, inputs))[0],
                            must(runOnce(model, inputs, {.backend = "cpu-plain"}))[0]),
              1e-4);

    const auto program = must(compile(model, {.threads = 1}));
    EXPECT_EQ(program->steps.size(), 22U); // 20 convolutions, the last pooling and a product.
    // The first pooling's input is never whole in the arena.
    EXPECT_LT(program->arena.arenaBytes, 64 * (112 * 112 + 56 * 56) * sizeof(float));
}

} // namespace
} // namespace arenascope::test
