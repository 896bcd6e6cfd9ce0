#include "engine/formats/onnx/writer.h"
#include "tests/app/cli/external_data.h"
#include "tests/app/cli/gpu/with_mock_providers.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(TensorRtMissing, IsRefusedRatherThanTimedOnTheCpu) {
    if (!exists(bundledOnnxRuntime()))
        GTEST_SKIP() << "ONNX Runtime is missing";
    const ScopedVariable library("ARENASCOPE_ONNXRUNTIME", bundledOnnxRuntime());
    const std::string reason = reportOf({"--version"}).at("unusable_backends").at("tensorrt");
    EXPECT_THAT(reason, HasSubstr("has no provider TensorRT"));
    expectRefusal({"plan", "sample:digits", "--backend", "tensorrt"}, 1, reason);
    expectRefusal({"sweep", "sample:digits", "--backend", "tensorrt", "--batches", "1"}, 1, reason);
}

class TensorRt : public WithMockProviders {
protected:
    static constexpr const char* kOneEngine = "--backend-option=tuned_batches=none";

    static Arguments planning(const std::string& model, Arguments flags = {}) {
        flags.insert(flags.begin(), {"plan", model, "--backend", "tensorrt"});
        return flags;
    }
    static bool builds(const std::string& model, const Arguments& flags = {}) {
        return reportOf(planning(model, flags)).at("build_ms") > 0;
    }

    std::string profile(const std::string& end) const {
        return lastSession().at("TensorRT").at("trt_profile_" + end + "_shapes");
    }
};

TEST_F(TensorRt, IsListedWithItsVersionAndItsCaveat) {
    const auto version = reportOf({"--version"});
    EXPECT_THAT(version.at("backends"), testing::Contains("tensorrt"));
    EXPECT_EQ(version.at("libraries").at("TensorRT"), "10.13.2");
    EXPECT_THAT(runCli({"--version"}).out, HasSubstr("tensorrt: this back end has not yet run"));
}

TEST_F(TensorRt, ComesBeforeCudaAndTheCpuUnlessFallbackIsOff) {
    reportOf(planning("sample:digits", {"--backend-option", "device=1"}));
    EXPECT_THAT(lastSession().at("providers"), ElementsAre("TensorRT", "CUDA"));
    EXPECT_EQ(lastSession().at("TensorRT").at("device_id"), "1");
    EXPECT_EQ(lastSession().at("CUDA").at("device_id"), "1");
    EXPECT_FALSE(lastSession().at("config").contains("session.disable_cpu_ep_fallback"));

    reportOf(planning("sample:digits", {"--no-fallback"}));
    EXPECT_THAT(lastSession().at("providers"), ElementsAre("TensorRT"));
    EXPECT_EQ(lastSession().at("config").at("session.disable_cpu_ep_fallback"), "1");
}

TEST_F(TensorRt, ProfilesCoverEveryOpenSize) {
    reportOf(planning(cliData("two_inputs.onnx"),
                      {"--max-batch", "12", "--max-dim", "length=9", kOneEngine}));
    EXPECT_EQ(profile("min"), "a:1x1,b=c:1x1");
    EXPECT_EQ(profile("opt"), "a:12x9,b=c:12x9");
    EXPECT_EQ(profile("max"), "a:12x9,b=c:12x9");

    reportOf(planning(cliData("fixed_batch.onnx"), {"--max-batch", "6", kOneEngine}));
    EXPECT_THAT(profile("min"), testing::EndsWith(":1x3x8x8"));
    EXPECT_THAT(profile("max"), testing::EndsWith(":6x3x8x8"));
}

TEST_F(TensorRt, ProfilesCoverWhatASplitGraphPassesOn) {
    const Arguments plan =
        planning(cliData("two_inputs.onnx"), {"--max-batch", "4", "--dim", "length=3", kOneEngine});
    const ScopedVariable known("MOCK_SPLIT_AT", "sum");
    reportOf(plan);
    EXPECT_THAT(profile("min"), HasSubstr("sum:1x3"));
    EXPECT_THAT(profile("max"), HasSubstr("sum:4x3"));

    const ScopedVariable unknown("MOCK_SPLIT_AT", "fused_7");
    expectRefusal(plan, 1, "the sizes of fused_7");
}

