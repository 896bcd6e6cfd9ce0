#include "tests/app/cli/external_data.h"
#include "tests/app/cli/process.h"
#include "tests/support/scoped_variable.h"

#include <fstream>

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// It has only the CPU provider.
std::filesystem::path bundledOnnxRuntime() {
    return std::filesystem::path(ARENASCOPE_CLI).parent_path().parent_path() /
           "lib/arenascope/libonnxruntime.so";
}

TEST(TensorRtMissing, IsRefusedRatherThanTimedOnTheCpu) {
    if (!exists(bundledOnnxRuntime()))
        GTEST_SKIP() << "ONNX Runtime is missing";
    const ScopedVariable library("ARENASCOPE_ONNXRUNTIME", bundledOnnxRuntime());
    const std::string reason = reportOf({"--version"}).at("unusable_backends").at("tensorrt");
    EXPECT_THAT(reason, HasSubstr("has no provider TensorRT"));
    expectRefusal({"plan", "sample:digits", "--backend", "tensorrt"}, 1, reason);
    expectRefusal({"sweep", "sample:digits", "--backend", "tensorrt", "--batches", "1"}, 1, reason);
}

class TensorRt : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(bundledOnnxRuntime()))
            GTEST_SKIP() << "ONNX Runtime is missing";
    }

    static Arguments planning(const std::string& model, Arguments flags = {}) {
        flags.insert(flags.begin(), {"plan", model, "--backend", "tensorrt"});
        return flags;
    }
    static bool builds(const std::string& model, const Arguments& flags = {}) {
        return reportOf(planning(model, flags)).at("build_ms") > 0;
    }

    /// How the providers were set up for the newest session.
    nlohmann::json lastSession() const {
        std::ifstream log(folder.path() / "log");
        std::string last;
        for (std::string line; std::getline(log, line);)
            last = line;
        return nlohmann::json::parse(last);
    }
    std::string profile(const std::string& end) const {
        return lastSession().at("TensorRT").at("trt_profile_" + end + "_shapes");
    }

    TemporaryFolder folder;

private:
    ScopedVariable library_{"ARENASCOPE_ONNXRUNTIME", ARENASCOPE_MOCK_ONNXRUNTIME};
    ScopedVariable real_{"MOCK_REAL_LIBRARY", bundledOnnxRuntime()};
    ScopedVariable log_{"MOCK_LOG", folder.path() / "log"};
    ScopedVariable cache_{"ARENASCOPE_ENGINE_CACHE", folder.path() / "engines"};
    ScopedVariable tf32_{"NVIDIA_TF32_OVERRIDE", std::nullopt};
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
    reportOf(planning(cliData("two_inputs.onnx"), {"--max-batch", "12", "--max-dim", "length=9"}));
    EXPECT_EQ(profile("min"), "a:1x1,b=c:1x1");
    EXPECT_EQ(profile("opt"), "a:12x9,b=c:12x9");
    EXPECT_EQ(profile("max"), "a:12x9,b=c:12x9");

    reportOf(planning(cliData("fixed_batch.onnx"), {"--max-batch", "6"}));
    EXPECT_THAT(profile("min"), testing::EndsWith(":1x3x8x8"));
    EXPECT_THAT(profile("max"), testing::EndsWith(":6x3x8x8"));
}

TEST_F(TensorRt, ProfilesCoverWhatASplitGraphPassesOn) {
    const Arguments plan =
        planning(cliData("two_inputs.onnx"), {"--max-batch", "4", "--dim", "length=3"});
    const ScopedVariable known("MOCK_SPLIT_AT", "sum");
    reportOf(plan);
    EXPECT_THAT(profile("min"), HasSubstr("sum:1x3"));
    EXPECT_THAT(profile("max"), HasSubstr("sum:4x3"));

    const ScopedVariable unknown("MOCK_SPLIT_AT", "fused_7");
    expectRefusal(plan, 1, "the sizes of fused_7");
}

TEST_F(TensorRt, EnginesAreCachedByModelCardAndVersions) {
    const std::string model = folder.write("model.onnx", readFile(cliData("fixed_batch.onnx")));
    EXPECT_TRUE(builds(model));
    EXPECT_FALSE(builds(model));
    EXPECT_FALSE(builds(cliData("fixed_batch.onnx")));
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
    std::ofstream(engines / "mock.engine") << "wh";
    EXPECT_TRUE(builds("sample:digits"));
    EXPECT_FALSE(builds("sample:digits"));
}

TEST_F(TensorRt, ACacheThatCannotBeWrittenIsNamed) {
    const ScopedVariable cache("ARENASCOPE_ENGINE_CACHE", folder.write("file", ""));
    expectRefusal(planning("sample:digits"), 1, "engines cannot be kept in");
}

TEST_F(TensorRt, ASweepBuildsOnceAndReportsThatApart) {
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
    // The trials found the sweep's engine.
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path() / "engines"), {}), 1);
    EXPECT_THAT(profile("max"), testing::EndsWith(":5x1x16x16"));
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

    const ScopedVariable allowed("NVIDIA_TF32_OVERRIDE", "1");
    const Outcome outcome = runCli(planning("sample:digits", {"--json"}));
    EXPECT_EQ(outcome.json().at("precision"), "tf32");
    EXPECT_THAT(outcome.err, HasSubstr("tf32 and not fp32"));
}

TEST_F(TensorRt, AModelThatItTakesNothingOfIsRefused) {
    const ScopedVariable nothing("MOCK_TAKES_NOTHING", "1");
    expectRefusal(planning("sample:digits"), 1, "TensorRT takes no node");
}

} // namespace
} // namespace arenascope::test
