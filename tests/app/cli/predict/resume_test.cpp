#include "tests/app/cli/predict/fixture.h"
#include "tests/engine/vision/fading_video.h"

namespace arenascope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// It works in its own folder, so that the rows' paths are those of the stored samples.
class Resume : public PredictCommand {
protected:
    Resume() {
        current_path(folder.path());
        copy_file(sourcePath("resources/samples/digits.onnx"), "model.onnx");
    }
    ~Resume() override { current_path(before_); }

    void show(const std::string& name, int digit) const {
        folder.write("in/" + name, readFile(digits / (std::to_string(digit) + ".png")));
    }

    static Arguments command(const fs::path& output, const Arguments& more = {}) {
        Arguments arguments{"predict",  "model.onnx", "in",          "--output", output,
                            "--resume", "--json",     "--max-batch", "1"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return arguments;
    }
    static nlohmann::json resume(const fs::path& output, const Arguments& more = {}) {
        const Outcome outcome = runCli(command(output, more));
        EXPECT_THAT(outcome.out, testing::StartsWith("{")) << outcome.err;
        return outcome.json();
    }

    static void expectAsInOneRun(const fs::path& output) {
        const fs::path whole = "whole" + output.extension().native();
        resume(whole);
        EXPECT_EQ(readFile(output), readFile(whole));
        remove(whole);
    }

private:
    fs::path before_ = fs::current_path();
};

TEST_F(Resume, LosesAndRepeatsNoNameThatIsNotUtf8) {
    for (int image = 0; image < 40; ++image)
        show(std::string("caf") + static_cast<char>(0xC0 + image * 7 % 40) + ".png", image % 10);
    show(R"(caf\xc0.png)", 1);
    show("caf\uFFFD.png", 2);
    for (const auto& output : {jsonl, csv}) {
        resume(output, {"--limit", "1"});
        resume(output, {"--limit", "19"});
        EXPECT_EQ(resume(output)["images"], 22);
        expectAsInOneRun(output);
    }
    EXPECT_EQ(rowsIn(jsonl).at(1).at("source_id"), "696e2f636166c02e706e67");
}

TEST_F(Resume, RetriesErrorsInTheirPlacesAndScoresTheWholeFile) {
    for (const auto& output : {jsonl, csv}) {
        for (const char* name : {"1/a.png", "2/b\xFE.png", "2/b\xFF.png", "3/gone.png", "4/d.png"})
            folder.write(std::string("in/") + name, "damaged");
        show("1/b.png", 1);
        show("3/c.png", 7);
        EXPECT_EQ(resume(output)["errors"], 5);

        show("1/a.png", 1);
        show("2/b\xFF.png", 2);
        fs::remove("in/3/gone.png");
        EXPECT_EQ(resume(output, {"--limit", "1"})["errors"], 3);
        const auto report = resume(output);
        EXPECT_EQ(report["images"], 3);
        EXPECT_EQ(report["resumed"], 3);
        EXPECT_EQ(report["errors"], 2);
        EXPECT_EQ(report["accuracy"]["images"], 1);
        EXPECT_EQ(report["accuracy_all"]["images"], 4);
        EXPECT_EQ(report["accuracy_all"]["top_1"], 0.75);
        EXPECT_THAT(runCli({"predict", "model.onnx", "in", "--output", output, "--resume"}).out,
                    HasSubstr("75.0% of 4"));
        expectAsInOneRun(output);
    }
}

TEST_F(Resume, GetsPastImagesThatFailEachTime) {
    folder.write("in/a.png", "damaged");
    folder.write("in/b.png", "damaged");
    show("c.png", 1);
    show("d.png", 2);
    show("e.png", 3);
    resume(jsonl, {"--limit", "2"});
    resume(jsonl, {"--limit", "2"});
    EXPECT_EQ(rowsIn(jsonl).size(), 4);
}

TEST_F(Resume, DropsAnErrorWhoseRetryWasWrittenBeforeAKill) {
    folder.write("in/a.png", "damaged");
    resume(jsonl);
    show("a.png", 1);
    resume("retry.jsonl");
    folder.write("rows.jsonl", readFile(jsonl) + readFile("retry.jsonl"));
    EXPECT_EQ(resume(jsonl)["images"], 0);
    expectAsInOneRun(jsonl);
}

TEST_F(Resume, RetriesAVideosFrameInItsPlace) {
    folder.write("in", fadingVideo());
    resume(jsonl);
    std::string rows = readFile(jsonl);
    folder.write("rows.jsonl",
                 rows.replace(rows.find(R"("ok")", rows.find('\n')), 4, R"("error")"));
    EXPECT_EQ(resume(jsonl)["images"], 1);
    expectAsInOneRun(jsonl);
}

TEST_F(Resume, RefusesAnotherModelRecipeOrLabelsByTheirContent) {
    show("a.png", 1);
    show("b.png", 2);
    const std::string model = readFile("model.onnx");
    const std::string labels = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n";
    const Arguments named{"--labels", "labels.txt"};
    for (const auto& output : {jsonl, csv}) {
        folder.write("labels.txt", labels);
        resume(output, {"--limit", "1", "--labels", "labels.txt"});
        const std::string rows = readFile(output);
        expectRefusal(command(output), 1, "another recipe");
        expectRefusal(command(output, {"--labels", "labels.txt", "--top", "2"}), 1, "--overwrite");
        folder.write("labels.txt", 'z' + labels);
        expectRefusal(command(output, named), 1, "another recipe");

        folder.write("labels.txt", labels);
        std::string retrained = model;
        retrained[model.size() / 2] ^= 1;
        folder.write("model.onnx", retrained);
        expectRefusal(command(output, named), 1, "another model");
        EXPECT_EQ(readFile(output), rows);

        folder.write("model.onnx", model);
        Arguments moved = command(output, {"--labels", folder.write("moved.txt", labels)});
        moved[1] = folder.write("moved.onnx", model);
        EXPECT_EQ(runCli(moved).json()["resumed"], 1);
    }
}

TEST_F(Resume, RefusesOtherWeightsBesideTheSameGraph) {
    show("a.png", 1);
    const fs::path pair = sourcePath("tests/engine/formats/mxnet/data");
    std::string weights = readFile(pair / "gluon-0000.params");
    Arguments arguments =
        command(jsonl, {"--params", folder.write("my.params", weights), "--shape", "1x3x8x8"});
    arguments[1] = pair / "gluon-symbol.json";
    ASSERT_EQ(runCli(arguments).status, 0);
    weights[0x50] ^= 1; // The first number of the first array.
    folder.write("my.params", weights);
    expectRefusal(arguments, 1, "another model");
}

TEST_F(Resume, RefusesAnotherThresholdOrSecondModel) {
    show("a.png", 1);
    const auto detect = [&](const Arguments& more) {
        Arguments arguments = command(jsonl, more);
        arguments[1] = sourcePath("tests/references/ultralytics/detect.onnx");
        return arguments;
    };
    ASSERT_EQ(runCli(detect({"--then", "model.onnx"})).status, 0);
    expectRefusal(detect({"--then", "model.onnx", "--threshold", "0.9"}), 1, "another recipe");
    expectRefusal(detect({}), 1, "another model");
    folder.write("model.recipe.json", readFile(cliData("rows.recipe.json")));
    expectRefusal(detect({"--then", "model.onnx"}), 1, "another recipe");
}

/// The samples have the rows of the first four images. Release d5d648e wrote those of schema 1.
class ResumeSample : public Resume, public testing::WithParamInterface<const char*> {};

TEST_P(ResumeSample, EndsWithOneRowForEachImage) {
    const fs::path output = GetParam();
    copy_file(cliData(output), output);
    const std::vector<std::string> names{"0/a.png",    "1/damaged.png", "2/\xE9.png",
                                         "3/\xFE.png", "3/\xFF.png",    "4/e.png"};
    for (const std::string& name : names)
        show(name, name.front() - '0');
    const Arguments recipe{"--recipe", cliData("rows.recipe.json")};
    const auto report = resume(output, recipe);
    // In JSON of schema 1, the last row could be that of either image of a 3.
    EXPECT_EQ(report["resumed"], output == "rows-v1.jsonl" ? 2 : 3);
    EXPECT_EQ(report["errors"], 0);
    EXPECT_EQ(report["accuracy_all"]["images"], 6);
    EXPECT_EQ(report["accuracy_all"]["top_1"], 1);
    EXPECT_EQ(std::ranges::count(readFile(output), '\n'), output.extension() == ".csv" ? 7 : 6);

    const std::string rows = readFile(output);
    EXPECT_EQ(resume(output, recipe)["images"], 0);
    expectRefusal(command(output, {"--top", "1"}), 1, "--overwrite");
    EXPECT_EQ(readFile(output), rows);
}

INSTANTIATE_TEST_SUITE_P(Schemas, ResumeSample,
                         testing::Values("rows-v1.jsonl", "rows-v1.csv", "rows-v2.jsonl",
                                         "rows-v2.csv"));

TEST_F(Resume, RefusesANewerSchema) {
    show("a.png", 1);
    folder.write("rows.jsonl", "{\"source\":\"in/a.png\",\"schema\":3}\n");
    expectRefusal(command(jsonl), 1, "newer Arenascope");
}

} // namespace
} // namespace arenascope::test
