#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

TEST(PlanCommand, PlansATableOfBuffers) {
    const TemporaryFolder folder;
    const auto table =
        folder.write("t.csv", "id;lower;upper;size\r\na;0;2;7\r\nb;1;3;5\r\nc;2;4;6");
    EXPECT_EQ(reportOf({"plan", "--buffers", table}), R"({
        "schema": 1, "arena_bytes": 12, "lower_bound_bytes": 12, "no_reuse_bytes": 18,
        "buffers": [{"name": "a", "offset": 0, "size": 7, "first": 0, "last": 1},
                    {"name": "b", "offset": 7, "size": 5, "first": 1, "last": 2},
                    {"name": "c", "offset": 0, "size": 6, "first": 2, "last": 3}]})"_json);
    EXPECT_THAT(runCli({"plan", "--buffers", table}).out, testing::HasSubstr("at the lower bound"));
    expectRefusal({"plan", "--buffers", table, "--memory-limit", "11"}, 1, "needs 12 B");
}

TEST(PlanCommand, NamesTheRowAtFault) {
    const TemporaryFolder folder;
    expectRefusal({"plan", "--buffers", folder.write("t.csv", "id,lower,upper,size\na,0,x,1")}, 1,
                  "t.csv: row 2: upper is 'x'");
}

TEST(PlanCommand, PlansAModelForItsLargestBatch) {
    const auto one = reportOf({"plan", "sample:digits"});
    const auto many = reportOf({"plan", "sample:digits", "--max-batch", "64"});
    EXPECT_EQ(many.at("max_batch"), 64);
    EXPECT_GT(many.at("arena_bytes"), one.at("arena_bytes"));
    EXPECT_GE(many.at("arena_bytes"), many.at("lower_bound_bytes"));
    EXPECT_LT(many.at("arena_bytes"), many.at("no_reuse_bytes"));
    EXPECT_FALSE(many.at("buffers").empty());
}

TEST(PlanCommand, SaysWhichDefaultItChose) {
    const Outcome outcome = runCli({"plan", cliData("two_inputs.onnx"), "--json"});
    EXPECT_THAT(outcome.err, testing::ContainsRegex("note: .*length"));
    EXPECT_EQ(outcome.json().at("max_batch"), 1);
}

TEST(PlanCommand, RefusesAPlanOverTheMemoryLimit) {
    expectRefusal({"plan", "sample:digits", "--max-batch", "4096", "--memory-limit", "1MiB"}, 1,
                  "1.0 MiB");
}

} // namespace
} // namespace arenascope::test
