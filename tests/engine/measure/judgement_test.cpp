#include "engine/measure/advice.h"
#include "engine/measure/regression.h"

#include <gmock/gmock.h>

#include <random>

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
    for (std::size_t i = 0; point.samplesMs.size() < 65; ++i) // Enough for a p90.
        point.samplesMs.push_back(double{point.samplesMs[i]});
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
    return described(found.points.back().verdict).text() + (found.fail() ? "!" : "");
}

TEST(Regression, ABaselineWithNoPrecisionPairsWithFp32AndNotWithBf16) {
    const SweepPoint before = pointAt("cpu", 1, 10);
    SweepPoint after = pointAt("cpu", 1, 20);
    const std::string ofAPair = verdictOn(before, after);
    after.setting.precision = Precision::Float32;
    EXPECT_EQ(verdictOn(before, after), ofAPair);
    after.setting.precision = Precision::BFloat16;
    EXPECT_NE(verdictOn(before, after), ofAPair);
}

TEST(Advice, NamesTheFastestWithinTheBudgetAndEachBackEndsBest) {
    const std::vector points{pointAt("cpu", 1, 10), pointAt("cpu", 2, 16), pointAt("cpu", 8, 40),
                             pointAt("peer", 2, 19)};
    EXPECT_EQ(answerTo(points, {.latencyMs = 20}),
              "Within the budget, batch 2 (cpu, 2 threads) is fastest: 125 items/s, at 16 ms a "
              "batch.\nIt meets the budget: p90 is at most 16 ms.\nAnother back end's best is "
              "batch 2 (peer, 2 threads): 105 items/s, at 19 "
              "ms.\n");
    EXPECT_EQ(advise(points).best, &points[2]);
    EXPECT_EQ(advise(points, {.memoryBytes = 1500}).best, points.data());
    EXPECT_EQ(answerTo(points, {.latencyMs = 9}),
              "No setting meets the budget.\nThe nearest is batch 1 (cpu, 2 threads): p90 is at "
              "least 10 ms.\n");
}

TEST(Advice, PassesNoSettingThatMayMissTheBudget) {
    std::vector points{pointAt("cpu", 1, 10), pointAt("cpu", 4, 15)};
    std::fill_n(points[1].samplesMs.begin(), 5, 30); // Its plain p90 stays at 15 ms.
    points[1].summarize();
    EXPECT_EQ(advise(points, {.latencyMs = 20}).best, points.data());
    EXPECT_THAT(
        answerTo(points, {.latencyMs = 20}),
        testing::HasSubstr("Batch 4 (cpu, 2 threads) is undecided: p90 is between 15 and 30"));

    points[0].samplesMs.resize(5);
    points[0].summarize();
    EXPECT_EQ(answerTo(std::span(points).first(1), {.latencyMs = 20}),
              "No setting is known to meet the budget.\nBatch 1 (cpu, 2 threads) is undecided: p90 "
              "needs 64 samples, and has 5.\n");
}

TEST(Advice, ABudgetForP99SeesWhatOneForP90Forgives) {
    std::vector points{pointAt("cpu", 1, 10)};
    const Budget p99{.latencyMs = 20, .percentile = 99};
    EXPECT_THAT(answerTo(points, p99), testing::HasSubstr("p99 needs 662 samples"));
    points[0].samplesMs.resize(1000, 10);
    std::fill_n(points[0].samplesMs.begin(), 30, 50);
    points[0].summarize();
    EXPECT_EQ(advise(points, {.latencyMs = 20}).best, points.data());
    EXPECT_THAT(answerTo(points, p99), testing::HasSubstr("p99 is at least 50 ms"));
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
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 11.5, 0.4)), "inconclusive!");
    EXPECT_EQ(verdictOn(old, pointAt("cpu", 1, 10.4, 0.4)), "inconclusive");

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

TEST(Regression, TakesNoTwoUnnamedProcessorsForOne) {
    const Machine arm{.processor = "aarch64", .cores = 4, .system = "Linux 6.1.0 aarch64"};
    SweepPoint slower = pointAt("cpu", 1, 20);
    for (Trial& trial : slower.trials)
        trial.yardstickMs = {2};
    const Regressions found =
        findRegressions({.machine = arm, .points = {pointAt("cpu", 1, 10)}},
                        {.machine = arm, .points = {slower}}, Metric::Latency, 0.05);
    EXPECT_THAT(found.notes.at(0).text(), testing::StartsWith("the machines may differ"));
    EXPECT_NEAR(found.points.at(0).growth.value(), 1, 1e-9);
}

TEST(Regression, SaysWhenTheNoiseIsTooMuchForTheLimit) {
    const auto notesAt = [](double spread) {
        const SweepResult result{.points = {pointAt("cpu", 1, 10, spread)}};
        return findRegressions(result, result, Metric::Latency, 0.05).notes;
    };
    EXPECT_THAT(notesAt(0.01), testing::IsEmpty());
    EXPECT_THAT(notesAt(0.2).at(0).text(), testing::HasSubstr("too noisy"));
}

/// Four points with the trials that `sweep --output` takes. The machine's speed differs between
/// sweeps and between trials, and besides the model and the yardstick are each off by `noise`.
SweepResult simulatedSweep(double ms, double noise, std::mt19937& random) {
    std::normal_distribution<double> normal;
    const double speedOfSweep = 0.1 * normal(random);
    SweepResult result;
    for (Index batch = 1; batch <= 4; ++batch) {
        SweepPoint point{.setting = {"cpu", 2, {}, batch}, .samplesMs = {ms}};
        while (point.trials.size() < kTrialsForComparing ||
               (point.trials.size() < kMostTrialsForComparing && needsMoreTrials(point))) {
            const double speed = speedOfSweep + 0.05 * normal(random);
            const double own = noise * normal(random);
            point.trials.push_back(
                {{ms * std::exp(speed + own)}, 1, {std::exp(speed + noise * normal(random))}});
        }
        point.summarize();
        result.points.push_back(std::move(point));
    }
    return result;
}

TEST(Regression, AnUnchangedModelFailsOnceInTwentyAtMostAndASlowerOneFails) {
    constexpr int kSweeps = 40;
    constexpr int kPartners = 5;
    std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
    for (const double noise : {0.01, 0.03, 0.06}) {
        std::vector<SweepResult> sweeps(kSweeps);
        std::ranges::generate(sweeps, [&] { return simulatedSweep(10, noise, random); });
        const SweepResult slower = simulatedSweep(11.5, noise, random);
        int falseAlarms = 0;
        for (int i = 0; i < kSweeps; ++i) {
            for (int partner = i + 1; partner <= i + kPartners; ++partner)
                falseAlarms +=
                    findRegressions(sweeps[i], sweeps[partner % kSweeps], Metric::Latency, 0.05)
                        .fail();
            EXPECT_TRUE(findRegressions(sweeps[i], slower, Metric::Latency, 0.05).fail());
        }
        EXPECT_LE(falseAlarms, kSweeps * kPartners / 20) << noise;
    }
}

} // namespace
} // namespace arenascope
