#include "engine/compile/run_once.h"
#include "engine/core/stop_scope.h"
#include "engine/execute/bindings.h"
#include "tests/limits/capped.h"
#include "tests/limits/loop_models.h"
#include "tests/support/results.h"

#include <unistd.h>

#include <csignal>
#include <thread>

namespace arenascope::test {
namespace {

using testing::HasSubstr;

/// Requests a stop once the work is under way, and ends the test program if that goes unheeded.
class LateStop {
public:
    LateStop() { alarm(60); }
    LateStop(const LateStop&) = delete;
    LateStop& operator=(const LateStop&) = delete;
    ~LateStop() { alarm(0); }

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread stopper_{[this] {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        source_.request_stop();
    }};
};

bool hasOnnxRuntime() {
    return !unusableBackends().contains("onnxruntime");
}

TEST(EndlessLoop, CompilesAndIsStoppedWhileItRuns) {
    for (const std::string backend : {"cpu", "cpu-plain", "onnxruntime"}) {
        if (unusableBackends().contains(backend))
            continue;
        for (const LoopForm& form : std::vector<LoopForm>{
                 {}, {.depth = 3}, {.op = ""}, {.op = "Identity"}, {.start = "zeros"}}) {
            if (backend == "onnxruntime" && form.op.empty())
                continue; // It heeds a stop only before a node.
            SCOPED_TRACE(backend + ' ' + toText(form.depth) + ' ' + form.op + ' ' + form.start);
            const auto program = must(compile(loopModel(form), {.backend = backend}));
            const auto executor = must(Executor::create(program));
            Bindings bindings = must(Bindings::create(program));
            const LateStop stop;
            EXPECT_THAT(errorOf(bindings.runOn(*executor, {stop.token()})), HasSubstr("cancelled"));
        }
    }
}

TEST(EndlessLoop, IsStoppedInASingleRun) {
    const LateStop stop;
    const StopScope scope(stop.token());
    EXPECT_THAT(errorOf(runOnce(loopModel(), {{"x", randomTensor({1, 1, 8, 8})}})),
                HasSubstr("cancelled"));
}

TEST(EndlessLoop, IsStoppedWhileARewrittenBatchIsChecked) {
    const LateStop stop;
    EXPECT_THAT(errorOf(compile(loopModel({.start = "zeros"}), {.maxBatch = 4}, {stop.token()})),
                HasSubstr("cancelled"));
}

TEST(EndlessLoop, IsStoppedWhileItsShapesAreTried) {
    if (!hasOnnxRuntime())
        GTEST_SKIP() << "needs ONNX Runtime";
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        const LateStop stop;
        EXPECT_THAT(errorOf(compile(foreignLoopModel(), {.backend = backend}, {stop.token()})),
                    HasSubstr("cancelled"));
    }
}

TEST(StopScope, EndsWithItsBlock) {
    std::stop_source source;
    source.request_stop();
    EXPECT_THAT(errorOf(compile(loopModel(), {}, {source.get_token()})), HasSubstr("cancelled"));
    EXPECT_TRUE(compile(loopModel()));
}

using CtrlC = Capped;

TEST_F(CtrlC, EndsEachCommandThatRunsAnEndlessLoop) {
    const std::string model = save("loop.onnx", *loopModel({.depth = 2}));
    const std::string input = saveArray("x.npy", {1, 1, 8, 8});
    for (const Arguments& command :
         std::vector<Arguments>{{"run", model, input, "--output-dir", path("out")},
                                {"sweep", model, "--batches", "1"},
                                {"replay", model, "--batches", "1"},
                                {"profile", model},
                                {"trial", model},
                                {"verify", model}}) {
        const Outcome outcome = interruptWhenBusy(command, 0.3);
        EXPECT_EQ(outcome.status, 128 + SIGINT) << command[0] << ": " << outcome.err;
    }
}

TEST_F(CtrlC, EndsEachCommandThatTriesAnEndlessLoopWhileLoading) {
    if (!hasOnnxRuntime())
        GTEST_SKIP() << "needs ONNX Runtime";
    const std::string model = save("loop.onnx", *foreignLoopModel());
    for (const Arguments& command : std::vector<Arguments>{{"plan", model},
                                                           {"sweep", model, "--batches", "1"},
                                                           {"replay", model, "--batches", "1"}}) {
        const Outcome outcome = interruptWhenBusy(command, 0.6);
        EXPECT_EQ(outcome.status, 128 + SIGINT) << command[0] << ": " << outcome.err;
    }
}

} // namespace
} // namespace arenascope::test
