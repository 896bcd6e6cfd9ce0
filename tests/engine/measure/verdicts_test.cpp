#include "engine/backends/cpu/cpu_backend.h"
#include "engine/load/open_model.h"
#include "engine/measure/sweep.h"
#include "engine/verify/random_outputs.h"
#include "engine/verify/reduce.h"
#include "engine/verify/verify.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"
#include "tests/support/test_backend.h"

#include <cmath>

namespace arenascope::test {
namespace {

enum class Form { Qdq, QLinear, Dynamic, DynamicFused };
constexpr int kQuantisedLayers = 12;

/// A stack that magnifies any difference from layer to layer. `fault` scales the fifth product.
std::shared_ptr<const Model> quantisedStack(Form form, float fault = 1,
                                            const DeclaredDim& batch = "N") {
    ModelWriter m;
    const auto number = [&](auto value) { return m.constant(Tensor::scalar(value)); };
    std::string x = m.input("x", {batch, 16, 32});
    for (int layer = 0; layer < kQuantisedLayers; ++layer) {
        const Tensor reals = randomTensor({32, 32}, layer);
        std::ranges::for_each(reals.values<float>(), [](float& w) { w *= 127; });
        const auto w = m.constant(must(Tensor::convert(reals, DataType::Int8)));
        const auto wScale = number(0.004F * (layer == 4 ? fault : 1));
        const auto scale = number(0.04F);
        const auto zero = number(std::uint8_t{128});
        const auto quantised = [&](auto& y) { return m.node("QuantizeLinear", {y, scale, zero}); };
        const auto real = [&](const auto& q) {
            return m.node("DequantizeLinear", {q, scale, zero});
        };
        x = m.node("LayerNormalization", {x, m.constant(Tensor::vector(std::vector(32, 1.0F)))});
        if (form == Form::Qdq) {
            x = m.node("MatMul", {real(quantised(x)), m.node("DequantizeLinear", {w, wScale})});
            x = real(quantised(x));
        } else if (form == Form::QLinear) {
            x = real(m.node("QLinearMatMul", {quantised(x), scale, zero, w, wScale,
                                              number(std::int8_t{0}), scale, zero}));
        } else if (form == Form::Dynamic) {
            const auto q = m.nodeWithOutputs("DynamicQuantizeLinear", 3, {x});
            x = m.node("Cast", {m.node("MatMulInteger", {q[0], w, q[2]})}, {{"to", 1}});
            x = m.node("Mul", {x, m.node("Mul", {q[1], wScale})});
        } else {
            x = m.node("com.microsoft.DynamicQuantizeMatMul", {x, w, wScale});
        }
        x = m.node("Sin", {m.node("Add", {x, x})});
    }
    return m.finish({x});
}

/// The plain path, with each result of one operator multiplied by a factor.
class Skewed final : public Backend {
public:
    Skewed(std::string op, float factor, std::size_t mostOutputs)
        : op_(std::move(op)), factor_(factor), mostOutputs_(mostOutputs) {}

