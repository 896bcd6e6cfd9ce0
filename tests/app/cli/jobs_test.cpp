#include "engine/formats/npy/npy.h"
#include "engine/formats/onnx/writer.h"
#include "engine/jobs/inspect.h"
#include "engine/results/results_file.h"
#include "tests/app/cli/process.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

class ModelOnDisk : public testing::Test {
protected:
    std::string save(const std::vector<std::string>& outputs) const {
        return folder.write("model.onnx", must(onnx::writeModel(*writer.finish(outputs))));
    }
    std::string array(const std::string& name, const Tensor& tensor) const {
        must(writeNpy(folder.path() / name, tensor));
        return folder.path() / name;
    }

    TemporaryFolder folder;
    ModelWriter writer;
};
using TensorsCommand = ModelOnDisk;
using InputRule = ModelOnDisk;
using InspectFindings = ModelOnDisk;

TEST_F(TensorsCommand, GivesStatisticsAndFindsANaNThatALaterNodeHides) {
    const std::string x = writer.input("x", {4});
    const std::string bias = writer.constant(Tensor::vector<float>({0, 0, 1, 3}));
    const std::string sum = writer.node("Add", {x, bias});
    const std::string root = writer.node("Sqrt", {sum});
    const std::string model = save({writer.node("Where", {writer.node("IsNaN", {root}), x, root})});
    const std::string input = array("in.npy", Tensor::vector<float>({-1, 0, 3, 6}));

    const auto all = reportOf({"tensors", model, "--input", input});
    EXPECT_EQ(all.at("first_non_finite"), root);
    EXPECT_EQ(all.at("tensors").size(), 5);
    EXPECT_EQ(all.at("tensors").back().at("nans"), 0);

    const auto first = reportOf({"tensors", model, "--input", input, "--first-nan"}).at("tensors");
    ASSERT_EQ(first.size(), 1);
    EXPECT_EQ(first[0].at("nans"), 1); // Of NaN, 0, 2 and 3.
    EXPECT_EQ(first[0].at("zeros"), 1);
    EXPECT_EQ(first[0].at("max"), 3);
    EXPECT_NEAR(first[0].at("mean").get<double>(), 5.0 / 3, 1e-6);

    const auto weights = reportOf({"tensors", model, "--weights"});
    EXPECT_EQ(weights.at("first_non_finite"), nullptr);
    EXPECT_EQ(weights.at("tensors").at(0).at("mean"), 1);
    expectRefusal({"tensors", model, "--names", "zebra"}, 1, "zebra");
}

TEST_F(InputRule, GoesByNameThenByFileNameThenByTypeAndNeverGuesses) {
    const std::string difference =
        writer.node("Sub", {writer.input("left", {"N"}), writer.input("right", {"N"})});
    const std::string model =
        save({writer.node("Gather", {difference, writer.input("pick", {1}, DataType::Int64)})});
    const std::string five = array("five.npy", Tensor::vector<float>({0, 5}));
    const std::string right = array("right.npy", Tensor::vector<float>({0, 2}));
    const std::string index = array("index.npy", Tensor::vector<std::int64_t>({1}));

    reportOf({"run", model, index, five, right, "--output-dir", folder.path()});
    EXPECT_EQ(must(readNpy(folder.path() / "output_0.npy")), Tensor::vector<float>({3}));
    for (const Arguments& command : {Arguments{"run", "--output-dir", folder.path()},
                                     {"tensors"},
                                     {"verify"},
                                     {"profile"},
                                     {"sweep", "--batches", "1"}}) {
        Arguments arguments = command;
        arguments.insert(arguments.end(), {model, "--input", five});
        expectRefusal(arguments, 1, "five.npy: the model has several inputs");
    }
}

TEST_F(InputRule, SeedsTheRestAtTheSizesThatTheFilesSet) {
    const std::string model = save({writer.node(
        "Add", {writer.input("a", {"N", "length"}), writer.input("b", {"N", "length"})})});
    const std::string a = array("a.npy", randomTensor({3, 5}));
    EXPECT_EQ(reportOf({"tensors", model, "--input", a, "--names", "b"}).at("tensors")[0]["shape"],
              "[3, 5]"_json);
    EXPECT_EQ(reportOf({"verify", model, "--input", a}).at("agree"), true);
}

TEST_F(InspectFindings, AreThoseOfTheWindow) {
    writer.weight({2});
    const std::string softmax =
        writer.node("Softmax", {writer.input("x", {"N", 3})}, {{"axis", Index{0}}});
    const std::string model = save({softmax});

    const auto asWritten = reportOf({"inspect", model}).at("findings");
    ASSERT_EQ(asWritten.size(), 1);
    EXPECT_EQ(asWritten[0].at("kind"), "unused_weight");
    EXPECT_THAT(runCli({"inspect", model}).out, testing::HasSubstr("No node reads 1 weight"));

    const auto compiled = reportOf({"inspect", model, "--compile"}).at("findings");
    ASSERT_EQ(compiled.size(), 2);
    EXPECT_EQ(compiled[1].at("kind"), "fixed_batch");
    EXPECT_EQ(compiled[1].at("at"), softmax);
}

TEST(CancelledJob, GivesNoEditedModelAndNoPartialInspection) {
    std::stop_source stop;
    stop.request_stop();
    const JobControl control{stop.get_token()};
    ModelRequest model{"sample:digits"};
    const auto inspected = perform(InspectRequest{model, true}, control);
    ASSERT_FALSE(inspected);
    EXPECT_EQ(inspected.error().kind, ErrorKind::Cancelled);

    model.edits.simplifies = true;
    const auto edited = modelFor(model, control);
    ASSERT_FALSE(edited);
    EXPECT_EQ(edited.error().kind, ErrorKind::Cancelled);
}

TEST(SweepReport, IsOnePageWithTheCommandThatRepeatsItAndNamesAsText) {
    const TemporaryFolder folder;
    const std::string model = folder.write("<b>&.onnx", readFile(cliData("negation.onnx")));
    const std::string page = folder.path() / "report.html";
    reportOf({"sweep", model, "--batches", "1,2", "--min-time", "0.01", "--html", page});
    const std::string html = readFile(page);
    EXPECT_THAT(html, testing::HasSubstr("&lt;b&gt;&amp;.onnx' --batches 1,2 --min-time 0.01<"));
    EXPECT_THAT(html, testing::HasSubstr("<polyline"));
    EXPECT_THAT(
        html, testing::Not(testing::AnyOf(testing::HasSubstr("<b>"), testing::HasSubstr("http"))));
    expectRefusal({"sweep", model, "--batches", "1", "--html", model}, 1, "onnx");
    expectRefusal({"sweep", model, "--batches", "1", "--html", page, "--csv", page}, 2,
                  "same file");
}

TEST(TrialCommand, HandsOnItsErrorInPartsThatCanBeTranslated) {
    const Outcome outcome = runCli({"trial", cliData("unknown_operator.onnx")});
    const Message message = parseTrial(outcome.out).error().message;
    EXPECT_THAT(message.text(), testing::HasSubstr("Frobnicate"));
    EXPECT_THAT(message.pattern(), testing::Not(testing::HasSubstr("Frobnicate")));
    EXPECT_TRUE(message.arguments().back().nested);
}

} // namespace
} // namespace arenascope::test
