#include "engine/jobs/scoring/quantize.h"
#include "tests/app/cli/process.h"
#include "tests/support/wide_classifier.h"

namespace arenascope::test {
namespace {

using namespace testing;

class ScoringCommands : public Test {
protected:
    Arguments quantizing(const std::string& model, const std::string& data,
                         const std::string& drop = "50%") const {
        return {"quantize", model, data, out, "--max-drop", drop, "--threads", "1"};
    }

    TemporaryFolder folder;
    std::string out = folder.path() / "out.onnx";
    std::string digits = sourcePath("resources/samples/digits");
};

TEST_F(ScoringCommands, EvaluateScoresClassFoldersAndCountsWhatItLeavesOut) {
    for (int digit = 0; digit < 10; ++digit) {
        const std::string name = toText(digit) + ".png";
        folder.write(toText(digit == 9 ? 1 : digit) + '/' + name, readFile(digits + '/' + name));
    }
    folder.write("4/broken.png", "no picture");
    const Outcome outcome = runCli({"evaluate", "sample:digits", folder.path(), "--json"});
    const auto report = outcome.json();
    EXPECT_EQ(report["task"], "classes");
    EXPECT_EQ(report["images"], 10);
    EXPECT_EQ(report["errors"], 1);
    EXPECT_DOUBLE_EQ(report["top_1"], 0.9);
    EXPECT_EQ(report["confusions"][0]["answer"], "9");
    EXPECT_EQ(report["classes"][0]["name"], "1");
    EXPECT_TRUE(report["map"].is_null() && report["agreement"].is_null());
    EXPECT_THAT(outcome.err, HasSubstr("broken.png"));
}

TEST_F(ScoringCommands, AgainstNeedsNoLabels) {
    const std::string photos = writeNoisePhotos(folder, 10, false);
    expectRefusal({"evaluate", "sample:digits", photos}, 1, "no subfolder is named after");
    const auto same = reportOf({"evaluate", "sample:digits", photos, "--against",
                                sourcePath("resources/samples/digits.onnx")});
    EXPECT_EQ(same["agreement"], 1);
    EXPECT_TRUE(same["top_1"].is_null());
    const auto other =
        reportOf({"evaluate", "sample:digits", photos, "--against", writeWideClassifier(folder)});
    EXPECT_DOUBLE_EQ(other["agreement"], 1 - static_cast<double>(other["changed"].size()) / 10);
    EXPECT_GT(other["difference"]["high"], other["difference"]["value"]);
}

TEST_F(ScoringCommands, TheOtherModelMayHaveARecipeOfItsOwn) {
    for (int digit = 0; digit < 10; ++digit)
        folder.write("photos/" + toText(digit) + "/a.png",
                     readFile(digits + '/' + toText(digit) + ".png"));
    const std::string blind = folder.write("blind.json", R"({"version": 1,
        "preprocessing": {"scale": 1e-12}, "decoding": {"kind": "classes"}})");
    const auto report =
        reportOf({"evaluate", "sample:digits", folder.path() / "photos", "--against",
                  sourcePath("resources/samples/digits.onnx"), "--against-recipe", blind});
    EXPECT_DOUBLE_EQ(report["models"][0]["score"], 1);
    EXPECT_DOUBLE_EQ(report["models"][1]["score"], 0.1);
}

TEST_F(ScoringCommands, ADetectorsThresholdIsLoweredForMap) {
    const std::string model = corpusPath("onnx/yolox-nano.onnx");
    if (!std::filesystem::exists(model))
        GTEST_SKIP() << "there is no corpus";
    const std::string name = "000000000009";
    folder.write("data.yaml", readFile(corpusPath("coco/data.yaml")));
    for (const std::string& file :
         {"images/train2017/" + name + ".jpg", "labels/train2017/" + name + ".txt"})
        folder.write(file, readFile(corpusPath("coco") / file));
    const auto strict = folder.write(
        "strict.json", R"({"version": 1, "base": "yolox", "decoding": {"threshold": 0.99}})");
    const auto usual = reportOf({"evaluate", model, folder.path() / "data.yaml"});
    EXPECT_GT(usual["map_50"], usual["map"]);
    EXPECT_EQ(reportOf({"evaluate", model, folder.path(), "--recipe", strict})["map"],
              usual["map"]);
}

TEST_F(ScoringCommands, QuantizeWritesAFileThatCarriesItsRecipeAndScoresAsItSaid) {
    const std::string photos = writeNoisePhotos(folder, 20);
    for (const DeclaredDim& batch : {DeclaredDim("N"), DeclaredDim(2)}) {
        Arguments arguments = quantizing(writeWideClassifier(folder, batch), photos);
        arguments.front() = "quantise";
        const auto report = reportOf(arguments);
        EXPECT_EQ(report["file"], out);
        EXPECT_EQ(report["metric"], "top_1");
        EXPECT_EQ(report["images"], 10);
        EXPECT_EQ(report["layers"][0]["precision"], "int8");
        const auto again = reportOf({"evaluate", out, photos, "--held-out"});
        EXPECT_EQ(again["recipe"], "metadata");
        EXPECT_THAT(runCli({"evaluate", out, photos}).err, HasSubstr("was a guess"));
        EXPECT_EQ(again["top_1"], report["after"]);
    }
}

TEST_F(ScoringCommands, NoFileIsWrittenOutsideTheLimit) {
    folder.write("out.onnx", "older");
    const Outcome outcome =
        runCli(quantizing(writeWideClassifier(folder), writeNoisePhotos(folder, 10, false), "0%"));
    EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("(all int8)"), HasSubstr("There are no labels")));
    EXPECT_EQ(readFile(out), "older");
}