    std::string_view name() const override { return "skewed"; }
    Status supports(const Graph& graph, const Node& node) const override {
        return plain_->supports(graph, node);
    }
    Result<std::vector<Step>> prepare(Graph& graph, const PrepareContext& context) const override {
        std::vector<Step> steps = TRY(plain_->prepare(graph, context));
        for (Step& step : steps) {
            if (step.node.op.name() != op_ || graph.outputs.size() > mostOutputs_)
                continue;
            step.kernel.run = [run = step.kernel.run, factor = factor_](const RunContext& c) {
                const RunStatus status = run(c);
                std::ranges::for_each(c.output().values<float>(), [&](float& y) { y *= factor; });
                return status;
            };
        }
        return steps;
    }

private:
    std::string op_;
    float factor_;
    std::size_t mostOutputs_;
    std::unique_ptr<Backend> plain_ = cpu::makePlainBackend();
};

CompileOptions skewed(const char* op, float factor, std::size_t mostOutputs = SIZE_MAX) {
    return {.backend = registerTestBackend(std::make_shared<Skewed>(op, factor, mostOutputs)),
            .threads = 1};
}

const CompileOptions kOnPlain{.backend = "cpu-plain", .threads = 1};
constexpr float kHarmless = 1.0001F;

class QuantisedVerdict : public testing::TestWithParam<Form> {};
INSTANTIATE_TEST_SUITE_P(, QuantisedVerdict,
                         testing::Values(Form::Qdq, Form::QLinear, Form::Dynamic,
                                         Form::DynamicFused));

TEST_P(QuantisedVerdict, SurvivesRoundingThatSpreads) {
    const auto model = quantisedStack(GetParam());
    const Verification result = must(verify({model, kOnPlain}, {model, skewed("Add", kHarmless)}));
    EXPECT_GT(result.maxError, result.tolerance);
    EXPECT_TRUE(result.agree());
}

TEST_P(QuantisedVerdict, CatchesAScaleThatIsTwoPercentOff) {
    const Verification result = must(verify({quantisedStack(GetParam()), kOnPlain},
                                            {quantisedStack(GetParam(), 1.02F), kOnPlain}));
    EXPECT_TRUE(result.differ());
    ASSERT_TRUE(result.firstDifference);
    const std::string& node = result.firstDifference->node;
    const auto nodes = quantisedStack(GetParam())->graph.nodes.size();
    EXPECT_EQ(std::stoul(node.substr(node.find('_') + 1)) * kQuantisedLayers / nodes, 4) << node;
}

TEST(QuantisedVerify, TakesABatchThatTheModelWasNotWrittenFor) {
    const auto model = quantisedStack(Form::Dynamic, 1, 1);
    Contender first{model, kOnPlain};
    Contender second{model, skewed("Add", kHarmless)};
    first.options.maxBatch = second.options.maxBatch = 2;
    const Verification result = must(verify(first, second));
    EXPECT_TRUE(result.layers);
    EXPECT_TRUE(result.agree());
}

TEST(Reduce, AFaultInOneKernelComesDownToItsNode) {
    const auto model = must(openModel("sample:resnet18"));
    const Probe whole{model, kOnPlain, must(seededInputsOf(must(compile(model, kOnPlain))))};
    for (const char* op : {"Add", "MaxPool", "Relu"}) {
        const CompileOptions faulty = skewed(op, 1.05F);
        const Verification found = must(verify({model, kOnPlain}, {model, faulty}, {whole.inputs}));
        ASSERT_TRUE(found.firstDifference) << op;
        const Probe part =
            must(reduceDifference(whole, found.firstDifference->tensor, faulty, found.tolerance));
        ASSERT_EQ(part.model->graph.nodes.size(), 1);
        EXPECT_EQ(part.model->graph.nodes[0].op, op);
        EXPECT_TRUE(
            must(verify({part.model, kOnPlain}, {part.model, faulty}, {part.inputs})).differ());
    }
}

TEST(Reduce, KeepsTheNodesThatAFaultNeedsToShow) {
    ModelWriter m;
    const auto x = m.node("Abs", {m.node("Neg", {m.input("x", {1, 64})})});
    const auto slightlyOff = m.node("Tanh", {x});
    const auto y = m.node("Sin", {m.node("Mul", {slightlyOff, m.constant(Tensor::scalar(1e3F))})});
    const auto model = m.finish({y});
    const Probe whole{model, kOnPlain, {{"x", randomTensor({1, 64})}}};
    const Probe part = must(reduceDifference(whole, y, skewed("Tanh", kHarmless), 1e-3));
    ASSERT_EQ(part.model->graph.nodes.size(), 3);
    EXPECT_EQ(part.model->graph.inputs.at(0).name, x);
}

TEST(QuantisedSweep, TellsRoundingFromAFault) {
    const auto pointWith = [](const CompileOptions& options) {
        return must(sweep(quantisedStack(Form::Dynamic),
                          {.compile = options, .batches = {2}, .minSeconds = 0}))
            .points.at(0);
    };
    const SweepPoint healthy = pointWith(skewed("Add", kHarmless));
    EXPECT_GT(healthy.relativeError.value(), 3e-2);
    EXPECT_EQ(healthy.verified, true);
    EXPECT_EQ(pointWith(skewed("Add", 1.01F)).verified, false);
    // This one goes away when the tensors inside are exposed.
    EXPECT_EQ(pointWith(skewed("Sin", -10, 1)).verified, false);
}

TEST(UnstableOutputs, AreNotCheckedUnlessTheErrorIsFarBeyondTheirDrift) {
    ModelWriter m;
    const auto scaled = m.node(
        "Mul", {m.node("Tanh", {m.input("x", {"N", 64})}), m.constant(Tensor::scalar(1e6F))});
    const auto model = m.finish({m.node("Sin", {scaled})});

    const Verification result = must(verify({model, kOnPlain}, {model, skewed("Tanh", 1.000001F)}));
    EXPECT_FALSE(result.agree() || result.differ());
    EXPECT_THAT(result.unchecked.at(0).text(), testing::HasSubstr("amplifies rounding"));
    EXPECT_TRUE(must(verify({model, kOnPlain}, {model, skewed("Sin", 100)})).differ());
}

TEST(RandomOutputs, AreThoseThatARandomNodeReaches) {
    ModelWriter m;
    const auto x = m.input("x", {4});
    const auto noise = m.node("RandomNormalLike", {x});
    const auto dropout = [&](bool trains) {
        return m.node("Dropout", {x, "", m.constant(Tensor::scalar(trains))});
    };
    ModelWriter branch;
    const auto body =
        std::make_shared<const WrittenGraph>(branch.finish({branch.node("Bernoulli", {x})})->graph);
    const auto reasons = randomOutputs(*m.finish({m.node("Add", {x, noise}), dropout(true),
                                                  m.node("If", {x}, {{"then_branch", body}}),
                                                  m.node("Shape", {noise}), dropout(false)}));
    std::vector<bool> random(reasons.size());
    for (std::size_t i = 0; i < reasons.size(); ++i)
        random[i] = reasons[i].has_value();
    EXPECT_THAT(random, testing::ElementsAre(true, true, true, false, false));
    EXPECT_THAT(reasons[0].value().text(), testing::HasSubstr("RandomNormalLike_0"));
}

TEST(RandomOutputs, AreNotCheckedWhileTheOthersAre) {
    if (std::ranges::count(usableBackends(), "onnxruntime") == 0)
        GTEST_SKIP() << "ONNX Runtime is missing";
    ModelWriter m;
    const auto x = m.input("x", {"N", 8});
    const auto model =
        m.finish({m.node("Add", {x, m.node("RandomNormalLike", {x})}), m.node("Sin", {x})});

    const Verification result = must(verify({model, kOnPlain}, {model}));
    EXPECT_FALSE(result.agree() || result.differ());
    EXPECT_EQ(result.unchecked.size(), 1);
    EXPECT_EQ(must(verify({model, kOnPlain}, {model, skewed("Sin", 2)})).firstDifference.value().op,
              "Sin");

    const SweepResult swept =
        must(sweep(model, {.backends = {"cpu", "onnxruntime"}, .batches = {2}, .minSeconds = 0}));
    for (const SweepPoint& point : swept.points)
        EXPECT_EQ(point.verified, std::nullopt);
    EXPECT_THAT(swept.warnings, testing::Contains(testing::Property(
                                    &Message::text, testing::HasSubstr("random numbers"))));
}

} // namespace
} // namespace arenascope::test
