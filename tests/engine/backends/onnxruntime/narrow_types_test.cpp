#include "engine/compile/run_once.h"
#include "tests/engine/backends/onnxruntime/fixture.h"

namespace arenascope::test {
namespace {

class NarrowTensors : public WithOnnxRuntime, public testing::WithParamInterface<DataType> {
protected:
    static void expectAgreement(const std::shared_ptr<const Model>& model, const Tensor& x) {
        const auto expected = must(runOnce(model, {{"x", x}}, {.backend = "onnxruntime"}));
        const auto actual = must(runOnce(model, {{"x", x}}, {.fallback = false}));
        for (std::size_t i = 0; i < expected.size(); ++i)
            EXPECT_EQ(relativeError(actual[i], expected[i]), 0) << "output " << i;
    }

    static Tensor narrowed(const std::vector<float>& values) {
        return must(Tensor::convert(Tensor::vector(values), GetParam()));
    }

    ModelWriter m{25};
};

TEST_P(NarrowTensors, AreQuantisedAndGivenBackAsByOnnxRuntime) {
    const std::vector<float> values{0, 0.25F, 0.75F, -1.3F, 2.2F, -3.9F, 100, -1e6F, 1e6F};
    const std::string x = m.input("x", {9});
    const std::string scale = m.constant(Tensor::scalar(0.5F));
    const std::string zero =
        m.constant(narrowed({isNarrowInteger(GetParam()) ? 1.0F : 0.0F}).reshaped({}));
    expectAgreement(m.finish({m.node("QuantizeLinear", {x, scale, zero}),
                              m.node("QuantizeLinear", {x, scale, zero}, {{"saturate", 0}})}),
                    Tensor::vector(values));
}

TEST_P(NarrowTensors, AreTakenAndCastAsByOnnxRuntime) {
    const std::string x = m.input("x", {5}, GetParam());
    const std::string weight = m.constant(narrowed({1, 1, 0, -1, -2}));
    expectAgreement(m.finish({m.node("Add", {m.node("Cast", {x}, {{"to", 1}}),
                                             m.node("Cast", {weight}, {{"to", 1}})}),
                              m.node("Cast", {x}, {{"to", 6}})}),
                    narrowed({0, 1, -1, -2, 3}));
}

INSTANTIATE_TEST_SUITE_P(Types, NarrowTensors,
                         testing::Values(DataType::Int4, DataType::UInt4, DataType::Int2,
                                         DataType::UInt2, DataType::Float8E4M3FN,
                                         DataType::Float8E4M3FNUZ, DataType::Float8E5M2,
                                         DataType::Float8E5M2FNUZ),
                         [](const auto& named) { return toText(named.param); });

} // namespace
} // namespace arenascope::test