TEST(QuantizeAnswer, AsksForLabelsOnlyIfTheyCouldChangeIt) {
    const auto asksForLabels = [](bool isLabelled, bool isFaster, const std::string& file) {
        ScoreboardEntry int8{.kind = ScoreboardEntry::Kind::Int8, .standing = Standing()};
        int8.standing->difference = {-0.05, {-0.08, -0.02}};
        int8.time = {.ms = 1, .speedup = 2, .isFaster = isFaster};
        const QuantizeReport report{
            .board = {.isLabelled = isLabelled, .samples = 100, .entries = {{}, int8}},
            .maxDrop = 0.01,
            .best = 1,
            .file = file};
        return std::ranges::any_of(answerOf(report, plainDecimal), [](const Message& sentence) {
            return sentence.text().find("give it labels") != std::string::npos;
        });
    };
    EXPECT_TRUE(asksForLabels(false, true, ""));
    EXPECT_FALSE(asksForLabels(true, true, ""));
    EXPECT_FALSE(asksForLabels(false, false, ""));
    EXPECT_FALSE(asksForLabels(false, true, "int8.onnx"));
}

TEST_F(ScoringCommands, ArraysCalibrateAndANanIsNamed) {
    for (int index = 0; index < 10; ++index)
        folder.write("arrays/" + toText(index) + ".npz",
                     readFile(sourcePath("tests/references/scores") /
                              (index == 3 ? "nan.npz" : "digit.npz")));
    Arguments arguments = quantizing("sample:digits", folder.path() / "arrays");
    arguments.emplace_back("--json");
    const Outcome outcome = runCli(arguments);
    EXPECT_THAT(outcome.status, AnyOf(0, 3)); // So small a model may be no faster.
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("3.npz"), HasSubstr("NaN")));
    EXPECT_EQ(outcome.json()["task"], "classes");
    EXPECT_EQ(outcome.json()["metric"], "agreement");
    EXPECT_EQ(outcome.json()["errors"], 1);
    EXPECT_GT(outcome.json()["after"], 0.99);
}

TEST_F(ScoringCommands, QuantizeRefusesBadInputBeforeItsWork) {
    const std::string model = writeWideClassifier(folder);
    const std::string before = readFile(model);
    expectRefusal({"quantize", model, digits, model}, 1, "the model's own file");
    EXPECT_EQ(readFile(model), before);
    expectRefusal(quantizing(model, writeNoisePhotos(folder, 3)), 1, "at least 8 samples");
    expectRefusal(quantizing(model, folder.path() / "gone"), 1, "no such file or folder");
    expectRefusal({"quantize", model, digits, out, "--keep-float", "Relu_2"}, 1, "is named Relu_2");
    expectRefusal(quantizing(model, digits, "1"), 2, "not a percentage");
}

} // namespace
} // namespace arenascope::test
