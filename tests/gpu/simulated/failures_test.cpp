#include "tests/gpu/simulated/simulated.h"

#include <cstring>

namespace arenascope::test {
namespace {

using namespace testing;
using stand_in::Fault;
using Failures = Simulated;

TEST_F(Failures, EachAllocationInTurnLeaksNothing) {
    Index spared = 0;
    for (;; ++spared) {
        stand_in::reset();
        stand_in::failAllocation(spared);
        const std::string error = errorOf(load());
        ASSERT_EQ(stand_in::liveObjects(), 0) << "allocation " << spared << ": " << error;
        ASSERT_THAT(stand_in::takeViolations(), IsEmpty()) << "allocation " << spared;
        if (stand_in::failurePending())
            break;
        EXPECT_THAT(error, HasSubstr("out of memory")) << "allocation " << spared;
    }
    EXPECT_GT(spared, 30);
}

TEST_F(Failures, EachCallOfALoadInTurnLeaksNothing) {
    options.maxBatch = 1;
    for (const Fault fault : {Fault::Internal, Fault::NotSupported, Fault::IllegalAddress}) {
        Index spared = 0;
        do {
            stand_in::reset();
            stand_in::failCall("", fault, spared++);
            const std::string error = errorOf(load());
            // A fusion that is declined only while it is captured leaves the plain call
            // unrehearsed.
            ASSERT_THAT(stand_in::takeViolations(), Each(HasSubstr(": a library's first sight")))
                << error;
            // Nothing can be freed in a spoiled context.
            if (fault != Fault::IllegalAddress) {
                ASSERT_EQ(stand_in::liveObjects(), 0) << error;
            }
        } while (!stand_in::failurePending());
        EXPECT_GT(spared, 100);
    }
}

TEST_F(Failures, EachCallOfARunInTurnIsReportedAndTheNextRunIsRight) {
    for (const char* graphs : {"true", "false"}) {
        options.backendOptions = {{"cuda_graphs", graphs}};
        Loaded card = expectAsOnCpu(model, {{2}, 1e-5, {.backendOptions = options.backendOptions}});
        const Tensor expected = must(Tensor::copyOf(card.bindings.outputs()[0]));
        Index spared = 0;
        for (;; ++spared) {
            stand_in::failCall("", Fault::Internal, spared);
            const RunStatus status = card.bindings.runOn(*card.executor);
            if (stand_in::failurePending())
                break;
            EXPECT_THAT(errorOf(status), HasSubstr("failed")) << "call " << spared;
            std::memset(card.bindings.outputs()[0].raw(), 0, expected.bytes());
            EXPECT_EQ(relativeError(card.run()[0], expected), 0) << "call " << spared;
        }
        EXPECT_GT(spared, 10);
        stand_in::failCall("none", Fault::Internal);
    }
}

TEST_F(Failures, AFullCardNamesABatchThatFits) {
    ModelWriter m;
    model = m.finish({m.node("Softmax", {m.node("Exp", {m.input("x", {"N", 65'536})})})});
    stand_in::reset({.cardBytes = std::size_t{16} << 20});
    options.maxBatch = 64;
    const std::string error = errorOf(load());
    EXPECT_THAT(error, ContainsRegex("needs [0-9.]+ MiB at batch 64, and 16.0 MiB is free"));
    EXPECT_EQ(stand_in::bytesOnCard(), 0);

    const std::string_view advice = "a batch of about ";
    ASSERT_THAT(error, HasSubstr(advice));
    const Index fitting = std::stoi(error.substr(error.find(advice) + advice.size()));
    options.maxBatch = fitting;
    EXPECT_EQ(errorOf(load()), "(no error)");
    options.maxBatch = fitting + 2;
    EXPECT_THAT(errorOf(load()), HasSubstr("out of memory"));
}

TEST_F(Failures, WeightsThatDoNotFitAreNamed) {
    ModelWriter m;
    model = m.finish({m.node("MatMul", {m.input("x", {"N", 1024}), m.weight({1024, 1024})})});
    stand_in::reset({.cardBytes = std::size_t{1} << 20});
    EXPECT_THAT(errorOf(load()), HasSubstr("the weights need 4.0 MiB at any batch"));
}

TEST_F(Failures, ASpoiledContextLeavesTheCpuWorking) {
    {
        Loaded card(model, options);
        stand_in::failCall("cudaGraphLaunch", Fault::IllegalAddress);
        for (int run = 0; run < 2; ++run)
            EXPECT_THAT(errorOf(card.bindings.runOn(*card.executor)), HasSubstr("illegal"));
    }
    EXPECT_THAT(errorOf(load()), HasSubstr("until the program is restarted"));
    EXPECT_THAT(usableBackends(), Not(Contains("cuda")));

    options.backend = "cpu";
    EXPECT_EQ(toText(Loaded(model, options).run(2)[0].shape), "2×5");
    stand_in::reset();
}

TEST_F(Failures, AnUnfitMachineIsGivenItsReason) {
    for (const auto& [machine, reason] : std::vector<std::pair<stand_in::Machine, std::string>>{
             {{.driver = 0}, "no NVIDIA driver is installed"},
             {{.driver = 11'080}, "too old: it runs CUDA 11.8"},
             {{.cudnnsRuntime = 11'080}, "was built for CUDA 11.8, and this build needs one for"},
             {{.cards = 0}, "finds no card"},
             {{.capability = 70}, "compute capability 7.0, and 7.5 or more is needed"}}) {
        stand_in::reset(machine);
        EXPECT_THAT(errorOf(load()), HasSubstr(reason));
        EXPECT_THAT(unusableBackends().at("cuda").text(), HasSubstr(reason));
    }
}

TEST_F(Failures, OptionsThatTheMachineCannotMeetAreRefused) {
    stand_in::reset({.capability = 75});
    options.backendOptions = {{"precision", "tf32"}};
    EXPECT_THAT(errorOf(load()), HasSubstr("has no TF32"));
    options.backendOptions = {{"device", "1"}};
    EXPECT_THAT(errorOf(load()), HasSubstr("there is no card 1"));
    options.backendOptions = {{"precision", "int8"}};
    EXPECT_THAT(errorOf(load()), HasSubstr("fp16"));
}

TEST_F(Failures, StepsThatCannotBeCapturedAreLaunchedOneByOneWithAWarning) {
    EXPECT_THAT(must(load())->warnings(), IsEmpty());
    stand_in::failCall("cudaStreamEndCapture", Fault::Internal);
    const Loaded card = expectAsOnCpu(model, {{1, 2}});
    EXPECT_EQ(card.executor->deviceRecordings(), 1);
    EXPECT_THAT(card.executor->warnings(),
                ElementsAre(Property(&Message::text, HasSubstr("cudaStreamEndCapture failed"))));
}

TEST_F(Failures, ATailThatALibraryDeclinesIsDoneApart) {
    ModelWriter m;
    const auto image =
        m.node("Conv", {m.input("x", {"N", 2, 4, 4}), m.weight({3, 2, 3, 3}), m.weight({3})});
    const auto dense =
        m.node("Gemm", {m.node("Flatten", {image}), m.weight({12, 4}), m.weight({4})});
    stand_in::reset({.fuses = false});
    EXPECT_THAT(expectAsOnCpu(m.finish({dense}), {{1, 2}}).kernels(),
                Not(Contains(HasSubstr("direct"))));
}

TEST_F(Failures, ConvolutionsThatCudnnDeclinesRunOnOurKernelWithANotice) {
    stand_in::reset({.convolves = false});
    ModelWriter m;
    const auto first =
        m.node("Conv", {m.input("x", {"N", 3, 6, 5}), m.weight({4, 3, 3, 2}), m.weight({4})});
    const auto second =
        m.node("Conv", {m.node("Relu", {first}), m.weight({6, 2, 2, 2})}, {{"group", Index{2}}});
    model = m.finish(
        {m.node("ConvTranspose", {second, m.weight({6, 2, 3, 3})}, {{"group", Index{2}}})});
    for (const char* precision : {"fp32", "tf32"}) {
        const Loaded card =
            expectAsOnCpu(model, {{2}, 1e-5, {.backendOptions = {{"precision", precision}}}});
        EXPECT_THAT(card.kernels(), Contains("CUDA direct convolution").Times(3));
        EXPECT_THAT(card.program->notices,
                    Contains(Property(&Message::text, HasSubstr("cuDNN declines"))));
    }
}

} // namespace
} // namespace arenascope::test
