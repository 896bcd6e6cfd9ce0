#include "engine/core/file_hash.h"
#include "engine/measure/regression.h"
#include "engine/results/results_file.h"
#include "engine/tables/json_text.h"
#include "tests/engine/measure/digits.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::filesystem::path versionOne() {
    return sourcePath("tests/engine/measure/data/results-v1.json");
}

TEST(ResultsFile, VersionOneOpensWhole) {
    const SweepResult result = must(readResults(versionOne()));
    EXPECT_EQ(result.model, "sample:digits");
    EXPECT_EQ(result.points.at(0).trials.size(), 2);
    EXPECT_THAT(result.points.at(1).failure.value().text(), HasSubstr("abacus"));

    const TemporaryFolder folder;
    must(saveResults(folder.path() / "again.json", result));
    const Json again = Json::parse(readFile(folder.path() / "again.json"));
    for (const Json& change : Json::diff(Json::parse(readFile(versionOne())), again))
        EXPECT_TRUE(change.at("op") == "add" || change.at("path") == "/version") << change;
}

TEST(ResultsFile, VersionTwoOpensWhole) {
    const auto file = sourcePath("tests/engine/measure/data/results-v2.json");
    const TemporaryFolder folder;
    must(saveResults(folder.path() / "again.json", must(readResults(file))));
    EXPECT_EQ(nlohmann::json::parse(readFile(folder.path() / "again.json")),
              nlohmann::json::parse(readFile(file)));
}

TEST(ResultsFile, VersionOnePairsWithASweepWhoseDefaultThreadsAreOthers) {
    // As that version saved a sweep with no --threads, where the process could use 4096 cores.
    Json saved = Json::parse(readFile(versionOne()));
    saved["points"].erase(1);
    saved["machine"]["cores"] = saved["points"][0]["threads"] = 4096;
    const TemporaryFolder folder;
    const SweepResult old = must(readResults(folder.write("old.json", saved.dump())));

    SweepOptions options{
        .batches = {2}, .minSeconds = 0, .verify = false, .trials = 2, .runTrial = [&](auto&&...) {
            return old.points[0].trials[0];
        }};
    const SweepResult now = must(sweep(digits(), options));
    const Regressions found = findRegressions(old, now, Metric::Latency, 0.05);
    ASSERT_EQ(found.points.size(), 1);
    EXPECT_FALSE(found.fail());
    EXPECT_THAT(found.notes,
                testing::Contains(testing::Property(
                    &Message::text, HasSubstr("default thread count changed from 4096"))));

    options.threads = {now.points[0].setting.threads};
    EXPECT_FALSE(
        findRegressions(old, must(sweep(digits(), options)), Metric::Latency, 0.05).anyMatch);
}

TEST(ResultsFile, KeepsWhatWasMeasuredOnACard) {
    SweepResult result = must(readResults(versionOne()));
    SweepPoint& point = result.points.at(0);
    EXPECT_EQ(point.setting.precision, std::nullopt);
    point.setting.precision = Precision::Tf32;
    point.card = "A card";
    point.buildMs = 7;
    point.cardTimes = {1, 2, 3};

    const TemporaryFolder folder;
    must(saveResults(folder.path() / "card.json", result));
    const SweepPoint read = must(readResults(folder.path() / "card.json")).points.at(0);
    EXPECT_EQ(read.setting, point.setting);
    EXPECT_EQ(read.card, "A card");
    EXPECT_EQ(read.buildMs, 7);
    const CardTimes times = read.cardTimes.value();
    EXPECT_THAT((std::array{times.uploadMs, times.computeMs, times.downloadMs}),
                testing::ElementsAre(1, 2, 3));
}

TEST(ResultsFile, KeepsAnEmptyCache) {
    SweepResult result = must(readResults(versionOne()));
    result.points.at(0).setting.dims = {{"past", 0}};
    const TemporaryFolder folder;
    must(saveResults(folder.path() / "empty.json", result));
    EXPECT_EQ(must(readResults(folder.path() / "empty.json")).points.at(0).setting.dims.at("past"),
              0);
}

TEST(ResultsFile, ADamagedOrNewerOneIsRefusedByNameAndKept) {
    const std::string whole = readFile(versionOne());
    const auto with = [&](const std::string& old, const std::string& now) {
        return std::string(whole).replace(whole.find(old), old.size(), now);
    };
    const TemporaryFolder folder;
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {whole.substr(0, whole.size() / 2), "damaged"},
             {with(R"("version":1)", R"("version":3)"), "have version 3"},
             {with(R"("round_sizes":[)", R"("round_sizes":[9,)"), "do not add up"},
             {with(R"("samples_ms":[)", R"("samples_ms":[-)"), "impossible"},
             {with(R"("threads":2)", R"("threads":0)"), "below 1"},
             {with(R"("batch":2)", R"("batch":"two")"), "damaged"},
             {with(R"("batch":2)", R"("batch":1e300)"), "not a whole number in range: 1e+300"},
             {with(R"("threads":2)", R"("threads":4294967298)"), "not a whole number in range"},
             {with(R"("round_sizes":[)", R"("round_sizes":[-1,)"), "not a whole number in range"},
             {std::string(100'000, '['), "nested more than 64 deep"},
             {"[1, 2]", "not a results file"}}) {
        folder.write("bad.json", text);
        EXPECT_THAT(errorOf(readResults(folder.path() / "bad.json")),
                    AllOf(HasSubstr("bad.json"), HasSubstr(cause)));
        EXPECT_THAT(errorOf(saveResults(folder.path() / "bad.json", {})),
                    HasSubstr("not be replaced"));
        EXPECT_EQ(readFile(folder.path() / "bad.json"), text);
    }
}

TEST(ResultsFile, OneOverTheLimitIsRefusedUnread) {
    const TemporaryFolder folder;
    folder.write("huge.json", readFile(versionOne()));
    std::filesystem::resize_file(folder.path() / "huge.json", (1 << 30) + 1);
    EXPECT_THAT(errorOf(readResults(folder.path() / "huge.json")),
                AllOf(HasSubstr("huge.json"), HasSubstr("limit of 1.0 GiB")));
}

TEST(ResultsFile, TheHashIsThatOfTheStandardsExample) {
    const TemporaryFolder folder;
    folder.write("abc", "abc");
    EXPECT_EQ(sha256Of(folder.path() / "abc"),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    EXPECT_EQ(sha256Of(folder.path() / "none"), std::nullopt);
}

} // namespace
} // namespace arenascope::test
