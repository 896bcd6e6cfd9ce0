#include "tests/engine/backends/cpu/tuned.h"

#include <cfloat>
#include <cmath>

// Data on which a rewrite that holds for real numbers gives another answer in floats. The expected
// values are the operators' definitions, worked out here or by the plain path, which rewrites
// nothing.

namespace arenascope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Extremes : public testing::Test {
protected:
    std::string input(const Tensor& values) {
        const std::string name = "x" + toText(inputs.size());
        inputs[name] = values;
        return m.input(name, {values.shape.begin(), values.shape.end()});
    }
    std::string row(std::vector<float> values) {
        const Shape shape{1, 1, 1, std::ssize(values)};
        return input(Tensor::of(std::move(values), shape));
    }
    std::string with(const std::string& op, const std::string& x, float number) {
        return m.node(op, {x, m.constant(Tensor::scalar(number))});
    }
    std::string filter(const std::string& x, const Tensor& weights) {
        return m.node("Conv", {x, m.constant(weights)}, {{"pads", Ints(4, 1)}});
    }
    static Tensor mapped(const Shape& shape, const std::function<float(float)>& function) {
        const Tensor tensor = randomTensor(shape);
        std::ranges::transform(tensor.values<float>(), tensor.as<float>(), function);
        return tensor;
    }
    static Tensor learned() {
        return mapped(kFilters, [](float w) { return w / 16; });
    }
    static Tensor mask() {
        return mapped(kImage, [](float x) { return x > 0.995F; });
    }

    std::vector<float> run(const std::string& output, const std::string& backend = "cpu") {
        kernels.clear();
        const auto results = must(runOnce(m.finish({output}), inputs, {backend, 1}, [&](auto& p) {
            for (const StepSummary& step : p.steps)
                kernels.push_back(step.kernel);
        }));
        return {results[0].as<float>(), results[0].as<float>() + results[0].elements()};
    }
    /// Element by element, so that a huge value hides no other's error.
    void expectAsPlain(const std::string& output, float tolerance) {
        const std::vector<float> expected = run(output, "cpu-plain");
        const std::vector<float> actual = run(output);
        int wrong = 0;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const auto [a, e] = std::pair(actual[i], expected[i]);
            wrong += std::isfinite(e) ? !(std::abs(a - e) <= tolerance * (1 + std::abs(e)))
                                      : a != e && !(std::isnan(a) && std::isnan(e));
        }
        EXPECT_EQ(wrong, 0) << output;
    }

    static inline const Shape kImage{1, 32, 14, 13};
    static inline const Shape kFilters{32, 32, 3, 3};
    ModelWriter m;
    std::map<std::string, Tensor> inputs;
    Names kernels; ///< Of the last run.
};

TEST_F(Extremes, DesignedFiltersGiveWholeNumbers) {
    const auto x = input(mapped(kImage, [](float value) { return std::round(9 * value); }));
    expectAsPlain(filter(x, mapped(kFilters, [](float) { return 1; })), 0);
    expectAsPlain(filter(x, mapped(kFilters, [](float w) { return std::round(40 * w); })), 0);
    expectAsPlain(filter(x, mapped(kFilters, [](float w) { return std::round(2 * w) / 8; })), 0);
}

TEST_F(Extremes, ACountOfAMaskIsComparedAndScaledAsWritten) {
    const auto x = input(mask());
    const auto count = [&] { return filter(x, mapped(kFilters, [](float) { return 1; })); };
    expectAsPlain(m.node("Cast", {with("Greater", count(), 0)}, {{"to", 1}}), 0);
    expectAsPlain(m.node("Sqrt", {count()}), 0);
    const auto all = input(mapped(kImage, [](float) { return 1; }));
    const auto share = with("Mul", filter(all, mapped(kFilters, [](float) { return 1; })), 0.1F);
    expectAsPlain(m.node("Floor", {with("Mul", share, 10)}), 0);
}

TEST_F(Extremes, WinogradIsForLearnedLayersThatNothingAbruptReads) {
    const auto x = input(randomTensor(kImage));
    const auto layer = [&] { return m.node("Relu", {filter(x, learned())}); };
    run(layer());
    EXPECT_THAT(kernels, Contains(HasSubstr("Winograd")));
    run(m.node("Sqrt", {m.node("GlobalAveragePool", {layer()})}));
    EXPECT_THAT(kernels, Contains(HasSubstr("Winograd")));
    for (const auto& abrupt : {m.node("Sqrt", {layer()}), m.node("Div", {x, layer()}),
                               m.node("Round", {m.node("Add", {layer(), x})})}) {
        run(abrupt);
        EXPECT_THAT(kernels, Not(Contains(HasSubstr("Winograd")))) << abrupt;
    }
}

TEST_F(Extremes, WinogradKeepsAnOutlierToItsOwnWindows) {
    for (const float outlier : {-9999999.0F, -FLT_MAX, INFINITY, NAN}) {
        const Tensor image = randomTensor(kImage);
        image.as<float>()[5 * 13 + 6] = outlier;
        expectAsPlain(filter(input(image), learned()), 1e-3F);
        EXPECT_THAT(kernels, Contains(HasSubstr("Winograd")));
    }
}

