#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/random.h"
#include "tests/engine/backends/cpu/tuned.h"

namespace arenascope::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::Not;

/// Each test runs on unsigned and on signed codes.
class Quantized : public testing::TestWithParam<DataType> {
protected:
    ~Quantized() override { simd::restrictIsa(std::nullopt); }

    Tensor randomCodes(DataType type, const Shape& shape) {
        Tensor codes = must(Tensor::zeros(type, shape));
        for (Index i = 0; i < codes.elements(); ++i)
            codes.as<std::uint8_t>()[i] = static_cast<std::uint8_t>(random.integer(0, 255));
        return codes;
    }
    std::string codes(const Shape& shape) {
        const std::string name = "x" + toText(inputs.size());
        inputs[name] = randomCodes(GetParam(), shape);
        return m.input(name, {shape.begin(), shape.end()}, GetParam());
    }
    std::string scalar(float value) { return m.constant(Tensor::scalar(value)); }
    /// Counted from the lowest code.
    std::string zeroPoint(int position) {
        const int code = GetParam() == DataType::Int8 ? position - 128 : position;
        return m.constant(must(Tensor::convert(Tensor::scalar(code), GetParam())));
    }
    std::string real(const std::string& x, float scale = 0.02F, int zero = 121) {
        return m.node("DequantizeLinear", {x, scalar(scale), zeroPoint(zero)});
    }
    std::string coded(const std::string& x, float scale = 0.02F, int zero = 121) {
        return m.node("QuantizeLinear", {x, scalar(scale), zeroPoint(zero)});
    }
    /// With a scale for each channel, which keeps the sums near 1.
    std::string weights(const Shape& shape, int axis = 0) {
        std::vector<float> scales(shape[axis]);
        for (float& scale : scales)
            scale = random.uniform(0.005F, 0.02F) /
                    std::sqrt(static_cast<float>(shape.elements()) / shape[axis]);
        return m.node(
            "DequantizeLinear",
            {m.constant(randomCodes(DataType::Int8, shape)), m.constant(Tensor::vector(scales))},
            {{"axis", axis}});
    }
    std::string conv(const std::string& x, const Shape& shape, Attributes attributes = {}) {
        return m.node("Conv", {x, weights(shape), m.weight({shape[0]})}, std::move(attributes));
    }

    /// Codes must be within one of the plain path's, and the same on each instruction set.
    void expectPathsAgree(const Names& outputs) {
        const auto model = m.finish(outputs);
        const auto plain = must(runOnce(model, inputs, {.backend = "cpu-plain", .threads = 1}));
        std::vector<Tensor> first;
        for (const simd::Isa isa : simd::availableIsas()) {
            simd::restrictIsa(isa);
            operators.clear();
            const auto tuned =
                must(runOnce(model, inputs, {.threads = 3}, [&](const Program& program) {
                    for (const StepSummary& step : program.steps)
                        if (step.op != "Transpose")
                            operators.push_back(step.op);
                }));
            first = first.empty() ? tuned : first;
            for (std::size_t i = 0; i < plain.size(); ++i) {
                SCOPED_TRACE(outputs[i] + " on " + std::string(simd::isaName(isa)));
                expectNear(tuned[i], plain[i]);
                EXPECT_TRUE(tuned[i] == first[i]);
            }
        }
    }

    static void expectNear(const Tensor& tuned, const Tensor& plain) {
        ASSERT_EQ(tuned.shape, plain.shape);
        if (byteSize(plain.type) > 1) {
            EXPECT_LE(relativeError(tuned, plain), plain.type == DataType::Int32 ? 0 : 1e-5);
            return;
        }
        Index different = 0;
        for (Index at = 0; at < plain.elements(); ++at) {
            ASSERT_LE(std::abs(tuned.integerAt(at) - plain.integerAt(at)), 1) << at;
            different += tuned.integerAt(at) != plain.integerAt(at);
        }
        EXPECT_LE(different, 1 + plain.elements() / 50);
    }

    Random random{1};
    ModelWriter m;
    NamedTensors inputs;
    Names operators; ///< Of the steps, but for changes of layout.
};

TEST_P(Quantized, AConvolutionIsOneStepFromCodesToCodes) {
    const Attributes padded{{"pads", Ints{1, 0, 2, 1}}, {"strides", Ints{2, 1}}};
    const auto wide = real(codes({2, 33, 9, 7}));
    expectPathsAgree(
        {coded(m.node("Relu", {conv(real(codes({2, 3, 11, 14})), {17, 3, 3, 3}, padded)}), 0.01F,
               7),
         coded(conv(wide, {65, 33, 1, 1})),
         coded(m.node("Clip",
                      {conv(wide, {33, 1, 3, 3}, {{"group", 33}}), scalar(-1), scalar(0.5F)})),
         coded(conv(wide, {6, 11, 2, 3}, {{"group", 3}, {"auto_pad", "SAME_UPPER"}})),
         coded(conv(wide, {5, 33, 3, 3}, {{"dilations", Ints{2, 2}}, {"pads", Ints(4, 2)}})),
         conv(wide, {7, 33, 3, 1})});
    EXPECT_EQ(operators, Names(6, "QuantizedConv"));
}