TEST_F(TensorRt, FixedInputsHaveAProfileTooSoThatNoRunBuilds) {
    ModelWriter m;
    const std::string sizes = m.input("sizes", {2}, DataType::Int64); // It might hold a shape.
    m.input("unread", {3});
    const std::string found = m.node("NonZero", {m.input("x", {6})});
    const auto model = m.finish({m.node("Neg", {found}), m.node("Neg", {sizes})});
    const Arguments plan = planning(folder.write("model.onnx", must(onnx::writeModel(*model))));
    reportOf(plan);
    EXPECT_EQ(profile("max"), "x:6");

    const ScopedVariable split("MOCK_SPLIT_AT", found);
    reportOf(plan);
    EXPECT_EQ(profile("min"), found + ":1x0,x:6");
    EXPECT_EQ(profile("max"), found + ":1x6,x:6");
}

TEST_F(TensorRt, SmallBatchesRunOnEnginesThatAreTunedForThem) {
    const auto tunedFor = [&](const std::string& batch, Arguments flags = {}) {
        flags.insert(flags.begin(), {"trial", "sample:digits", "--backend", "tensorrt", "--batch",
                                     batch, "--max-batch", "32", "--min-time", "1ms"});
        reportOf(flags);
        const std::string shapes = sessionOfLastRun().at("TensorRT").at("trt_profile_opt_shapes");
        return std::stoi(shapes.substr(shapes.find(':') + 1));
    };
    EXPECT_EQ(tunedFor("1"), 1);
    EXPECT_EQ(tunedFor("2"), 8);
    EXPECT_EQ(tunedFor("8"), 8);
    EXPECT_EQ(tunedFor("9"), 32);
    EXPECT_EQ(tunedFor("1", {kOneEngine}), 32);
    EXPECT_EQ(tunedFor("3", {"--backend-option", "tuned_batches=64,4"}), 4);
    expectRefusal(planning("sample:digits", {"--backend-option", "tuned_batches=1,x"}), 1,
                  "tuned_batches must be");
}

TEST_F(TensorRt, EnginesAreCachedByModelFileNameCardAndVersions) {
    const std::string model = folder.write("model.onnx", readFile(cliData("fixed_batch.onnx")));
    EXPECT_TRUE(builds(model));
    EXPECT_FALSE(builds(model));
    EXPECT_TRUE(builds(cliData("fixed_batch.onnx")));
    EXPECT_FALSE(builds(folder.write("fixed_batch.onnx", readFile(model))));
    EXPECT_TRUE(builds(model, {"--max-batch", "2"}));
    EXPECT_TRUE(builds(model, {"--backend-option", "precision=fp16"}));
    EXPECT_TRUE(builds(model, {"--backend-option", "precision=tf32"}));
    for (const auto& [name, value] :
         {std::pair{"MOCK_CARD", "Another"}, {"MOCK_TENSORRT", "101400"}}) {
        const ScopedVariable changed(name, value);
        EXPECT_TRUE(builds(model)) << name;
    }
    EXPECT_FALSE(builds(model));
    folder.write("model.onnx", readFile(cliData("negation.onnx")));
    EXPECT_TRUE(builds(model));
}

TEST_F(TensorRt, NewExternalWeightsGetANewEngine) {
    const std::string model = folder.write("model.onnx", modelWithExternalData());
    folder.write("v.data", "1111");
    folder.write("w.data", "2222");
    EXPECT_TRUE(builds(model));
    EXPECT_FALSE(builds(model));
    folder.write("w.data", "3333");
    EXPECT_TRUE(builds(model));
}

TEST_F(TensorRt, HalfAnEngineIsBuiltAgain) {
    EXPECT_TRUE(builds("sample:digits"));
    const std::filesystem::path engines =
        lastSession().at("TensorRT").value("trt_engine_cache_path", "");
    for (const auto& file : std::filesystem::directory_iterator(engines))
        std::ofstream(file.path()) << "wh";
    EXPECT_TRUE(builds("sample:digits"));
    EXPECT_FALSE(builds("sample:digits"));
}

TEST_F(TensorRt, ACacheThatCannotBeWrittenIsNamed) {
    const ScopedVariable cache("ARENASCOPE_ENGINE_CACHE", folder.write("file", ""));
    expectRefusal(planning("sample:digits"), 1, "engines cannot be kept in");
}

TEST_F(TensorRt, ASweepBuildsEachEngineOnceAndReportsThatApart) {
    const auto report = reportOf({"sweep", "sample:digits", "--backend", "tensorrt", "--batches",
                                  "1,5", "--min-time", "1ms"});
    for (const auto& point : report.at("points")) {
        EXPECT_GE(point.at("build_ms"), 400);
        EXPECT_LT(point.at("load_ms"), point.at("build_ms"));
        EXPECT_EQ(point.at("card"), "Mock card");
        EXPECT_EQ(point.at("precision"), "fp32");
        EXPECT_EQ(point.at("verified"), true);
        EXPECT_GT(point.at("memory_bytes"), 0);
    }
    // The trials found the sweep's engines.
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path() / "engines"), {}), 2);
}

