#include "tests/app/cli/predict/fixture.h"

#include <thread>

namespace arenascope::test {
namespace {

class PredictFolder : public PredictCommand {
protected:
    void fill(int images) {
        for (int image = 0; image < images; ++image)
            folder.write("in/" + std::to_string(image % 7) + "/" + std::to_string(image) + ".png",
                         readFile(digits / (std::to_string(image % 10) + ".png")));
    }

    Arguments command(const std::filesystem::path& output, const Arguments& more = {}) const {
        Arguments arguments{"predict", "sample:digits", folder.path() / "in", "--output", output};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return arguments;
    }

    /// Each source is there once, with the scores of one uninterrupted run.
    void expectWhole(std::vector<nlohmann::json> rows) const {
        reportOf(command(folder.path() / "whole.jsonl"));
        auto whole = rowsIn(folder.path() / "whole.jsonl");
        for (auto* list : {&rows, &whole})
            std::ranges::sort(*list, {},
                              [](const nlohmann::json& row) { return row["source"].dump(); });
        ASSERT_EQ(rows.size(), whole.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            ASSERT_EQ(rows[row]["source"], whole[row]["source"]);
            EXPECT_NEAR(rows[row]["top"][0]["score"], whole[row]["top"][0]["score"], 1e-4);
        }
    }
};

TEST_F(PredictFolder, GoesOnAfterAKill) {
    fill(2000);
    folder.write("rows.jsonl", "");
    const CliProcess first(command(jsonl, {"--resume"}));
    while (file_size(jsonl) == 0)
        std::this_thread::yield();
    first.killNow();
    first.wait();
    const auto report = reportOf(command(jsonl, {"--resume"}));
    EXPECT_GT(report["resumed"], 0);
    expectWhole(rowsIn(jsonl));
}

TEST_F(PredictFolder, GoesOnFromAFileThatIsCutAnywhere) {
    for (const char* name :
         {"plain.png", "=a,\"b\".png", "two\nlines.png", "bad\xFE.png", "bad\xFF.png"})
        folder.write(std::string("in/") + name, readFile(digits / "4.png"));
    const Arguments options{"--top", "1", "--max-batch", "1", "--resume"};
    for (const auto& output : {jsonl, csv}) {
        reportOf(command(output, options));
        const std::string whole = readFile(output);
        for (std::size_t length = 0; length <= whole.size(); length += whole.size() / 11) {
            resize_file(output, length);
            reportOf(command(output, options));
            ASSERT_EQ(readFile(output), whole) << length;
        }
    }
}

TEST_F(PredictFolder, ResumesOnlyItsOwnRows) {
    fill(3);
    folder.write("rows.jsonl", "my notes");
    expectRefusal(command(jsonl, {"--resume"}), 1, "cannot be resumed");
    EXPECT_EQ(readFile(jsonl), "my notes");

    reportOf(command(csv));
    const std::string rows = readFile(csv);
    expectRefusal(command(csv, {"--resume", "--top", "2"}), 1, "another model or recipe");
    expectRefusal({"predict", "sample:digits", digits, "--output", csv, "--resume"}, 1,
                  "none of the file's rows");
    EXPECT_EQ(readFile(csv), rows);
}

TEST_F(PredictFolder, ShardsShareItOut) {
    fill(90);
    std::vector<nlohmann::json> rows;
    for (const char* shard : {"1/3", "2/3", "3/3"}) {
        EXPECT_GT(reportOf(command(jsonl, {"--shard", shard, "--overwrite"}))["images"], 15);
        std::ranges::copy(rowsIn(jsonl), std::back_inserter(rows));
    }
    expectWhole(rows);
    expectRefusal(command(csv, {"--shard", "4/3"}), 2, "K/N");
}

// Jobs that run different releases must agree.
TEST_F(PredictFolder, TheRuleForShardsStaysAsDocumented) {
    std::string labels;
    const auto report = reportOf({"predict", "sample:digits", digits, "--shard", "0/3"});
    for (const auto& row : report["rows"])
        labels += row["top"][0]["label"];
    EXPECT_EQ(labels, "1248");
}

} // namespace
} // namespace arenascope::test