TEST_P(Quantized, PaddingAndANormalisationJoinTheConvolution) {
    const auto padded =
        m.node("Pad", {real(codes({1, 8, 6, 6})), m.integers({0, 0, 1, 0, 0, 0, 2, 1})});
    const auto y = conv(real(coded(padded)), {9, 8, 3, 3});
    expectPathsAgree(
        {coded(m.node("BatchNormalization", {y, m.weight({9}), m.weight({9}), m.weight({9}),
                                             m.node("Exp", {m.weight({9})})}))});
    EXPECT_EQ(operators, Names{"QuantizedConv"});
}

TEST_P(Quantized, AMatrixProductTakesItsBias) {
    const auto product = m.node("MatMul", {real(codes({2, 7, 35})), weights({35, 130}, 1)});
    expectPathsAgree({coded(m.node("Add", {m.weight({130}), product})),
                      coded(m.node("Gemm", {real(codes({3, 20})), weights({9, 20}), m.weight({9})},
                                   {{"transB", 1}, {"alpha", 0.5F}, {"beta", 2.0F}}))});
    EXPECT_EQ(operators, Names(2, "QuantizedMatMul"));
}

TEST_P(Quantized, AFixedBatchThatIsOpenedKeepsItsCodes) {
    const auto model = m.finish({coded(conv(real(codes({1, 8, 5, 5})), {8, 8, 1, 1}))});
    const auto program = must(compile(model, {.maxBatch = 4}));
    EXPECT_EQ(program->batching, Batching::Rebatched);
    EXPECT_THAT(program->steps, Contains(testing::Field(&StepSummary::op, "QuantizedConv")));
}

TEST_P(Quantized, AResidualSumJoinsTheProductWhetherOrNotThatIsRoundedFirst) {
    const auto x = real(codes({2, 24, 5, 9}));
    const auto sum = [&](const std::string& y) {
        return coded(m.node("Relu", {m.node("Add", {x, y})}), 0.031F, 0);
    };
    expectPathsAgree({sum(conv(x, {24, 24, 1, 1})), sum(real(coded(conv(x, {24, 24, 1, 1})))),
                      sum(real(codes({2, 24, 5, 9}), 0.013F, 3))});
    EXPECT_EQ(operators, (Names{"QuantizedConv", "QuantizedConv", "Rescale"}));
}

TEST_P(Quantized, AnActivationIsATable) {
    const auto silu = [&](const std::string& x) {
        return coded(
            m.node("Mul", {x, real(coded(m.node("Sigmoid", {x}), 1 / 255.F, 0), 1 / 255.F, 0)}),
            0.03F, 9);
    };
    const auto x = real(codes({1, 16, 6, 7}));
    expectPathsAgree({silu(x), silu(real(coded(conv(x, {20, 16, 1, 1}))))});
    EXPECT_EQ(operators, (Names{"Lookup", "QuantizedConv"}));
}

TEST_P(Quantized, PoolingResizingAndJoiningKeepCodes) {
    const auto x = real(codes({2, 19, 8, 6}));
    const Attributes window{
        {"kernel_shape", Ints{3, 3}}, {"strides", Ints{2, 2}}, {"pads", Ints(4, 1)}};
    const auto doubled = m.node("Resize", {m.node("MaxPool", {x}, window), "",
                                           m.constant(Tensor::vector<float>({1, 1, 2, 2}))});
    expectPathsAgree(
        {coded(m.node("Concat", {doubled, x, real(codes({2, 5, 8, 6}), 0.05F, 0)}, {{"axis", 1}}),
               0.033F),
         coded(m.node("AveragePool", {x}, window), 0.0111F),
         coded(m.node("GlobalAveragePool", {x}), 0.0031F),
         coded(m.node("ReduceMean", {x, m.integers({-1, -2})}), 0.0031F)});
    EXPECT_THAT(operators, Each(Not(testing::HasSubstr("Linear"))));
}

TEST_P(Quantized, AGateAndAScalingOfChannelsKeepCodes) {
    const auto x = real(codes({3, 40, 9, 5}));
    expectPathsAgree({coded(m.node("Mul", {real(codes({3, 40, 1, 1}), 1 / 255.F, 0), x})),
                      coded(m.node("Relu", {m.node("Add", {m.node("Mul", {x, m.weight({40, 1, 1})}),
                                                           m.weight({40, 1, 1})})}))});
    EXPECT_EQ(operators, (Names{"DequantizeLinear", "Rescale", "Rescale"}));
}

TEST_P(Quantized, IntegerOperatorsGiveTheirExactSums) {
    const auto bytes = [&](const Shape& shape) {
        return m.constant(randomCodes(DataType::UInt8, shape));
    };
    expectPathsAgree({m.node("ConvInteger", {codes({1, 16, 8, 8}), bytes({16, 16, 3, 3}),
                                             zeroPoint(9), bytes({})}),
                      m.node("MatMulInteger", {codes({2, 3200}), bytes({3200, 5}), codes({})})});
    EXPECT_EQ(operators, (Names{"QuantizedConv", "QuantizedMatMul"}));
}

