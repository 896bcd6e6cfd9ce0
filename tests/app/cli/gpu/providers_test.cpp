#include "tests/app/cli/gpu/with_mock_providers.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Providers : public WithMockProviders {
protected:
    static Arguments with(const Arguments& options,
                          Arguments command = {"plan", "sample:digits", "--backend",
                                               "onnxruntime"}) {
        for (const std::string& option : options)
            command.push_back("--backend-option=" + option);
        return command;
    }
    static nlohmann::json precisionWith(const Arguments& options) {
        return reportOf(with(options)).at("precision");
    }
};

TEST_F(Providers, AreAppendedUnderNamesThatTheLibraryTakes) {
    for (const auto& [given, appended] :
         {std::pair{"webgpu", "WebGpuExecutionProvider"},
          {"NvTensorRtRtx", "NvTensorRTRTXExecutionProvider"},
          {"XnnpackExecutionProvider", "XnnpackExecutionProvider"}}) {
        reportOf(with({std::string("provider=") + given}));
        EXPECT_THAT(lastSession().at("providers"), ElementsAre(appended));
    }
    const ScopedVariable older("MOCK_VERSION", "1.21.0");
    reportOf(with({"provider=Xnnpack"}));
    EXPECT_THAT(lastSession().at("providers"), ElementsAre("XNNPACK"));
}

TEST_F(Providers, GraphCaptureIsRefused) {
    for (const Arguments& options :
         {Arguments{"provider=CUDA", "provider.enable_cuda_graph=1"},
          {"provider=CUDA", "provider.enable_cuda_graph=True"},
          {"provider=TensorRT", "provider.trt_cuda_graph_enable=true"},
          {"provider=WebGpu", "provider.enableGraphCapture=1"},
          {"provider=WebGpu", "ep.webgpuexecutionprovider.enableGraphCapture=1"},
          {"provider.enable_hip_graph=1"},
          {"ep.dml.enable_graph_capture=1"}})
        expectRefusal(with(options), 1, "would replay its first run");
    expectRefusal(
        with({"trt_cuda_graph_enable=1"}, {"plan", "sample:digits", "--backend", "tensorrt"}), 1,
        "trt_cuda_graph_enable cannot be turned on");

    // The second is an option of our own back end.
    reportOf(with({"provider=CUDA", "provider.enable_cuda_graph=0", "cuda_graphs=true"}));
    EXPECT_EQ(lastSession().at("CUDA").at("enable_cuda_graph"), "0");
}

TEST_F(Providers, CudaIsStrictUnlessTf32IsAskedFor) {
    const auto usesTf32 = [&] { return lastSession().at("CUDA").value("use_tf32", "1") == "1"; };
    EXPECT_EQ(precisionWith({"provider=cuda"}), "fp32");
    EXPECT_FALSE(usesTf32());
    for (const char* option : {"precision=tf32", "provider.use_tf32=1"}) {
        EXPECT_EQ(precisionWith({"provider=CUDA", option}), "tf32");
        EXPECT_TRUE(usesTf32());
    }
    EXPECT_EQ(precisionWith({"precision=tf32"}), nullptr);

    const ScopedVariable forbidden("NVIDIA_TF32_OVERRIDE", "0");
    EXPECT_EQ(precisionWith({"provider=CUDA", "precision=tf32"}), "fp32");
    EXPECT_THAT(runCli(with({"provider=CUDA", "precision=tf32"})).err,
                HasSubstr("fp32 and not tf32"));
}

TEST_F(Providers, VerifyAllowsForTheirPrecision) {
    const Arguments verify{"verify", "sample:digits", "--backend", "cpu-plain,onnxruntime"};
    const auto strict = reportOf(with({"provider=CUDA"}, verify));
    const auto loose = reportOf(with({"provider=CUDA", "precision=tf32"}, verify));
    EXPECT_EQ(loose.at("precisions").at(1), "tf32");
    EXPECT_GT(loose.at("tolerance"), strict.at("tolerance"));
}

TEST_F(Providers, TensorRtTakesThePrecisionToo) {
    EXPECT_EQ(precisionWith({"provider=TensorRT"}), "fp32");
    EXPECT_EQ(precisionWith({"provider=TensorRT", "precision=tf32"}), "tf32");
    for (const char* option : {"precision=fp16", "provider.trt_fp16_enable=1"}) {
        EXPECT_EQ(precisionWith({"provider=TensorRT", option}), "fp16");
        EXPECT_EQ(lastSession().at("TensorRT").at("trt_fp16_enable"), "1");
    }
}

TEST_F(Providers, TakeTheCardFromEitherOption) {
    for (const char* option : {"device=1", "provider.device_id=1"}) {
        reportOf(with({"provider=CUDA", option}));
        EXPECT_EQ(lastSession().at("CUDA").at("device_id"), "1");
    }
}

TEST_F(Providers, WhatTheyCannotHonourIsRefused) {
    expectRefusal(with({"provider=CUDA", "precision=fp16"}), 1, "give it a float16 model");
    expectRefusal(with({"provider=CUDA", "precision=bf16"}), 1, "only cpu and openvino have bf16");
    expectRefusal(with({"provider=NvTensorRTRTX", "precision=fp32"}), 1,
                  "no option for the precision");
    expectRefusal(with({"provider=CUDA", "precision=fp32", "provider.use_tf32=1"}), 1,
                  "provider.use_tf32=1 contradicts precision=fp32");
    expectRefusal(with({"provider=CUDA", "device=1", "provider.device_id=0"}), 1,
                  "provider.device_id=0 contradicts device=1");

    // That must not stop another back end, which is given the same options.
    EXPECT_EQ(reportOf(with({"provider=CUDA", "precision=fp16"},
                            {"plan", "sample:digits", "--backend", "tensorrt"}))
                  .at("precision"),
              "fp16");
}

TEST_F(Providers, NodesThatGoToTheCpuAreFallbacks) {
    const ScopedVariable refused("MOCK_REFUSED_OP", "Neg");
    Arguments plan =
        with({"provider=CUDA"}, {"plan", cliData("negation.onnx"), "--backend", "onnxruntime"});
    const auto fallbacks = reportOf(plan).at("fallbacks");
    ASSERT_EQ(fallbacks.size(), 1U);
    EXPECT_EQ(fallbacks[0].at("node"), "negate");
    EXPECT_EQ(fallbacks[0].at("backend"), "CPUExecutionProvider");
    EXPECT_FALSE(lastSession().at("config").contains("session.disable_cpu_ep_fallback"));

    plan.emplace_back("--no-fallback");
    runCli(plan);
    EXPECT_EQ(lastSession().at("config").at("session.disable_cpu_ep_fallback"), "1");
}

} // namespace
} // namespace arenascope::test
