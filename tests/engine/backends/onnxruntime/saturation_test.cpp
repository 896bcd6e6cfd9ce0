#include "engine/backends/sessions/saturation.h"
#include "engine/compile/run_once.h"
#include "engine/formats/onnx/unsigned_weights.h"
#include "tests/engine/backends/onnxruntime/fixture.h"

namespace arenascope::test {
namespace {

using Saturation = WithOnnxRuntime;

// Only an x86 processor without VNNI can get these wrong.
TEST_F(Saturation, FullRangeProductsAreExact) {
    constexpr Index kDepth = 64;
    ModelWriter m;
    const auto x = m.input("x", {1, kDepth});
    const auto one = m.constant(Tensor::scalar(1.0F));
    const auto zero = m.constant(Tensor::scalar(std::uint8_t{0}));
    const auto w = m.constant(Tensor::of(std::vector<std::int8_t>(kDepth, 127), {kDepth, 1}));
    const auto codes = m.node("QuantizeLinear", {x, one, zero});
    const auto integer = m.node("Cast", {m.node("MatMulInteger", {codes, w})}, {{"to", 1}});
    const auto qdq = m.node("MatMul", {m.node("DequantizeLinear", {codes, one, zero}),
                                       m.node("DequantizeLinear", {w, one})});
    for (const std::string& output : {integer, qdq}) {
        const auto results = must(runOnce(
            m.finish({output}), {{"x", Tensor::of(std::vector(kDepth, 255.0F), {1, kDepth})}},
            {.backend = "onnxruntime"}, [](const Program& program) {
                EXPECT_EQ(program.notices.empty(), !sessions::processorSaturatesProducts());
            }));
        EXPECT_EQ(results.at(0).numberAt(0), kDepth * 255 * 127) << output;
    }
}

TEST_F(Saturation, WeightsWhosePairsStaySmallAreLeftAsTheyAre) {
    for (const std::int8_t neighbour : {1, 2}) {
        ModelWriter m;
        const auto one = m.constant(Tensor::scalar(1.0F));
        const auto w = m.constant(Tensor::of<std::int8_t>({127, 127, neighbour, -127}, {2, 2}));
        const auto x = m.node("DequantizeLinear", {m.input("x", {1, 2}, DataType::UInt8), one});
        const auto model = m.finish({m.node("MatMul", {x, m.node("DequantizeLinear", {w, one})})});
        EXPECT_EQ(onnx::withUnsignedWeights(*model).has_value(), neighbour == 2);
        const NamedTensors inputs{{"x", Tensor::of<std::uint8_t>({255, 255}, {1, 2})}};
        EXPECT_EQ(must(runOnce(model, inputs, {.backend = "onnxruntime"})).at(0).numberAt(0),
                  255 * (127 + neighbour));
    }
}

} // namespace
} // namespace arenascope::test