TEST_P(Quantized, AProductTakesTheScaleThatTheRunFinds) {
    const Names x =
        m.nodeWithOutputs("DynamicQuantizeLinear", 3, {m.node("Neg", {real(codes({2, 9, 48}))})});
    const auto sums =
        m.node("MatMulInteger", {x[0], m.constant(randomCodes(GetParam(), {48, 21})), x[2]});
    const auto y =
        m.node("Mul", {m.node("Cast", {sums}, {{"to", 1}}), m.node("Mul", {x[1], m.weight({21})})});
    expectPathsAgree({m.node("Add", {y, m.weight({21})})});
    EXPECT_EQ(operators.back(), "QuantizedMatMul");
}

TEST_P(Quantized, ArithmeticThatCancelsOrReachesARootRoundsAsWritten) {
    const auto x = real(codes({64, 32}), 0.1F, 0);
    const auto shifted = [&](const std::string& y, float by) {
        return m.node("Add", {y, scalar(by)});
    };
    const auto scaled = m.node("Mul", {shifted(x, -0.3F), scalar(7)});
    expectPathsAgree({m.node("Sign", {scaled}), shifted(shifted(x, 0x1.8p23F), -0x1.8p23F)});
}

TEST_P(Quantized, AWindowThatHoldsOnlyPaddingStaysInFloat) {
    const Attributes window{
        {"kernel_shape", Ints{2, 2}}, {"dilations", Ints{3, 3}}, {"pads", Ints(4, 1)}};
    expectPathsAgree({coded(m.node("AveragePool", {real(codes({1, 8, 2, 2}))}, window))});
}

TEST_P(Quantized, ImagesChangeTheirLayoutAsCodes) {
    const auto y = real(coded(conv(real(codes({2, 20, 9, 7})), {35, 20, 1, 1})));
    expectPathsAgree({y, m.node("GlobalAveragePool", {y})});
    const auto program = must(compile(m.finish({y})));
    for (const StepSummary& step : program->steps)
        EXPECT_TRUE(step.op != "Transpose" || step.outputs[0].dtype == GetParam()) << step.name;
}

TEST_P(Quantized, TiesAndExtremesGetThePlainPathsCodes) {
    std::vector<float> values{NAN, INFINITY, -INFINITY, 3e9F, -3e9F, 4e4F, -4e4F, -0.0F};
    for (int step = -600; step < 600; ++step)
        values.push_back(static_cast<float>(step) / 8);
    inputs["x"] = Tensor::vector(values);
    const auto model = m.finish({coded(m.input("x", {std::ssize(values)}), 0.25F)});
    const Tensor plain = must(runOnce(model, inputs, {.backend = "cpu-plain"}))[0];
    for (const simd::Isa isa : simd::availableIsas()) {
        simd::restrictIsa(isa);
        EXPECT_TRUE(must(runOnce(model, inputs))[0] == plain) << simd::isaName(isa);
    }
}

TEST_P(Quantized, SumsBecomeFloatsWhetherOrNotTheyFillVectors) {
    const auto x = real(codes({70, 300}));
    Names outputs;
    for (const Index columns : {16, 131, 256})
        outputs.push_back(m.node("MatMul", {x, weights({300, columns}, 1)}));
    expectPathsAgree(outputs);
    EXPECT_THAT(operators, Each("QuantizedMatMul"));
}

TEST(DynamicRange, IsFoundInOnePassAndKeepsANaN) {
    ModelWriter m;
    const auto x = m.input("x", {3, 20'000});
    const auto model =
        m.finish({m.node("ReduceMax", {x}), m.node("ReduceMin", {x}, {{"keepdims", 0}})});
    EXPECT_EQ(must(compile(model))->steps.size(), 1U);
    for (const Index at : {0, 4096, 30'000, 59'999}) {
        for (const float odd : {-5.0F, 5.0F, NAN}) {
            const NamedTensors inputs{{"x", randomTensor({3, 20'000})}};
            inputs.at("x").as<float>()[at] = odd;
            const auto plain = must(runOnce(model, inputs, {.backend = "cpu-plain"}));
            const auto tuned = must(runOnce(model, inputs, {.threads = 3}));
            EXPECT_EQ(relativeError(tuned[0], plain[0]) + relativeError(tuned[1], plain[1]), 0)
                << at;
        }
    }
}

TEST_P(Quantized, ScalesThatCouldOverflowStayInFloat) {
    expectPathsAgree({coded(conv(real(codes({1, 8, 4, 4}), 1e30F), {8, 8, 1, 1}), 1e30F)});
    EXPECT_THAT(operators, Not(Contains("QuantizedConv")));
}

INSTANTIATE_TEST_SUITE_P(, Quantized, testing::Values(DataType::UInt8, DataType::Int8),
                         [](const auto& test) { return toText(test.param); });

} // namespace
} // namespace arenascope::test
