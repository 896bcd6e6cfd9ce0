#include "engine/capacity/queue_model.h"
#include "engine/measure/statistics.h"
#include "tests/support/results.h"

#include <cmath>

namespace arenascope::test {
namespace {

constexpr std::size_t kManyFrames = 200'000;

LoadPlan exactly(std::size_t frames, Load load, double percentile, Index batch = 1) {
    return {load, {HUGE_VAL, percentile}, batch, frames, frames};
}

auto always(double ms) {
    return [ms](Index) { return ms; };
}

auto exponential(double meanMs) {
    return [meanMs, random = Random(7)](Index) mutable {
        return -meanMs * std::log1p(-random.uniform(0, 1));
    };
}

TEST(LoadGenerator, ASteadyStreamThatIsKeptUpWithNeverWaits) {
    const LoadRun run = simulateLoad(exactly(1000, {1, 50}, 99), 1, always(15));
    EXPECT_NEAR(run.latencyMs, 15, 1e-6);
    EXPECT_NEAR(run.waitingMs, 0, 1e-6);
    EXPECT_NEAR(run.busyShare, 0.75, 0.001);
}

// Frame k is due at 20k and done at 30(k + 1). A generator that waited for results would say 30.
TEST(LoadGenerator, ArrivalsKeepTheirScheduleWhenTheWorkerFallsBehind) {
    const LoadRun run = simulateLoad(exactly(1001, {1, 50}, 99), 1, always(30));
    EXPECT_NEAR(run.medianMs, 30 + 10 * 500, 1e-6);
    EXPECT_NEAR(run.latencyMs, 30 + 10 * 990, 1e-6);
}

// In M/M/1, the latency is exponential with the rate μ − λ.
TEST(LoadGenerator, GivesThePercentilesOfMM1) {
    for (const double percentile : {50, 90, 99}) {
        const double expected = -std::log(1 - percentile / 100) / (0.1 - 0.06);
        EXPECT_NEAR(
            simulateLoad(exactly(kManyFrames, {60}, percentile), 1, exponential(10)).latencyMs,
            expected, 0.04 * expected);
    }
}

// Pollaczek and Khinchine's mean wait is ρs / 2(1 − ρ). Erlang's distribution of it, up to s, is
// (1 − ρ)·exp(λt), which is 0.75 at t = 20·ln 1.5.
TEST(LoadGenerator, GivesTheWaitOfMD1) {
    const LoadRun run = simulateLoad(exactly(kManyFrames, {50}, 75), 1, always(10));
    EXPECT_NEAR(run.waitingMs, 5, 0.15);
    EXPECT_NEAR(run.latencyMs, 10 + 20 * std::log(1.5), 0.15);
}

// With two workers the mean wait is ρ²s / (1 − ρ²).
TEST(LoadGenerator, GivesTheWaitOfMM2) {
    EXPECT_NEAR(simulateLoad(exactly(kManyFrames, {120}, 50), 2, exponential(10)).waitingMs,
                10 * 0.36 / 0.64, 0.25);
}

TEST(LoadGenerator, AWorkerTakesWhatHasArrivedUpToItsLargestBatch) {
    std::vector<Index> batches;
    simulateLoad(exactly(100, {1, 100}, 90, 4), 1, [&](Index frames) {
        batches.push_back(frames);
        return batches.size() == 1 ? 65 : 1;
    });
    batches.resize(4);
    EXPECT_THAT(batches, testing::ElementsAre(1, 4, 2, 1));
}

TEST(LoadGenerator, StreamsBringTheirRate) {
    EXPECT_NEAR(simulateLoad(exactly(12'000, {8, 15}, 99), 2, always(1)).seconds, 100, 0.1);
}

// The counts are the least n with scipy.stats.binom.cdf(late, n, 0.01) < 0.01.
TEST(LoadGenerator, EachLateFrameLengthensTheRunByMlperfsCount) {
    const auto withLate = [](int late) {
        return simulateLoad({{1, 10}, {20, 99}, 1, 0, 1100}, 1,
                            [&late](Index) { return late-- > 0 ? 30 : 5; });
    };
    for (const auto& [late, frames] : {std::pair{0, 662}, {1, 662}, {2, 838}, {3, 1001}}) {
        EXPECT_EQ(withLate(late).frames, frames);
        EXPECT_TRUE(withLate(late).isProven);
    }
    EXPECT_EQ(withLate(50).frames, 4); // Four would take 1,157.
    EXPECT_FALSE(withLate(50).isProven);
}

TEST(QueueModel, BatchingCarriesMoreWhereABatchIsCheaper) {
    const std::map<Index, std::vector<double>> times{{1, {10}}, {4, {16}}};
    const LatencyGoal goal{200, 99};
    EXPECT_DOUBLE_EQ(QueueModel(2, 1, times).saturation(), 200);
    EXPECT_DOUBLE_EQ(QueueModel(2, 3, times).saturation(), 2 * 3 / 0.014);
    EXPECT_EQ(QueueModel(2, 1, times).mostCarried({1, 15}, goal, 1.1), 12);
    EXPECT_EQ(QueueModel(2, 4, times).mostCarried({1, 15}, goal, 1.1), 30);
    EXPECT_EQ(QueueModel(2, 1, times).mostCarried({1, 15}, {9, 99}, 1.1), 0);
    EXPECT_EQ(QueueModel(2, 1, times).latencyMs({14, 15}, 99), std::nullopt);
    EXPECT_DOUBLE_EQ(QueueModel(2, 1, times).after(std::array{ServedBatch{1, 20}}).saturation(),
                     100);
}

TEST(PlayLoad, AFailureOrAStopEndsEveryWorker) {
    const Server idle = [](Index) { return StageMs(); };
    const Server broken = [](Index) -> Result<StageMs> { return invalid("it broke"); };
    const LoadPlan endless = exactly(10'000'000, {1000}, 99);
    EXPECT_EQ(errorOf(playLoad(endless, {{idle, broken}}, {})), "it broke");
    const Server starved = [](Index) -> Result<StageMs> { throw std::bad_alloc(); };
    EXPECT_THROW(std::ignore = playLoad(endless, {{idle, starved}}, {}), std::bad_alloc);
    const std::stop_source stop;
    EXPECT_EQ(
        playLoad(endless, {{idle, idle}}, stop.get_token(), [&](double) { stop.request_stop(); })
            .error()
            .kind,
        ErrorKind::Cancelled);
}

} // namespace
} // namespace arenascope::test
