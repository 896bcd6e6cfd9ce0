#include "engine/measure/sampling.h"
#include "engine/measure/statistics.h"

#include <gtest/gtest.h>

#include <numeric>

namespace arenascope {
namespace {

std::vector<double> countdownFrom(int count) {
    std::vector<double> samples(count);
    std::iota(samples.rbegin(), samples.rend(), 1);
    return samples;
}

std::size_t samplesTaken(double runMs, double minMs) {
    std::size_t samples = 0;
    while (wantsAnotherSample(samples, runMs * static_cast<double>(samples), minMs))
        ++samples;
    return samples;
}

TEST(Statistics, MatchesNumPysPercentiles) {
    const Latency latency = summarizeLatency(countdownFrom(1000));
    EXPECT_EQ(latency.minMs, 1);
    EXPECT_EQ(latency.medianMs, 500.5);
    EXPECT_NEAR(*latency.p90Ms, 900.1, 1e-9);
    EXPECT_NEAR(*latency.p99Ms, 990.01, 1e-9);
    EXPECT_EQ(latency.maxMs, 1000);
}

TEST(Statistics, TheMedianIgnoresAnOutlier) {
    EXPECT_EQ(summarizeLatency(std::vector{3.0, 1e9, 2.0}).medianMs, 3);
    EXPECT_EQ(summarizeLatency(std::vector{7.0}).medianMs, 7);
}

TEST(Statistics, WithholdsPercentilesWithTooFewSamples) {
    EXPECT_FALSE(summarizeLatency(countdownFrom(63)).p90Ms);
    EXPECT_TRUE(summarizeLatency(countdownFrom(64)).p90Ms);
    EXPECT_FALSE(summarizeLatency(countdownFrom(661)).p99Ms);
    EXPECT_TRUE(summarizeLatency(countdownFrom(662)).p99Ms);
}

TEST(Sampling, LastsForTheMinimumTime) {
    EXPECT_EQ(samplesTaken(1, 1000), 1000);
}

TEST(Sampling, TakesFiveSamplesHoweverSlow) {
    EXPECT_EQ(samplesTaken(10'000, 1000), 5);
    EXPECT_EQ(samplesTaken(1, 0), 5);
}

TEST(Sampling, GoesOnForAP90OnlyIfItFitsInThreeTimesTheMinimum) {
    EXPECT_EQ(samplesTaken(40, 1000), 64);
    EXPECT_EQ(samplesTaken(50, 1000), 20);
}

} // namespace
} // namespace arenascope
