#include "engine/core/draft_file.h"
#include "engine/core/source_file.h"
#include "tests/limits/capped.h"
#include "tests/support/results.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

Status saveText(const fs::path& file, std::string_view text) {
    return writeFileAtomically(file, {&text, 1});
}

class Saves : public Capped {
protected:
    static Arguments quickSweep(const Arguments& flags) {
        Arguments command{"sweep",      "sample:digits", "--batches", "1-16",
                          "--min-time", "0.001",         "--trials",  "0"};
        command.insert(command.end(), flags.begin(), flags.end());
        return command;
    }

    /// Its output has `elements` floats.
    Arguments runSpreading(Index elements) const {
        ModelWriter writer;
        const std::string spread =
            writer.node("Expand", {writer.input("x", {1}), writer.integers({elements})});
        return {"run", save("spread.onnx", *writer.finish({spread})), saveArray("x.npy", {1}),
                "--output-dir", folder.path()};
    }

    /// Without them, a kill leaves its draft.
    bool hasNamelessDrafts() const { return must(DraftFile::create(path("any")))->path().empty(); }
};

TEST_F(Saves, AFullDiskLeavesTheOldFileAndNoDraft) {
    for (const auto& [name, command] : std::map<std::string, Arguments>{
             {"output_0.npy", runSpreading(4096)},
             {"model.onnx", {"export", "sample:digits", path("model.onnx")}},
             {"trace.json", {"profile", "sample:digits", "--trace", path("trace.json")}},
             {"results.json", quickSweep({"--output", path("results.json")})},
             {"table.csv", quickSweep({"--csv", path("table.csv")})}}) {
        SCOPED_TRACE(name);
        expectDone(command, {});
        const std::string old = readFile(path(name));
        const std::vector<std::string> before = names();
        // The cap holds for standard error too, so it leaves room for a sweep's progress.
        const std::size_t room = command[0] == "sweep" ? 2000 : 500;
        const Outcome outcome = CliProcess(command, "/dev/null", {.fileBytes = room}).wait();
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(name + ": cannot write the file"));
        EXPECT_EQ(readFile(path(name)), old);
        EXPECT_EQ(names(), before);
    }
}

TEST_F(Saves, AKillWhileTheProgramWritesLeavesAWholeFile) {
    constexpr Index kElements = 1 << 24;
    const Arguments command = runSpreading(kElements);
    const fs::path output = folder.write("output_0.npy", "old");
    const CliProcess process(command);
    process.await([&] {
        std::ifstream counters("/proc/" + toText(process.id()) + "/io");
        std::string name;
        std::uint64_t count = 0;
        while (counters >> name >> count && name != "wchar:") {
        }
        return count > 0;
    });
    process.killNow();
    process.wait();
    // On a busy machine, the kill may come too late.
    if (file_size(output) != kElements * sizeof(float) + 128) {
        EXPECT_EQ(readFile(output), "old");
    }
}

