#include "engine/load/open_model.h"
#include "engine/measure/advice.h"
#include "engine/results/results_file.h"
#include "engine/results/sweep_charts.h"
#include "engine/results/sweep_json.h"
#include "engine/tables/figure_text.h"
#include "tests/engine/measure/digits.h"
#include "tests/support/files.h"

namespace arenascope {
namespace {

using namespace testing;
using test::must;

SweepResult sweepOf(const std::string& form, SweepOptions options) {
    options.minSeconds = 0;
    options.compile.threads = 1;
    return must(
        sweep(must(openModel(test::sourcePath("tests/references/decoders") / (form + ".onnx"))),
              options, {}, {.clock = test::steppingClock(2)}));
}

std::vector<std::string> namesOf(const SweepResult& result) {
    std::vector<std::string> names;
    names.reserve(result.points.size());
    for (const SweepPoint& point : result.points)
        names.push_back(lineName(point).text().substr(std::size("cpu, 1 thread,")) + " at " +
                        toText(point.setting.batch));
    return names;
}

TEST(TokenSweep, TimesPromptsAtTheSmallestBatchAndCachesAtEach) {
    const SweepResult result = sweepOf("torch", {.batches = {4, 1}});
    EXPECT_THAT(namesOf(result),
                ElementsAre("prompt of 16 at 1", "prompt of 64 at 1", "prompt of 256 at 1",
                            "cache of 32 at 4", "cache of 32 at 1", "cache of 128 at 4",
                            "cache of 128 at 1", "cache of 512 at 4", "cache of 512 at 1"));
    EXPECT_THAT(result.points, Each(Field(&SweepPoint::verified, true)));

    const Json points = sweepJson(result)["points"];
    EXPECT_EQ(points[1]["first_token_ms"], 2);
    EXPECT_EQ(points[1]["tokens_per_s"], 32'000);
    EXPECT_EQ(points[3]["first_token_ms"], nullptr);
    EXPECT_EQ(points[3]["tokens_per_s"], 2000);
    EXPECT_EQ(points[3]["shapes"]["attention_mask"], Json({4, 33}));
    EXPECT_EQ(points[3]["shapes"]["past_key_values.0.key"], Json({4, 2, 32, 16}));

    const std::vector<Message> answer = explain(advise(result.points), {}, measuredText);
    EXPECT_THAT(answer.front().text(),
                StartsWith("Batch 4 (cpu, 1 thread, cache of 512) is fastest: 2000 tokens/s"));
    EXPECT_THAT(answer.back().text(), EndsWith("ms (cpu, 1 thread, prompt of 256)."));
}

TEST(TokenSweep, LeavesOutAGuessPastTheModelsPositions) {
    const SweepResult result = sweepOf("genai-fp32", {.batches = {1}});
    EXPECT_THAT(namesOf(result), ElementsAre("prompt of 16 at 1", "prompt of 64 at 1",
                                             "cache of 32 at 1", "cache of 128 at 1"));
    EXPECT_THAT(result.warnings, Contains(Property(&Message::text, HasSubstr("left out"))));
}

TEST(TokenSweep, KeepsToTheLengthsAndTheRoomThatAreGiven) {
    EXPECT_THAT(
        namesOf(sweepOf("torch", {.batches = {1}, .dims = {{"past_sequence_length", {0, 9}}}})),
        ElementsAre("prompt of 1 at 1", "cache of 9 at 1"));
    EXPECT_THAT(namesOf(sweepOf("torch", {.compile = {.cacheTokens = 40}, .batches = {1}})),
                ElementsAre("prompt of 16 at 1", "cache of 32 at 1", "cache of 39 at 1"));
}

TEST(TokenSweep, SavedResultsGiveTheSameCharts) {
    const test::TemporaryFolder folder;
    must(saveResults(folder.path() / "r.json", sweepOf("torch", {.batches = {1}})));
    const SweepResult result = must(readResults(folder.path() / "r.json"));
    const NamedSweep only{.result = &result};
    const SweepCharts charts = chartsOf({&only, 1}, {});
    EXPECT_EQ(charts.latency.title.text(), "Time to the first token (ms)");
    EXPECT_THAT(charts.latency.xTicks, ElementsAre(16, 64, 256));
    EXPECT_EQ(charts.throughput.xTitle.text(), "Tokens in the cache");
    EXPECT_THAT(charts.throughput.xTicks, ElementsAre(32, 128, 512));
    EXPECT_EQ(charts.throughput.lines.size(), 1);
}

} // namespace
} // namespace arenascope
