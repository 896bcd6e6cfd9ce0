#include "tests/limits/capped.h"
#include "tests/limits/loop_models.h"

#include <csignal>

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// The model never ends on a white picture, which holds the program after the rows before it.
class PredictRows : public Capped {
protected:
    PredictRows() {
        for (const char* name : {"a", "b", "c", "d", "e", "f"})
            paint(name, '\0');
        expectDone(command({}), {});
        old = readFile(rows);
    }

    void paint(const std::string& name, char grey) const {
        folder.write("photos/" + name + ".pgm", "P5\n8 8\n255\n" + std::string(64, grey));
    }

    Arguments command(const Arguments& flags) const {
        Arguments all{"predict", model, path("photos"), "--max-batch", "1", "--output", rows};
        all.insert(all.end(), flags.begin(), flags.end());
        return all;
    }

    std::string oldRows(int count) const {
        std::size_t end = 0;
        for (int row = 0; row < count; ++row)
            end = old.find('\n', end) + 1;
        return old.substr(0, end);
    }

    bool awaitDraftRows(const CliProcess& process, int count) const {
        return process.await(
            [&] { return fs::exists(draft) && readFile(draft) == oldRows(count); });
    }

    const std::string model = save("model.onnx", *loopModel({.condition = "bright"}));
    const std::string rows = path("rows.jsonl");
    const std::string draft = rows + ".overwriting";
    std::string old;
};

TEST_F(PredictRows, AKillWhileOverwritingLeavesTheOldFileAndCanBeResumed) {
    fs::permissions(rows, fs::perms{0640});
    paint("c", '\xFF');
    const CliProcess process(command({"--overwrite"}), {}, {.processorSeconds = 60});
    EXPECT_TRUE(awaitDraftRows(process, 2));
    for (const char* flag : {"--overwrite", "--resume"})
        expectRefused(command({flag}), "another process is writing", {.processorSeconds = 20});
    process.killNow();
    EXPECT_EQ(process.wait().status, 128 + SIGKILL);
    EXPECT_EQ(readFile(rows), old);

    paint("c", '\0');
    EXPECT_EQ(reportOf(command({"--resume"}))["resumed"], 2);
    EXPECT_EQ(readFile(rows), old);
    EXPECT_EQ(fs::status(rows).permissions(), fs::perms{0640});
    EXPECT_THAT(names(), ElementsAre("model.onnx", "photos", "rows.jsonl"));
}

TEST_F(PredictRows, CtrlCStopsAnEndlessLoopAndKeepsTheNewRows) {
    paint("c", '\xFF');
    const CliProcess process(command({"--overwrite"}), {}, {.processorSeconds = 20});
    EXPECT_TRUE(awaitDraftRows(process, 2));
    kill(process.id(), SIGINT);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.status, 128 + SIGINT);
    EXPECT_THAT(outcome.err, HasSubstr("Interrupted after 2 images"));
    EXPECT_EQ(readFile(rows), oldRows(2));
    EXPECT_FALSE(fs::exists(draft));
}

TEST_F(PredictRows, AFullDiskWhileOverwritingLeavesTheOldFileAndNoDraft) {
    expectRefused(command({"--overwrite"}), "cannot write the file", {.fileBytes = old.size() - 1});
    EXPECT_EQ(readFile(rows), old);
    EXPECT_FALSE(fs::exists(draft));
}

TEST_F(PredictRows, AFailedRunWhileOverwritingLeavesTheOldFileAndCanBeResumed) {
    // A white picture makes this model look up a row that its table lacks.
    ModelWriter m;
    const auto x = m.input("x", {1, 3, 8, 8});
    const auto row = m.node("Cast", {m.node("Ceil", {m.node("Relu", {m.node("ReduceMean", {x})})})},
                            {{"to", 7}});
    Arguments failing = command({"--overwrite"});
    failing[1] = save("failing.onnx", *m.finish({m.node("Gather", {m.weight({1, 4}), row})}));
    paint("c", '\xFF');
    expectRefused(failing, "is unchanged", {});
    EXPECT_EQ(readFile(rows), old);

    paint("c", '\0');
    failing.back() = "--resume";
    EXPECT_EQ(reportOf(failing)["resumed"], 2);
    EXPECT_FALSE(fs::exists(draft));
}

TEST_F(PredictRows, AFullDiskWhileResumingLeavesWholeRows) {
    folder.write("rows.jsonl", oldRows(2));
    expectRefused(command({"--resume"}), "cannot write the file", {.fileBytes = old.size() - 1});
    EXPECT_EQ(readFile(rows), oldRows(5));
    expectDone(command({"--resume"}), {});
    EXPECT_EQ(readFile(rows), old);
}

TEST_F(PredictRows, OverwritingKeepsALinkAndDropsAStaleDraft) {
    const fs::path real = folder.write("real.jsonl", "old");
    const fs::path stale = folder.write("real.jsonl.overwriting", "stale");
    fs::remove(rows);
    create_symlink(real, rows);
    expectDone(command({"--overwrite"}), {});
    EXPECT_TRUE(fs::is_symlink(rows));
    EXPECT_EQ(readFile(real), old);
    EXPECT_FALSE(exists(stale));
}

} // namespace
} // namespace arenascope::test
