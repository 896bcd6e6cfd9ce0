#include "engine/compile/backend_list.h"
#include "engine/compile/run_once.h"
#include "engine/edit/cut_model.h"
#include "engine/load/open_model.h"
#include "engine/measure/profile.h"
#include "engine/measure/sweep.h"
#include "engine/verify/verify.h"
#include "tests/support/model_writer.h"
#include "tests/support/openvino.h"
#include "tests/support/results.h"
#include "tests/support/scoped_variable.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

/// It finds the library as a user's would be found: in the active Python environment.
class OpenVino : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(openVinoEnvironment()))
            GTEST_SKIP() << "./dev test installs OpenVINO";
    }

    static std::shared_ptr<const Model> digits() {
        return must(openModel(sourcePath("resources/samples/digits.onnx")));
    }
    static Result<std::shared_ptr<const Program>> compileWith(BackendOptions options) {
        return compile(digits(), {.backend = "openvino", .backendOptions = std::move(options)});
    }

private:
    ScopedVariable environment_{"VIRTUAL_ENV", openVinoEnvironment()};
};

TEST_F(OpenVino, AgreesWithOnnxRuntimeOnAFileACutAndALoweredGraph) {
    const auto cut = must(cutAt(digits(), std::vector{digits()->graph.nodes.at(1).outputs.at(0)}));
    for (const auto& model : {digits(), cut, must(openModel("sample:char-rnn"))}) {
        const Verification result =
            must(verify({model, {.backend = "onnxruntime", .maxBatch = 3}},
                        {model, {.backend = "openvino", .maxBatch = 3, .fallback = false}}));
        EXPECT_TRUE(result.agree()) << model->source << ": " << result.maxError;
    }
}

TEST_F(OpenVino, ASweepCompilesEachBatchUnlessAMaximumLeavesItOpen) {
    for (const std::optional<Index> most : {std::optional<Index>(), std::optional<Index>(8)}) {
        const SweepResult result = must(sweep(digits(), {.compile = {.maxBatch = most},
                                                         .backends = {"openvino"},
                                                         .batches = {1, 5},
                                                         .minSeconds = 0}));
        ASSERT_EQ(result.points.size(), 2);
        for (const SweepPoint& point : result.points) {
            EXPECT_EQ(point.verified, true);
            EXPECT_EQ(point.setting.precision, Precision::Float32);
        }
        EXPECT_EQ(result.points[0].loadMs == result.points[1].loadMs, most.has_value());
        EXPECT_TRUE(result.machine.engine.libraries.contains("OpenVINO"));
    }
}

TEST_F(OpenVino, Bf16IsUsedOrRefusedButNeverQuietlyDropped) {
    if (const auto program = compileWith({{"precision", "bf16"}}))
        EXPECT_EQ((*program)->precision, Precision::BFloat16);
    else
        EXPECT_THAT(program.error().text(), HasSubstr("no bf16"));
    EXPECT_THAT(errorOf(compileWith({{"openvino.INFERENCE_PRECISION_HINT", "bf16"}})),
                HasSubstr("the option precision"));
}

TEST_F(OpenVino, ItsPropertiesArePassedOn) {
    EXPECT_TRUE(compileWith({{"openvino.NUM_STREAMS", "2"}}));
    EXPECT_THAT(errorOf(compileWith({{"openvino.NO_SUCH_KEY", "1"}})), HasSubstr("NO_SUCH_KEY"));
    EXPECT_THAT(errorOf(compileWith({{"openvino.device", "ABACUS"}})), HasSubstr("ABACUS"));
}

// Given the weights as they are, an x86 processor without VNNI gets half of this.
TEST_F(OpenVino, FullRangeInt8ProductsAreExact) {
    constexpr Index kDepth = 64;
    ModelWriter m;
    const auto one = m.constant(Tensor::scalar(1.0F));
    const auto zero = m.constant(Tensor::scalar(std::uint8_t{0}));
    const auto w =
        m.constant(Tensor::of(std::vector<std::int8_t>(16 * kDepth, 127), {16, kDepth, 1, 1}));
    const auto codes = m.node("QuantizeLinear", {m.input("x", {1, kDepth, 4, 4}), one, zero});
    const auto y = m.node("Conv", {m.node("DequantizeLinear", {codes, one, zero}),
                                   m.node("DequantizeLinear", {w, one})});
    const Tensor x = Tensor::of(std::vector(16 * kDepth, 255.0F), {1, kDepth, 4, 4});
    EXPECT_EQ(must(runOnce(m.finish({y}), {{"x", x}}, {.backend = "openvino"})).at(0).numberAt(0),
              kDepth * 255 * 127);
}

TEST_F(OpenVino, GivesAnOutputWhoseSizeFollowsTheData) {
    ModelWriter m;
    const auto model = m.finish({m.node("NonZero", {m.input("x", {4})})});
    const auto results = must(
        runOnce(model, {{"x", Tensor::of<float>({0, 7, 0, 9}, {4})}}, {.backend = "openvino"}));
    EXPECT_EQ(results.at(0).shape, Shape({1, 2}));
    EXPECT_EQ(results.at(0).numberAt(1), 3);
}

TEST_F(OpenVino, ItsLayersAddUpToItsRun) {
    const Profile own = must(
        ownProfile(*backendRegistry().find("openvino"), digits(), {.batch = 64, .minSeconds = 0}));
    EXPECT_EQ(own.title, "OpenVINO");
    EXPECT_GT(std::ranges::count(own.steps, "Convolution", &StepProfile::op), 0);
    EXPECT_NEAR(own.stepsMs(), own.runMs, 1e-9);
}

} // namespace
} // namespace arenascope::test