TEST_F(Saves, AKillBeforeTheRenameLeavesTheOldFileAndNoDraft) {
    const fs::path file = folder.write("file", "old");
    const auto dieWhileSaving = [&] {
        const auto draft = must(DraftFile::create(file));
        must(writeAll(draft->descriptor(), "new"));
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(dieWhileSaving(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(readFile(file), "old");
    EXPECT_EQ(names().size(), hasNamelessDrafts() ? 1 : 2);
}

TEST_F(Saves, KeepThePermissions) {
    const fs::path file = folder.write("file", "old");
    for (const fs::perms mode : {fs::perms{0600}, fs::perms{0775}}) {
        permissions(file, mode);
        must(saveText(file, "new"));
        EXPECT_EQ(status(file).permissions(), mode);
        must(must(DraftFile::createNamed(file, ".mp4"))->putInPlace());
        EXPECT_EQ(status(file).permissions(), mode);
    }
    must(saveText(path("fresh"), "new"));
    EXPECT_EQ(fs::status(path("fresh")).permissions(),
              status(folder.write("plain", "")).permissions());
}

TEST_F(Saves, WriteThroughLinksEvenToAMissingFile) {
    fs::create_directory(path("real"));
    fs::create_symlink("real/file", path("near"));
    fs::create_symlink(path("near"), path("far"));
    for (const char* text : {"first", "second"}) {
        must(saveText(path("far"), text));
        EXPECT_EQ(readFile(path("real/file")), text);
        EXPECT_TRUE(fs::is_symlink(path("far")) && fs::is_symlink(path("near")));
    }
    fs::create_symlink("loop", path("loop"));
    EXPECT_THAT(errorOf(saveText(path("loop"), "")), HasSubstr("cannot write"));
    EXPECT_THAT(errorOf(saveText(path("real"), "")), HasSubstr("cannot write"));
    EXPECT_THAT(names(), ElementsAre("far", "loop", "near", "real"));
}

TEST_F(Saves, TakeTheLongestName) {
    const std::string name(255, 'a');
    must(saveText(path(name), "new"));
    EXPECT_THAT(names(), ElementsAre(name));
}

TEST_F(Saves, OfSeveralProcessesAtOnceLeaveOneOfThemWhole) {
    const Arguments command{"export", "sample:digits", path("model.onnx")};
    expectDone(command);
    const std::string whole = readFile(path("model.onnx"));
    const std::array processes{CliProcess(command), CliProcess(command), CliProcess(command)};
    for (const CliProcess& process : processes) {
        EXPECT_FALSE(process.await([&] { return readFile(path("model.onnx")) != whole; }));
        EXPECT_EQ(process.wait().status, 0);
    }
    EXPECT_THAT(names(), ElementsAre("model.onnx"));
}

TEST_F(Saves, GoIntoAPipeOrADevice) {
    ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    const int reader = open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    must(saveText(path("pipe"), "new"));
    std::string got(3, '\0');
    EXPECT_EQ(read(reader, got.data(), got.size()), 3);
    close(reader);
    EXPECT_EQ(got, "new");
    expectRefused({"export", "sample:digits", "/dev/full"}, "/dev/full: cannot write the file");
}

TEST_F(Saves, ToARedirectedStandardOutputKeepWhatIsPrintedThere) {
    const Outcome outcome = expectDone(quickSweep({"--csv", "/dev/stdout"}), {});
    EXPECT_THAT(outcome.out, testing::ContainsRegex("Median .ms.*median_ms"));
}

TEST_F(Saves, AFullStandardOutputFailsEachCommand) {
    for (const Arguments& command :
         std::vector<Arguments>{{"inspect", "sample:resnet18", "--json"},
                                {"plan", "sample:digits"},
                                {"replay", "sample:digits", "--batches", "1"},
                                {"--help"},
                                quickSweep({"--csv", path("table.csv")})}) {
        const Outcome outcome = CliProcess(command, "/dev/full").wait();
        EXPECT_EQ(outcome.status, 1) << command[0];
        EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output: No space left"));
    }
    EXPECT_THAT(names(), ElementsAre("table.csv"));
}

TEST_F(Saves, AreNotLostWhenTheOutputsReaderLeaves) {
    ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    // Enough points that the report does not fit the pipe.
    const CliProcess process({"sweep", "sample:digits", "--batches", "1-32", "--min-time", "0.001",
                              "--trials", "0", "--json", "--csv", path("table.csv")},
                             path("pipe"));
    const int reader = open(path("pipe").c_str(), O_RDONLY | O_CLOEXEC);
    EXPECT_GT(fcntl(reader, F_SETPIPE_SZ, 4096), 0);
    close(reader);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("error:")));
    EXPECT_THAT(readFile(path("table.csv")), HasSubstr("median_ms"));
}

} // namespace
} // namespace arenascope::test
