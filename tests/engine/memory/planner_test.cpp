#include "engine/core/random.h"
#include "engine/formats/csv/buffer_table.h"
#include "engine/memory/plan_checker.h"
#include "engine/memory/planner.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope {
namespace {

using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using Requests = std::vector<BufferRequest>;

Requests randomRequests(std::uint64_t seed, int count, int steps, int longest) {
    Random random(seed);
    Requests requests(count);
    for (BufferRequest& request : requests) {
        request.size = 64 * random.integer(0, 100);
        request.first = random.integer(0, steps);
        request.last = request.first + random.integer(0, longest);
    }
    return requests;
}

bool collidesWithEarlier(const Requests& requests, const std::vector<std::uint64_t>& offsets,
                         std::size_t a) {
    for (std::size_t b = 0; b < a; ++b)
        if (requests[a].first <= requests[b].last && requests[b].first <= requests[a].last &&
            std::max(offsets[a], offsets[b]) <
                std::min(offsets[a] + requests[a].size, offsets[b] + requests[b].size))
            return true;
    return false;
}

bool anyPairCollides(const Requests& requests, const std::vector<std::uint64_t>& offsets) {
    for (std::size_t a = 0; a < requests.size(); ++a)
        if (collidesWithEarlier(requests, offsets, a))
            return true;
    return false;
}

/// The hardest kind: whatever ends is replaced at once, so that `load` bytes are always alive.
Requests fullRequests(std::uint64_t seed, int steps, int load, int largest) {
    Random random(seed);
    Requests requests;
    std::vector<std::int64_t> room(steps + 3, load);
    for (int step = 0; step < steps; ++step)
        while (room[step] > 0) {
            const auto size = std::min(room[step], random.integer(1, largest));
            const auto last = step + random.integer(0, 3);
            requests.push_back({static_cast<std::uint64_t>(size), step, last});
            for (auto alive = step; alive <= last; ++alive)
                room[alive] -= size;
        }
    return requests;
}

/// Tries every offset for every request from `offsets.size()` on.
bool fitsByBruteForce(const Requests& requests, std::uint64_t arena,
                      std::vector<std::uint64_t> offsets = {}) {
    if (offsets.size() == requests.size())
        return true;
    const std::uint64_t size = requests[offsets.size()].size;
    for (offsets.push_back(0); offsets.back() + size <= arena; ++offsets.back())
        if (!collidesWithEarlier(requests, offsets, offsets.size() - 1) &&
            fitsByBruteForce(requests, arena, offsets))
            return true;
    return false;
}

TEST(Planner, AChainTakesTurnsInTwoSlots) {
    const MemoryPlan plan =
        must(planMemory(Requests{{100, 0, 1}, {100, 1, 2}, {100, 2, 3}, {100, 3, 4}}));
    EXPECT_THAT(plan.offsets, ElementsAre(0, 100, 0, 100));
    EXPECT_EQ(plan.arenaBytes, 200);
    EXPECT_EQ(plan.lowerBoundBytes, 200);
    EXPECT_EQ(plan.noReuseBytes, 400);
}

TEST(Planner, PrefersTheSmallestGapThatFits) {
    // By step 1, the first and third buffers have left gaps of 50 and of 30.
    const MemoryPlan plan = must(planMemory(
        Requests{{50, 0, 0}, {40, 0, 1}, {30, 0, 0}, {25, 0, 1}, {20, 1, 1}}, PlanEffort::Greedy));
    EXPECT_THAT(plan.offsets, ElementsAre(0, 50, 90, 120, 90));
}

TEST(Planner, PlansNothingAndEmptyBuffers) {
    EXPECT_EQ(must(planMemory({})).arenaBytes, 0);
    EXPECT_EQ(must(planMemory(Requests{{0, 0, 9}, {8, 0, 9}, {0, 3, 3}})).arenaBytes, 8);
}

TEST(Planner, TakesAnySizeAndStepThat64BitsHold) {
    const MemoryPlan plan = must(planMemory(
        Requests{{1ULL << 63, INT64_MIN, INT64_MAX}, {1ULL << 62, INT64_MAX, INT64_MAX}}));
    EXPECT_EQ(plan.arenaBytes, 3ULL << 62);
}

TEST(Planner, RefusesOverflowAndBackwardLifetimes) {
    EXPECT_THAT(errorOf(planMemory(Requests{{1ULL << 63, 0, 0}, {1ULL << 63, 0, 0}})),
                HasSubstr("64 bits"));
    EXPECT_THAT(errorOf(planMemory(Requests{{1, 0, 0}, {1, 5, 4}})), HasSubstr("buffer 1 ends"));
}

TEST(Planner, RandomPlansAreSoundAlignedAndBounded) {
    for (int seed = 0; seed < 200; ++seed) {
        const Requests requests = randomRequests(seed, 60, 40, seed % 20);
        const MemoryPlan plan = must(planMemory(requests));
        EXPECT_FALSE(anyPairCollides(requests, plan.offsets));
        EXPECT_TRUE(std::ranges::all_of(plan.offsets, [](auto at) { return at % 64 == 0; }));

        std::array<std::uint64_t, 60> alive{};
        for (const BufferRequest& request : requests)
            for (auto step = request.first; step <= request.last; ++step)
                alive[step] += request.size;
        EXPECT_EQ(plan.lowerBoundBytes, std::ranges::max(alive));
        EXPECT_GE(plan.arenaBytes, plan.lowerBoundBytes);
        EXPECT_LE(plan.arenaBytes, plan.lowerBoundBytes * 103 / 100);
    }
}

TEST(Planner, FindsTheOptimumOfTinyProblems) {
    int beatGreedy = 0;
    int aboveBound = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        const Requests requests = fullRequests(seed, 10, 6, 3);
        const MemoryPlan plan = must(planMemory(requests));
        ASSERT_FALSE(anyPairCollides(requests, plan.offsets)) << seed;
        if (plan.arenaBytes > plan.lowerBoundBytes) {
            EXPECT_FALSE(fitsByBruteForce(requests, plan.arenaBytes - 1)) << seed;
            ++aboveBound;
        }
        beatGreedy += plan.arenaBytes < must(planMemory(requests, PlanEffort::Greedy)).arenaBytes;
    }
    EXPECT_GT(beatGreedy, 500);
    EXPECT_GT(aboveBound, 5);
}

