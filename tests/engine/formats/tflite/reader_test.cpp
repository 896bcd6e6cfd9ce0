#include "engine/compile/run_once.h"
#include "engine/graph/metadata_keys.h"
#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "tests/support/files.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using namespace testing;

std::string fileNamed(const std::string& name) {
    return sourcePath("tests/references/tflite") / (name + ".tflite");
}

TEST(TfliteReader, TheFirstSignatureOpensUnlessAnotherIsNamed) {
    const std::string file = fileNamed("reader/with_signatures");
    const auto first = must(openModel(file));
    EXPECT_EQ(first->graph.nodes.at(0).op, "EXP");
    EXPECT_THAT(first->notices,
                ElementsAre(Property(&Message::text, HasSubstr("encode, decode; --signature"))));

    const auto second = must(openModel(file, {.signature = "decode"}));
    EXPECT_EQ(second->graph.outputs.at(0).name, "y");
    const Tensor y = must(runOnce(second, {{"x", Tensor::vector<float>({1, 1, 1, 1, 1})}})).at(0);
    EXPECT_THAT(std::vector(y.values<float>().begin(), y.values<float>().end()),
                ElementsAre(0, 0, 0, 0, 0));

    EXPECT_THAT(errorOf(openModel(file, {.signature = "train"})),
                HasSubstr("the file has encode, decode"));
    EXPECT_THAT(errorOf(openModel("sample:digits", {.signature = "a"})),
                HasSubstr("only for TFLite"));
}

TEST(TfliteReader, AnAcceleratorsModelIsDrawnAndNamed) {
    const auto model = must(openModel(fileNamed("reader/compiled_for_an_accelerator")));
    const Inspection inspection = must(inspect(model, {}));
    EXPECT_EQ(model->graph.nodes.at(0).op, "edgetpu-custom-op");
    EXPECT_EQ(inspection.nodes.at(0).outputs.at(0).shapeText(), "1×7");
    EXPECT_THAT(errorOf(compile(model)), HasSubstr("compiled for an Edge TPU"));
}

TEST(TfliteReader, ASubgraphThatContainsItselfIsRefused) {
    EXPECT_THAT(errorOf(openModel(fileNamed("reader/containing_itself"))),
                HasSubstr("nested more than 32"));
}

TEST(TfliteReader, ScalesAndOptionsAreShownAsTheFileHasThem) {
    const auto model = must(openModel(fileNamed("int8")));
    const WrittenNode& convolution = model->graph.nodes.at(1);
    EXPECT_EQ(attributeText(convolution.attributes.at("padding")), "SAME");
    EXPECT_EQ(attributeText(convolution.attributes.at("activation")), "RELU6");
    const NodeSummary summary = must(inspect(model, {})).nodes.at(1);
    EXPECT_EQ(summary.outputs.at(0).shapeText(), "1×5×4×4");
    EXPECT_THAT(summary.inputs.at(0).quantization.value(),
                FieldsAre(ElementsAre(1.0F / 64), ElementsAre(9), 0));
    EXPECT_EQ(summary.inputs.at(1).quantization.value().scales.size(), 4);
    EXPECT_EQ(summary.macs, 5 * 4 * 4 * 3 * 3 * 8);
}

TEST(TfliteReader, QuantisedLayersRunOnCodesAndImagesAreNotTransposed) {
    const auto program = must(compile(must(openModel(fileNamed("int8")))));
    EXPECT_EQ(std::ranges::count(program->steps, "QuantizedConv", &StepSummary::op), 2);
    EXPECT_EQ(std::ranges::count(program->steps, "QuantizedMatMul", &StepSummary::op), 1);
    for (const char* name : {"mediapipe", "hybrid"})
        EXPECT_THAT(must(compile(must(openModel(fileNamed(name)))))->steps,
                    Each(Field(&StepSummary::op, Ne("Transpose"))));
}

TEST(TfliteReader, AFixedBatchIsOpened) {
    for (const char* name : {"hybrid", "reader/described_classifier"})
        EXPECT_EQ(must(compile(must(openModel(fileNamed(name))), {.maxBatch = 4}))->batching,
                  Batching::Rebatched)
            << name;
}

TEST(TfliteReader, MetadataGivesLabelsAndNormalising) {
    const auto model = must(openModel(fileNamed("reader/described_classifier")));
    EXPECT_EQ(model->metadata.at("name"), "Colours");
    EXPECT_EQ(model->metadata.at(kLabelFileKey), "red\r\ngrün\r\nblue\r\n");
    EXPECT_THAT(numbersIn(*model, kInputMeanKey), ElementsAre(100));
    EXPECT_THAT(numbersIn(*model, codingKey("input_0")), ElementsAre(1.0F / 32, -20));
}

TEST(TfliteReader, LabelsThatAreCutOffCostOnlyThemselves) {
    const TemporaryFolder folder;
    const std::string bytes = readFile(fileNamed("reader/described_classifier"));
    const auto model =
        must(openModel(folder.write("m.tflite", bytes.substr(0, bytes.size() - 30))));
    EXPECT_THAT(model->notices,
                ElementsAre(Property(&Message::text, HasSubstr("metadata is left out"))));
    EXPECT_TRUE(compile(model));
}

TEST(TfliteReader, AFileThatIsCutShortSaysSo) {
    const TemporaryFolder folder;
    const std::string bytes = readFile(fileNamed("layers"));
    for (std::size_t size = 8; size < bytes.size() - 8; size += 211)
        EXPECT_THAT(errorOf(openModel(folder.write("m.tflite", bytes.substr(0, size)))),
                    HasSubstr("cut off or damaged"))
            << size;
}

} // namespace
} // namespace arenascope::test
