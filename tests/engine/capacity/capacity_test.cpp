#include "engine/capacity/capacity.h"
#include "tests/support/results.h"

#include <thread>

namespace arenascope::test {
namespace {

/// A batch of any size takes at least this long, on any number of threads.
Deployment sleeping(int ms, bool takesBatches) {
    return {{.backend = "sleeper"}, [=](int workers, int, Index batch) -> Result<Crew> {
                if (batch > 1 && !takesBatches)
                    return unsupported("no batches");
                const Server serve = [ms](Index) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(ms));
                    return StageMs();
                };
                return Crew{std::vector(workers, serve), batch};
            }};
}

CapacityResult capacityOf(const Deployment& deployment, Load load, double budgetMs) {
    return must(findCapacity({&deployment, 1}, {load, {budgetMs, 90}, 2, 4}, {}));
}

TEST(Capacity, PicksWorkersAndBatchesAndPlaysWhatItAnswers) {
    const CapacityResult result = capacityOf(sleeping(20, true), {3, 20}, 2000);
    EXPECT_EQ(result.options.size(), 4);
    const ServingOption& best = *result.leaders().at(0);
    EXPECT_EQ(crewName(best).text(), "2 workers of 1 thread, batches of up to 4");
    EXPECT_TRUE(best.fits());
    EXPECT_EQ(best.runs.front().run.load.amount, 3);
    EXPECT_GE(best.runs.front().run.frames, 64);
    EXPECT_LE(best.most(), 2.0 * 4 * 50 / 20 / kHeadroom);
}

// Its 64 frames are done long before the backlog reaches the budget.
TEST(Capacity, AQueueThatGrowsDoesNotFitHoweverLargeTheBudget) {
    const CapacityResult result = capacityOf(sleeping(20, false), {6, 20}, 60'000);
    const ServingOption& best = *result.leaders().at(0);
    EXPECT_EQ(best.runs.front().run.late, 0);
    EXPECT_TRUE(best.runs.front().grows);
    EXPECT_FALSE(best.fits());
    EXPECT_LT(best.most(), 5);
    EXPECT_LT(best.slowerFramesPerSecond, 100.0 / 6);
}

TEST(Capacity, NothingFitsABudgetBelowOneFrame) {
    const CapacityResult result = capacityOf(sleeping(20, false), {50}, 10);
    EXPECT_EQ(result.leaders().at(0)->runs.front().verdict, LoadVerdict::Misses);
    EXPECT_EQ(result.leaders().at(0)->most(), 0);
}

TEST(Capacity, WhatLacksTheMemoryIsNamedOrMadeSmaller) {
    const Deployment cramped{{}, [](int workers, int threads, Index batch) -> Result<Crew> {
                                 if (workers > 1 || batch > 2)
                                     return overLimit("no memory");
                                 return sleeping(20, true).load(workers, threads, batch);
                             }};
    const CapacityResult result = capacityOf(cramped, {50}, 10);
    EXPECT_EQ(result.warnings.at(0).text(), "workers of 1 threads are left out: no memory");
    EXPECT_EQ(crewName(result.options.back()).text(), "1 worker of 2 threads, batches of up to 2");
}

TEST(Capacity, ADeploymentThatCannotLoadIsAnErrorAloneAndAWarningBesideAnother) {
    const Deployment broken{{.backend = "broken"},
                            [](int, int, Index) -> Result<Crew> { return invalid("no card"); }};
    const CapacityOptions options{{50}, {10, 90}};
    EXPECT_EQ(errorOf(findCapacity({&broken, 1}, options, {})), "no card");
    const std::array both{broken, sleeping(20, false)};
    EXPECT_EQ(must(findCapacity(both, options, {})).warnings.at(0).text(),
              "broken failed: no card");
}

} // namespace
} // namespace arenascope::test
