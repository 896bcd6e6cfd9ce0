#include "engine/measure/sampling.h"
#include "engine/measure/statistics.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

namespace arenascope {
namespace {

std::vector<double> countdownFrom(int count) {
    std::vector<double> samples(count);
    std::iota(samples.rbegin(), samples.rend(), 1);
    return samples;
}

/// Warms up and takes turns for as long as the sampler wants, on times that `next` gives.
SweepPoint sampled(double minMs, const std::function<double()>& next, const Budget& budget = {}) {
    const Sampler::Run run = [&] { return next(); };
    Sampler sampler(minMs, budget);
    SweepPoint point{.setting = {.batch = 1}, .firstMs = next()};
    EXPECT_TRUE(sampler.warmUp(run, point));
    while (sampler.wantsTurn(point))
        EXPECT_TRUE(sampler.takeTurn(run, point));
    return point;
}

std::size_t samplesTaken(double runMs, double minMs) {
    return sampled(minMs, [&] { return runMs; }).samplesMs.size();
}

/// In how many of 400 sweeps the interval holds the true median of 10 ms.
int timesCovered(double driftBetweenRounds) {
    std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
    std::normal_distribution<double> normal;
    int covered = 0;
    for (int sweep = 0; sweep < 400; ++sweep) {
        const std::vector<std::size_t> rounds(5, 40);
        std::vector<double> samples;
        for (const std::size_t size : rounds) {
            const double drift = driftBetweenRounds * normal(random);
            std::generate_n(std::back_inserter(samples), size,
                            [&] { return 10 * std::exp(drift + 0.1 * normal(random)); });
        }
        const Confidence range = medianInterval(samples, rounds);
        covered += range.low <= 10 && 10 <= range.high;
    }
    return covered;
}

TEST(Statistics, MatchesNumPysPercentiles) {
    const Latency latency = summarizeLatency(countdownFrom(1000));
    EXPECT_EQ(latency.minMs, 1);
    EXPECT_EQ(latency.medianMs, 500.5);
    EXPECT_NEAR(*latency.p90.ms, 900.1, 1e-9);
    EXPECT_NEAR(*latency.p99.ms, 990.01, 1e-9);
    EXPECT_EQ(latency.maxMs, 1000);
}

TEST(Statistics, TheMedianIgnoresAnOutlier) {
    EXPECT_EQ(summarizeLatency(std::vector{3.0, 1e9, 2.0}).medianMs, 3);
    EXPECT_EQ(summarizeLatency(std::vector{7.0}).medianMs, 7);
}

TEST(Statistics, WithholdsPercentilesWithTooFewSamples) {
    EXPECT_FALSE(summarizeLatency(countdownFrom(63)).p90.ms);
    EXPECT_TRUE(summarizeLatency(countdownFrom(64)).p90.ms);
    EXPECT_FALSE(summarizeLatency(countdownFrom(661)).p99.ms);
    EXPECT_TRUE(summarizeLatency(countdownFrom(662)).p99.ms);
}

TEST(Statistics, TheP90sUpperBoundIsMlperfsEstimate) {
    // From the summaries that MLPerf's LoadGen wrote: "Would discard 172 highest latency queries".
    for (const auto& [queries, discarded] :
         {std::pair{2048, 172}, {2116, 178}, {2145, 181}, {7469, 685}})
        EXPECT_EQ(summarizeLatency(countdownFrom(queries)).p90.highMs, queries - discarded);
    EXPECT_EQ(summarizeLatency(countdownFrom(64)).p90.highMs, 64);
    EXPECT_EQ(summarizeLatency(countdownFrom(63)).p90.highMs, std::nullopt);
}

TEST(Statistics, TheP90sLowerBoundHasTheRankOfSciPysBinomial) {
    for (const auto& [samples, rank] : {std::pair{5, 3}, {64, 52}, {100, 82}, {1000, 877}})
        EXPECT_EQ(summarizeLatency(countdownFrom(samples)).p90.lowMs, rank);
}

TEST(Statistics, TheMediansIntervalHasTheRanksOfTheBinomialTables) {
    const Confidence range = medianInterval(countdownFrom(100), {});
    EXPECT_EQ(range.low, 40);
    EXPECT_EQ(range.high, 61);
}

TEST(Statistics, TheIntervalCoversALogNormalsMedianAlsoWhenRoundsDrift) {
    EXPECT_GE(timesCovered(0), 372);
    EXPECT_GE(timesCovered(0.1), 360);
}

TEST(Statistics, WelchsIntervalIsThatOfStudentsSleepData) {
    // R's t.test(extra ~ group, data = sleep) gives -3.365 to 0.205 on 17.776 degrees of freedom.
    const Mean gain =
        Mean::of(std::vector{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0})
            .minus(Mean::of(std::vector{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}));
    EXPECT_NEAR(gain.freedom, 17.776, 1e-3);
    EXPECT_NEAR(gain.interval().low, -3.365, 0.01);
    EXPECT_NEAR(gain.interval().high, 0.205, 0.01);
}

TEST(Sampling, WarmsUpUntilTimesSettle) {
    const SweepPoint point =
        sampled(1000, [ms = 20.0]() mutable { return std::max(ms -= 1, 5.0); });
    EXPECT_GE(point.warmUpRuns, 13);
    EXPECT_LE(point.warmUpRuns, 21);
    EXPECT_EQ(point.latency.maxMs, 5);
}

TEST(Sampling, GoesOnWhileTheIntervalIsWideButNoLongerThanThreeTimesTheMinimum) {
    const SweepPoint point = sampled(100, [run = 0]() mutable { return ++run % 2 == 0 ? 1 : 2; });
    const double spentMs = std::reduce(point.samplesMs.begin(), point.samplesMs.end());
    EXPECT_GT(spentMs, 290);
    EXPECT_LE(spentMs, 302);
}

TEST(Sampling, LastsForTheMinimumTime) {
    EXPECT_EQ(samplesTaken(1, 1000), 1000);
}

TEST(Sampling, TakesFiveSamplesHoweverSlow) {
    EXPECT_EQ(samplesTaken(10'000, 1000), 5);
    EXPECT_EQ(samplesTaken(1, 0), 5);
}

TEST(Sampling, GoesOnForAP90OnlyIfItFitsInThreeTimesTheMinimum) {
    EXPECT_EQ(samplesTaken(40, 1000), 65); // In whole turns.
    EXPECT_EQ(samplesTaken(50, 1000), 21);
}

TEST(Sampling, GoesOnOnlyWhileTheBudgetIsUndecided) {
    const auto slow = [] { return 500.0; };
    EXPECT_EQ(sampled(100, slow, {.latencyMs = 400}).samplesMs.size(), 5);
    const Budget roomy{.latencyMs = 600};
    const SweepPoint met = sampled(100, slow, roomy);
    EXPECT_EQ(roomy.judge(met), BudgetVerdict::Meets);
    EXPECT_EQ(met.samplesMs.size(), 69); // In whole turns.

    const Budget tight{.latencyMs = 1.5};
    const SweepPoint open =
        sampled(20, [run = 0]() mutable { return ++run % 10 == 0 ? 2 : 1; }, tight);
    EXPECT_EQ(tight.judge(open), BudgetVerdict::Undecided);
    EXPECT_NEAR(std::reduce(open.samplesMs.begin(), open.samplesMs.end()), 20 * 20, 20);
}

TEST(Sampling, HardlyEverPassesASettingThatMissesItsBudget) {
    std::mt19937 random(7); // NOLINT(cert-msc32-c,cert-msc51-cpp): a test must repeat.
    const Budget budget{.latencyMs = 11};
    const auto passesIn200 = [&](double shareOver) {
        std::bernoulli_distribution isSlow(shareOver);
        int passes = 0;
        for (int sweep = 0; sweep < 200; ++sweep)
            passes +=
                budget.judge(sampled(
                    100, [&] { return isSlow(random) ? 12 : 10; }, budget)) == BudgetVerdict::Meets;
        return passes;
    };
    EXPECT_LE(passesIn200(0.11), 6);
    EXPECT_GE(passesIn200(0.02), 190);
}

} // namespace
} // namespace arenascope
