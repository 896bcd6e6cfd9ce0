#include "tests/app/cli/process.h"

namespace arenascope::test {
namespace {

class RunCommand : public testing::Test {
protected:
    Arguments runWith(const Arguments& inputs, const char* model = "two_inputs.onnx") const {
        Arguments arguments{"run", cliData(model), "--output-dir", out};
        arguments.insert(arguments.end(), inputs.begin(), inputs.end());
        return arguments;
    }

    void expectOnnxRuntimesOutputs() const {
        for (const char* name : {"output_0.npy", "output_1.npy"})
            EXPECT_EQ(readFile(out / name), readFile(cliData(name))) << name;
    }

    TemporaryFolder folder;
    std::filesystem::path out = folder.path() / "new/out";
    std::string first = "a=" + cliData("input_0.npy");
    std::string second = "b=c=" + cliData("input_1.npy");
};

TEST_F(RunCommand, WritesOutputsInTheModelsOrderTypeAndRank) {
    const auto report = reportOf(runWith({"--input", second, "--input", first}));
    expectOnnxRuntimesOutputs();
    EXPECT_EQ(report.at("outputs").at(1).at("name"), "columns");
}

TEST_F(RunCommand, TakesSeveralInputsAfterOneFlagAndLeavesOtherFilesAlone) {
    const auto notes = folder.write("new/out/notes.txt", "mine");
    EXPECT_EQ(runCli(runWith({"--input", first, second})).status, 0);
    expectOnnxRuntimesOutputs();
    EXPECT_EQ(readFile(notes), "mine");
}

TEST_F(RunCommand, NamesWhatIsWrongWithAnInputAndWritesNothing) {
    expectRefusal(runWith({}), 1, "--input a=FILE.npy");
    expectRefusal(runWith({"--input", first}), 1, "b=c");
    expectRefusal(runWith({"--input", first, first}), 1, "already has a file");
    expectRefusal(runWith({"--input", first, second, "zebra=" + cliData("input_0.npy")}), 1,
                  "zebra");
    expectRefusal(runWith({"--input", "a=gone.npy"}), 1, "gone.npy: there is no such file");
    expectRefusal(runWith({"--input", cliData("input_0.npy")}, "fixed_batch.onnx"), 1, "2×3");
    EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(RunCommand, NamesAFolderThatCannotBeCreated) {
    folder.write("new", "a file");
    expectRefusal(runWith({"--input", first, second}), 1,
                  "new/out: cannot write the file: Not a directory");
}

} // namespace
} // namespace arenascope::test