TEST_F(TensorRt, ThePrecisionThatIsRecordedIsTheOneInForce) {
    EXPECT_EQ(reportOf(planning("sample:digits")).at("precision"), "fp32");
    EXPECT_EQ(lastSession().at("TensorRT").at("trt_fp16_enable"), "0");
    EXPECT_EQ(lastSession().at("CUDA").at("use_tf32"), "0");
    EXPECT_EQ(
        reportOf(planning("sample:digits", {"--backend-option", "precision=fp16"})).at("precision"),
        "fp16");
    EXPECT_EQ(lastSession().at("TensorRT").at("trt_fp16_enable"), "1");
    expectRefusal(planning("sample:digits", {"--backend-option", "trt_fp16_enable=1"}), 1,
                  "the option precision");

    const ScopedVariable forbidden("NVIDIA_TF32_OVERRIDE", "0");
    const Outcome outcome =
        runCli(planning("sample:digits", {"--backend-option", "precision=tf32", "--json"}));
    EXPECT_EQ(outcome.json().at("precision"), "fp32");
    EXPECT_THAT(outcome.err, HasSubstr("fp32 and not tf32"));
}

TEST_F(TensorRt, Fp32IsRefusedWhereTf32CannotBeKeptOut) {
    // This leaves the variable unset, as in a program that uses the library.
    expectRefusal({"sweep", "sample:digits", "--backend", "tensorrt fp32", "--batches", "1",
                   "--backend-option", "precision=fp16"},
                  1, "starts with NVIDIA_TF32_OVERRIDE=0");

    const ScopedVariable allowed("NVIDIA_TF32_OVERRIDE", "1");
    expectRefusal(planning("sample:digits"), 1, "starts with NVIDIA_TF32_OVERRIDE=0");
    EXPECT_EQ(
        reportOf(planning("sample:digits", {"--backend-option", "precision=tf32"})).at("precision"),
        "tf32");
}

TEST_F(TensorRt, ItsReasonsReachTheUser) {
    const ScopedVariable says("MOCK_SAYS", "no tactic fits");
    const Outcome planned = runCli(planning("sample:digits"));
    EXPECT_EQ(planned.status, 0);
    EXPECT_THAT(planned.err, HasSubstr("log says: no tactic fits\n"));
    EXPECT_EQ(planned.err.find("no tactic"), planned.err.rfind("no tactic"));

    const ScopedVariable failingBuild("MOCK_FAILS", "build");
    expectRefusal(planning("sample:digits"), 1, "failed to build\n  no tactic fits");
    const ScopedVariable failingRun("MOCK_FAILS", "run");
    expectRefusal({"profile", "sample:digits", "--backend", "tensorrt"}, 1,
                  "failed to run; no tactic fits");
}

TEST_F(TensorRt, NodesThatItLeavesAreListedAsFallbacks) {
    const Arguments plan = planning(cliData("two_inputs.onnx"), {"--dim", "length=3"});
    EXPECT_THAT(reportOf(plan).at("fallbacks"), testing::IsEmpty());

    const ScopedVariable refused("MOCK_REFUSED_OP", "Add");
    const auto fallbacks = reportOf(plan).at("fallbacks");
    ASSERT_EQ(fallbacks.size(), 1U);
    EXPECT_EQ(fallbacks[0].at("node"), "add");
    EXPECT_EQ(fallbacks[0].at("op"), "Add");
    EXPECT_EQ(fallbacks[0].at("backend"), "CUDAExecutionProvider");
    EXPECT_THAT(runCli(plan).err, HasSubstr("from tensorrt to CUDAExecutionProvider for add"));

    const ScopedVariable older("MOCK_VERSION", "1.23.2");
    EXPECT_THAT(reportOf(plan).at("fallbacks"), testing::IsEmpty());
}

TEST_F(TensorRt, AModelThatItTakesNothingOfIsRefused) {
    const ScopedVariable nothing("MOCK_TAKES_NOTHING", "1");
    expectRefusal(planning("sample:digits"), 1, "TensorRT takes no node");
    const ScopedVariable says("MOCK_SAYS", "no importer for Conv");
    expectRefusal(planning("sample:digits"), 1, "\n  no importer for Conv");
}

} // namespace
} // namespace arenascope::test
