#include "engine/measure/replay.h"
#include "tests/engine/measure/digits.h"

namespace arenascope {
namespace {

using test::digits;
using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(Replay, GroupsItsRunsByBatch) {
    // The clock is read once after loading and three times for each run. Run n takes n ms.
    const auto clock = [reads = 0, now = 0.0]() mutable {
        ++reads;
        return now += reads % 3 == 0 ? reads / 3 : 0;
    };
    const ReplayResult result =
        must(replay(digits(), {.batches = {3, 1, 3}, .repeat = 2}, {.clock = clock}));
    EXPECT_EQ(result.runs, 6);
    EXPECT_EQ(result.totalMs, 21);
    EXPECT_THAT(result.batches, ElementsAre(FieldsAre(3, 4, 1, 3.5), FieldsAre(1, 2, 2, 3.5)));
}

TEST(Replay, CancellingKeepsTheFinishedRuns) {
    std::stop_source stop;
    const auto clock = [&stop, reads = 0]() mutable {
        if (++reads == 4)
            stop.request_stop();
        return reads;
    };
    const ReplayResult result = must(replay(digits(), {.batches = {2, 5}, .repeat = 100},
                                            {.stop = stop.get_token(), .clock = clock}));
    EXPECT_TRUE(result.cancelled);
    EXPECT_THAT(result.batches, ElementsAre(FieldsAre(2, 1, 1, 1)));
}

TEST(Replay, EachStrategyPadsAndHoldsWhatItSays) {
    const auto playedWith = [](Strategy strategy) {
        return must(
            replay(digits(), {.batches = {3, 1, 11, 5}, .repeat = 2, .strategy = strategy}));
    };
    const ReplayResult arena = playedWith(Strategy::Arena);
    EXPECT_EQ(arena.rows, 40);
    EXPECT_EQ(arena.wastedRows, 0);
    EXPECT_EQ(arena.heap, std::nullopt); // This program has no hooks.

    const ReplayResult rebind = playedWith(Strategy::Rebind);
    EXPECT_EQ(rebind.wastedRows, 0);
    EXPECT_EQ(rebind.arenaBytes, arena.arenaBytes);
    const ReplayResult buckets = playedWith(Strategy::Buckets);
    EXPECT_EQ(buckets.wastedRows, 2 * (1 + 0 + 0 + 3));
    EXPECT_GT(buckets.arenaBytes, arena.arenaBytes);
    EXPECT_EQ(playedWith(Strategy::Padded).wastedRows, 2 * (8 + 10 + 0 + 6));
}

TEST(Replay, RefusesWhatItCannotPlay) {
    EXPECT_THAT(errorOf(replay(digits(), {.batches = {1}, .repeat = 0})), HasSubstr("0 times"));
    EXPECT_THAT(errorOf(replay(digits(), {.batches = {1, 2}, .repeat = INT64_MAX})),
                HasSubstr("at most"));
}

} // namespace
} // namespace arenascope
