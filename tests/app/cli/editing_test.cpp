#include "engine/formats/onnx/writer.h"
#include "tests/app/cli/process.h"
#include "tests/support/results.h"
#include "tests/support/small_transformer.h"

namespace arenascope::test {
namespace {

class EditingCommands : public testing::Test {
protected:
    std::string save(const std::string& name, const std::shared_ptr<const Model>& model) const {
        return folder_.write(name, must(onnx::writeModel(*model)));
    }

    TemporaryFolder folder_;
    std::string out_ = folder_.path() / "out.onnx";
};

TEST_F(EditingCommands, ExportFollowsTheAdviceOfInspect) {
    const std::string model = save("old.onnx", SmallTransformer{.blocks = 2, .opset = 14}.model());
    EXPECT_EQ(reportOf({"inspect", model}).at("advice").size(), 3);
    const auto report = reportOf({"export", model, out_, "--simplify", "--dynamic-batch",
                                  "--rename", "x=tokens", "--metadata", "note=a=b"});
    EXPECT_EQ(report.at("verified"), true);
    EXPECT_EQ(report.at("opset"), 20);
    EXPECT_EQ(report.at("inputs").at(0).at("name"), "tokens");
    EXPECT_TRUE(report.at("inputs").at(0).at("shape").at(0).is_string());
    EXPECT_EQ(reportOf({"inspect", out_}).at("advice").size(), 0);
    EXPECT_THAT(reportOf({"diff", model, out_}).at("summary").dump(),
                testing::HasSubstr("note: - is now a=b"));

    const std::string before = readFile(out_);
    expectRefusal({"export", model, out_, "--remove", "MatMul_0"}, 1, "cannot be removed");
    EXPECT_EQ(readFile(out_), before);
    expectRefusal({"export", model, model, "--simplify"}, 1, "the model's own file");
}

TEST_F(EditingCommands, APartIsCheckedOnTheOriginalsTensors) {
    const std::string model = save("old.onnx", SmallTransformer{.blocks = 1}.model());
    const auto report = reportOf({"export", model, out_, "--inputs", "Add_1", "--simplify"});
    EXPECT_EQ(report.at("verified"), true);
    EXPECT_EQ(report.at("inputs").at(0).at("name"), "Add_1");
}

#ifdef ARENASCOPE_VISION
TEST_F(EditingCommands, ARecipeIsStoredWithItsLabels) {
    const std::string recipe = folder_.write(
        "digits.json", R"({"version": 1, "decoding": {"kind": "classes"}, "labels": "names.txt"})");
    const auto names = folder_.write("names.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n");
    const std::string photo = sourcePath("resources/samples/digits/7.png");
    reportOf({"export", "sample:digits", out_, "--recipe", recipe});
    std::filesystem::remove(names);
    EXPECT_THAT(runCli({"predict", out_, photo}).out, testing::HasSubstr("7.png  h "));
}
#endif

TEST_F(EditingCommands, ProfileSetsTwoModelsSideBySide) {
    const auto report =
        reportOf({"profile", save("old.onnx", SmallTransformer().model()),
                  save("new.onnx", SmallTransformer{.opset = 14}.model()), "--min-time", "0.02"});
    double ours = 0;
    for (const auto& block : report.at("differences"))
        ours += block.at("ms").get<double>();
    for (const auto& step : report.at("steps"))
        ours -= step.at("ms").get<double>();
    EXPECT_NEAR(ours, 0, 1e-6);
    EXPECT_THAT(report.at("differences").dump(), testing::HasSubstr("Block 3"));
    EXPECT_GT(report.at("other_run_ms"), 0);
}

TEST_F(EditingCommands, VerifyReducesANaNToWhatRunRepeats) {
    ModelWriter m;
    m.node("Neg", {m.node("Exp", {m.input("x", {1, 4})})});
    m.graph().nodes.back().outputs = {"/a/b"};
    const auto model = m.finish({m.node("Abs", {m.node("Log", {"/a/b"})})});
    const auto reduced =
        reportOf({"verify", save("nan.onnx", model), "--reduce", out_}).at("reduced");
    EXPECT_EQ(reduced.at("nodes"), 1);
    const std::string input = folder_.path() / "out._a_b.npy";
    EXPECT_EQ(reduced.at("files").at(1), input);
    EXPECT_EQ(reportOf({"tensors", out_, "--input", input}).at("first_non_finite"), "Log_2");
    EXPECT_TRUE(reportOf({"verify", "sample:digits", "--reduce", out_}).at("reduced").is_null());
}

} // namespace
} // namespace arenascope::test