TEST_F(Extremes, WinogradGivesZeroForAWindowOfZeros) {
    const auto y = filter(input(mask()), learned());
    const auto zeros = std::ranges::count(run(y, "cpu-plain"), 0);
    EXPECT_GT(zeros, 100);
    EXPECT_EQ(std::ranges::count(run(y), 0), zeros);
    EXPECT_THAT(kernels, Contains(HasSubstr("Winograd")));
}

TEST_F(Extremes, AMaskTimesTheLargestFloatDoesNotOverflowIntoNaN) {
    const auto x = row({1, 1, 0, 1});
    EXPECT_THAT(run(with("Mul", with("Mul", with("Sub", x, 1), FLT_MAX), 1.44F)),
                ElementsAre(0, 0, -INFINITY, 0));
    const auto inverted = with("Add", with("Mul", x, -1), 1);
    EXPECT_THAT(run(with("Mul", with("Mul", inverted, -FLT_MAX), 1.44F)),
                ElementsAre(0, 0, -INFINITY, 0));
}

TEST_F(Extremes, AnOffsetIsSubtractedBeforeItsScale) {
    EXPECT_THAT(run(with("Mul", with("Sub", row({1.7e9F + 3328}), 1.7e9F), 0.001F)),
                ElementsAre(3328 * 0.001F));
    EXPECT_THAT(run(with("Mul", with("Sub", row({0.3F}), 0.3F), 0.7F)), ElementsAre(0));
    EXPECT_THAT(run(with("Sub", with("Add", row({2.7F}), 0x1.8p23F), 0x1.8p23F)), ElementsAre(3));
    EXPECT_THAT(run(with("Mul", with("Mul", row({1e30F}), 1e-25F), 1e-25F)),
                ElementsAre(1e30F * 1e-25F * 1e-25F));
}

TEST_F(Extremes, ABatchNormSubtractsALargeMeanFirst) {
    const auto one = [&](float value) { return m.constant(Tensor::vector<float>({value})); };
    const auto x = row({1.7e9F + 3328, 1.7e9F - 128});
    const auto copied = m.node("Conv", {x, m.constant(Tensor::of<float>({1}, {1, 1, 1, 1}))});
    for (const float gamma : {1.0F, 1e-4F})
        for (const auto& data : {x, copied})
            EXPECT_THAT(
                run(m.node("BatchNormalization",
                           {data, one(gamma), one(0), one(1.7e9F), one(1e6F)})),
                ElementsAre(testing::FloatEq(3.328F * gamma), testing::FloatEq(-0.128F * gamma)));
}

TEST_F(Extremes, NormalisationTakesLargeOffsetsAndHugeValues) {
    for (const auto& [offset, spread] : {std::pair(3e6F, 2.0F), std::pair(0.0F, 1e30F)}) {
        const auto x = input(mapped(kImage, [=](float value) { return offset + spread * value; }));
        expectAsPlain(m.node("LayerNormalization", {x, m.weight({13})}), 1e-5F);
        expectAsPlain(m.node("InstanceNormalization", {x, m.weight({32}), m.weight({32})}), 1e-5F);
    }
}

TEST_F(Extremes, AnAverageOfHugeValuesIsFinite) {
    const auto x = input(mapped({1, 1, 6, 6}, [](float) { return -3e38F; }));
    const auto shrunk = m.node("Conv", {x, m.constant(Tensor::of<float>({1e-38F}, {1, 1, 1, 1}))});
    expectAsPlain(m.node("AveragePool", {shrunk}, {{"kernel_shape", Ints{2, 2}}}), 1e-5F);
    const auto pooled = m.node("MaxPool", {x}, {{"kernel_shape", Ints{2, 2}}});
    expectAsPlain(m.node("GlobalAveragePool", {pooled}), 1e-5F);
}

TEST_F(Extremes, AttentionTakesHugeScalesAndMasks) {
    const auto attention = [&](float size, float hidden) {
        const auto operand = [&](const Shape& shape) {
            return with("Mul", input(mapped(shape, [=](float x) { return x * size; })), 1 / size);
        };
        const auto scores = m.node("MatMul", {operand({2, 9, 8}), operand({2, 8, 9})});
        const auto term = input(mapped({9, 9}, [=](float x) { return x > 0 ? hidden : 0; }));
        const auto weights = m.node("Softmax", {m.node("Add", {scores, term})});
        return m.node("MatMul", {weights, operand({2, 9, 8})});
    };
    for (const float size : {1.0F, 1e25F, 1e-25F}) {
        for (const float hidden : {-INFINITY, -FLT_MAX, FLT_MAX}) {
            expectAsPlain(attention(size, hidden), 1e-5F);
            EXPECT_THAT(kernels, Contains(HasSubstr("attention")));
        }
    }
}

TEST_F(Extremes, ActivationsMeetInfinitiesAsTheirFormulasDo) {
    const auto x = row({-INFINITY, -FLT_MAX, -100, -3, 0, 3, 100, FLT_MAX, INFINITY, NAN});
    for (const char* op :
         {"Relu", "LeakyRelu", "Sigmoid", "HardSigmoid", "HardSwish", "Tanh", "Gelu", "Erf", "Exp"})
        expectAsPlain(m.node(op, {x}), 1e-6F);
    expectAsPlain(m.node("Mul", {x, m.node("Sigmoid", {x})}), 1e-6F);
}

} // namespace
} // namespace arenascope::test
