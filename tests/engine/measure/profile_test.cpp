#include "engine/compile/backend_list.h"
#include "engine/core/random.h"
#include "engine/measure/profile.h"
#include "engine/measure/step_timer.h"
#include "engine/tables/json_text.h"
#include "tests/engine/measure/digits.h"

#include <cmath>

namespace arenascope {
namespace {

using testing::ElementsAre;

TEST(StepTimes, APauseInEveryRunChangesNoStep) {
    std::vector<std::vector<double>> runs(10, {1, 2, 3, 4, 5});
    for (std::size_t i = 0; i < runs.size(); ++i)
        runs[i][i % 5] += 40;
    const StepTimes times = StepTimes::of(runs);
    EXPECT_THAT(times.medianMs, ElementsAre(1, 2, 3, 4, 5));
    EXPECT_EQ(times.spread(), 0);
}

TEST(StepTimes, TheSpreadIsThatOfTheQuartiles) {
    const StepTimes times =
        StepTimes::of(std::vector<std::vector<double>>{{12}, {1}, {8}, {99}, {10}});
    EXPECT_THAT(times.lowMs, ElementsAre(8));
    EXPECT_THAT(times.highMs, ElementsAre(12));
    EXPECT_DOUBLE_EQ(times.spread(), 0.2);
}

TEST(StepTimes, AProfileGoesOnUntilItHasEnoughRuns) {
    const auto runsAt = [](double ms) {
        return test::must(profile(test::digits(), {}, {.clock = test::steppingClock(ms)})).runs;
    };
    EXPECT_EQ(runsAt(10), 50);
    EXPECT_EQ(runsAt(100), 41);
    EXPECT_EQ(runsAt(10'000), 5);
}

TEST(StepTimes, TheWindowsRunTakesSeveral) {
    const auto program = test::must(compile(test::digits(), {.threads = 1}));
    const RunTimes times = test::must(StepTimer().run(program, 1, {}));
    EXPECT_GE(times.steps.runs, 5);
    EXPECT_EQ(times.steps.medianMs.size(), program->steps.size());
}

TEST(OnnxRuntimeProfile, AddsUpToItsRunAndCountsABodyOnce) {
    Json events = Json::array();
    const auto add = [&](const std::string& name, int start, int length) {
        events.push_back({{"name", name}, {"ts", start}, {"dur", length}});
    };
    for (const int start : {0, 1000, 2000}) {
        add("conv_kernel_time", start, start == 0 ? 600 : 100);
        add("inside_kernel_time", start + 610, 280);
        add("loop_kernel_time", start + 600, 300);
        add("model_run", start, 950);
    }
    const auto runs =
        test::must(backendRegistry().find("onnxruntime")->profiler->read(events.dump()));
    const std::vector<StepProfile> steps = stepsOfRuns(runs, {.runMs = 0.2, .runs = 2});
    ASSERT_EQ(steps.size(), 2);
    EXPECT_DOUBLE_EQ(steps[0].ms, 0.05);
    EXPECT_EQ(steps[1].name, "loop");
    EXPECT_DOUBLE_EQ(steps[1].ms, 0.15);
    EXPECT_THAT(stepsOfRuns(runs, {.runMs = 0.2, .runs = 5}), testing::IsEmpty());
}

TEST(Trace, EachStepStartsWhereTheLastEndsInWholeNanoseconds) {
    Random random(1);
    Profile profile{.steps = std::vector<StepProfile>(200)};
    for (StepProfile& step : profile.steps)
        step.ms = std::exp(random.uniform(-11, 5));
    const Json events = Json::parse(traceOf({&profile, 1})).at("traceEvents");
    for (const bool truncates : {false, true}) {
        const auto nanoseconds = [&](double microseconds) {
            return truncates ? std::trunc(1000 * microseconds) : std::round(1000 * microseconds);
        };
        double end = 0;
        for (std::size_t i = 1; i < events.size(); ++i) {
            ASSERT_EQ(nanoseconds(events[i].at("ts")), end) << i;
            end += nanoseconds(events[i].at("dur"));
        }
        EXPECT_NEAR(end / 1e6, profile.stepsMs(), 0.01);
    }
}

} // namespace
} // namespace arenascope