TEST(Planner, MoreEffortIsNeverWorseAndEveryPlanRepeats) {
    for (int seed = 0; seed < 4; ++seed) {
        const Requests requests = fullRequests(seed, 40, 1000, 200);
        const std::uint64_t greedy = must(planMemory(requests, PlanEffort::Greedy)).arenaBytes;
        std::uint64_t before = greedy;
        for (const std::int64_t steps : {1, 10'000, 300'000, 3'000'000}) {
            const MemoryPlan plan = must(planMemory(requests, PlanEffort{steps}));
            EXPECT_FALSE(anyPairCollides(requests, plan.offsets));
            EXPECT_EQ(plan.offsets, must(planMemory(requests, PlanEffort{steps})).offsets);
            EXPECT_LE(plan.arenaBytes, before);
            before = plan.arenaBytes;
        }
        EXPECT_LT(before, greedy);
    }
}

TEST(Planner, SearchesAmongSizesThatNearlyFill64Bits) {
    for (int seed = 0; seed < 100; ++seed) {
        Requests requests = fullRequests(seed, 6, 6, 3);
        const MemoryPlan small = must(planMemory(requests));
        const std::uint64_t scale = UINT64_MAX / small.noReuseBytes;
        for (BufferRequest& request : requests)
            request.size *= scale;
        EXPECT_EQ(must(planMemory(requests)).arenaBytes, small.arenaBytes * scale) << seed;
    }
}

TEST(Planner, SearchesEachStretchOfALongRunOnItsOwn) {
    Requests requests;
    std::uint64_t highest = 0;
    for (int seed = 0; seed < 500; ++seed) {
        const Requests stretch = fullRequests(seed, 10, 6, 3);
        highest = std::max(highest, must(planMemory(stretch)).arenaBytes);
        for (const auto& [size, first, last] : stretch)
            requests.push_back({size, first + 20 * seed, last + 20 * seed});
    }
    EXPECT_EQ(must(planMemory(requests)).arenaBytes, highest);
    EXPECT_GT(must(planMemory(requests, PlanEffort::Greedy)).arenaBytes, highest);
}

TEST(Planner, StaysNearTheBoundWithAHundredThousandBuffers) {
    const MemoryPlan plan = must(planMemory(randomRequests(1, 100'000, 100'000, 20)));
    EXPECT_LE(plan.arenaBytes, plan.lowerBoundBytes * 5 / 4);
}

TEST(Planner, StillReusesMemoryWhenThousandsAreAliveAtOnce) {
    const MemoryPlan plan = must(planMemory(randomRequests(2, 20'000, 20'000, 5'000)));
    EXPECT_LE(plan.arenaBytes, plan.noReuseBytes / 2);
}

TEST(Planner, ReachesTheBoundOnMiniMallocsProblems) {
    const auto folder = test::corpusPath("planner");
    if (!std::filesystem::exists(folder))
        GTEST_SKIP() << "no corpus";
    for (const char* file : {"A.csv", "H.csv"}) {
        const Requests requests = must(readBufferTable(folder / file)).requests;
        const MemoryPlan plan = must(planMemory(requests, PlanEffort::Thorough));
        EXPECT_FALSE(anyPairCollides(requests, plan.offsets)) << file;
        EXPECT_EQ(plan.arenaBytes, 1'048'576) << file;
    }
}

TEST(PlanChecker, NamesTheFault) {
    const Requests requests{{10, 0, 2}, {10, 2, 3}};
    EXPECT_TRUE(checkPlan(requests, {{0, 10}, 20}));
    EXPECT_EQ(errorOf(checkPlan(requests, {{0, 9}, 20})), "buffers 0 and 1 overlap at step 2");
    EXPECT_THAT(errorOf(checkPlan(requests, {{0, 11}, 20})), HasSubstr("past the end"));
    EXPECT_THAT(errorOf(checkPlan(requests, {{0, UINT64_MAX}, 20})), HasSubstr("past the end"));
    EXPECT_THAT(errorOf(checkPlan(requests, {{0}, 20})), HasSubstr("1 offsets for 2"));
}

TEST(PlanChecker, AgreesWithTryingEveryPair) {
    Random random(7);
    int sound = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        const Requests requests = randomRequests(seed, 6, 8, 2);
        MemoryPlan plan{.arenaBytes = 1 << 20};
        for (std::size_t i = 0; i < requests.size(); ++i)
            plan.offsets.push_back(64 * random.integer(0, 300));
        const bool passes = checkPlan(requests, plan).has_value();
        ASSERT_EQ(passes, !anyPairCollides(requests, plan.offsets)) << seed;
        sound += passes;
    }
    EXPECT_THAT(sound, testing::AllOf(testing::Gt(100), testing::Lt(1900)));
}

} // namespace
} // namespace arenascope
