#include "engine/measure/advice.h"
#include "engine/measure/regression.h"

#include <gmock/gmock.h>

namespace arenascope {
namespace {

/// Its samples and trials lie evenly within `spread` of `ms`.
SweepPoint pointAt(std::string backend, Index batch, double ms, double spread = 0.01) {
    SweepPoint point{.setting = {std::move(backend), 2, {}, batch}};
    for (const double offset : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        point.samplesMs.push_back(ms * (1 + spread * offset));
        point.trials.push_back(
            {{point.samplesMs.back()}, static_cast<std::uint64_t>(batch) * 1000, {1}});
    }
    point.summarize();
    return point;
}

std::string answerTo(std::span<const SweepPoint> points, const Budget& budget) {
    std::string text;
    for (const Message& line : explain(advise(points, budget), budget,
                                       [](double value) { return toText(std::lround(value)); }))
        text += line.text() + '\n';
    return text;
}

std::string verdictOn(const SweepPoint& before, const SweepPoint& after,
                      Metric metric = Metric::Latency) {
    const Regressions found =
        findRegressions({.points = {before}}, {.points = {after}}, metric, 0.05);
    return toText(found.points.back().verdict) + (found.fail() ? "!" : "");
}

TEST(Advice, NamesTheFastestWithinTheBudgetAndEachBackEndsBest) {
    const std::vector points{pointAt("cpu", 1, 10), pointAt("cpu", 2, 16), pointAt("cpu", 8, 40),
                             pointAt("peer", 2, 19)};
    EXPECT_EQ(answerTo(points, {.latencyMs = 20}),
              "Within the budget, batch 2 (cpu, 2 threads) is fastest: 125 items/s, at 16 ms a "
              "batch.\nAnother back end's best is batch 2 (peer, 2 threads): 105 items/s, at 19 "
              "ms.\n");
    EXPECT_EQ(advise(points).best, &points[2]);
    EXPECT_EQ(advise(points, {.memoryBytes = 1500}).best, points.data());
    EXPECT_EQ(answerTo(points, {.latencyMs = 10}), "No setting meets the budget.\n");
}

TEST(Advice, CallsATieAndLabelsALoop) {
    std::vector points{pointAt("cpu", 1, 10, 0.05), pointAt("cpu", 2, 19.5, 0.05)};
    points[1].batching = Batching::Looped;
    EXPECT_THAT(answerTo(points, {}), testing::AllOf(testing::HasSubstr("2 threads, looped)"),
                                                     testing::HasSubstr("ties with batch 1")));
}

TEST(Advice, NeverRecommendsAWrongOrFailedPoint) {
    std::vector points{pointAt("cpu", 1, 10), pointAt("cpu", 2, 10), pointAt("cpu", 3, 10)};
    points[1].verified = false;
    points[2].failure = Error();
    EXPECT_EQ(advise(points).best, points.data());
    EXPECT_EQ(advise(std::span(points).subspan(1)).best, nullptr);
}

TEST(Regression, JudgesAChangeAgainstTheNoiseBetweenProcesses) {
    const SweepPoint old = pointAt("cpu", 1, 10);
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 10.2)), "same");
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 11.5)), "worse!");
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 8)), "better");
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 11.5, 0.4)), "inconclusive");

    SweepPoint alone = pointAt("cpu", 1, 20);
    alone.trials.resize(1);
    EXPECT_EQ(verdictOn(old, alone), "too few trials!");
}

TEST(Regression, ASlowerMomentOfTheMachineIsNoRegression) {
    const auto onMachine = [](double ms, double slowness) {
        SweepPoint point = pointAt("cpu", 1, ms * slowness, 0.1);
        for (double noise = 1.002; Trial & trial : point.trials)
            trial.yardstickMs = {trial.samplesMs[0] / ms * (noise = 1 / noise)};
        return point;
    };
    EXPECT_EQ(verdictOn(onMachine(10, 1), onMachine(10, 1.3)), "same");
    EXPECT_EQ(verdictOn(onMachine(10, 1.3), onMachine(11.5, 1)), "worse!");
}

TEST(Regression, JudgesMemoryToo) {
    const SweepPoint old = pointAt("cpu", 1, 10);
    SweepPoint larger = old;
    for (Trial& trial : larger.trials)
        trial.peakBytes += 100;
    EXPECT_EQ(verdictOn(old, old, Metric::Memory), "same");
    EXPECT_EQ(verdictOn(old, larger, Metric::Memory), "worse!");
}

TEST(Regression, FailsOnWhatIsBrokenOrGone) {
    const SweepPoint old = pointAt("cpu", 1, 10);
    SweepPoint now = old;
    now.fallbacks.push_back({"node", "Det", "onnxruntime"});
    EXPECT_EQ(verdictOn(old, now), "falls back!");
    EXPECT_EQ(verdictOn(now, now), "same");
    now.verified = false;
    EXPECT_EQ(verdictOn(old, now), "wrong outputs!");
    now.failure = Error();
    EXPECT_EQ(verdictOn(old, now), "failed!");
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 2, 10)), "missing!");
    EXPECT_TRUE(findRegressions({}, {.points = {old}}, Metric::Latency, 0.05).fail());
}

TEST(Regression, SaysWhenTheMachinesDiffer) {
    const Regressions found =
        findRegressions({.machine = {"Abacus", 1}}, {.machine = {"Abacus", 4}}, Metric::Latency, 0);
    EXPECT_THAT(found.notes.at(0).text(), testing::StartsWith("the machines differ"));
}

} // namespace
} // namespace arenascope
