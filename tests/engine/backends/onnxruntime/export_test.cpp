#include "engine/compile/run_once.h"
#include "engine/edit/export_model.h"
#include "engine/formats/onnx/writer.h"
#include "engine/load/open_model.h"
#include "tests/engine/backends/onnxruntime/fixture.h"
#include "tests/support/files.h"

namespace arenascope::test {
namespace {

/// An old opset, with attributes that ONNX forbids together, names that clash once it is lowered,
/// and an output that is listed twice. Its format makes `asOnnx` lower it.
std::shared_ptr<const Model> awkwardModel() {
    ModelWriter m(9);
    const auto conv = m.node("Conv", {m.input("x", {"N", 2, "height", 6}), m.weight({4, 2, 3, 3})},
                             {{"auto_pad", "SAME_UPPER"}, {"pads", Ints{0, 0, 0, 0}}});
    const auto halves = m.nodeWithOutputs("Split", 2, {conv}, {{"axis", Index{1}}});
    const auto sum = m.node("Sum", {halves[0], halves[1], halves[0], halves[1]});
    const auto shares = m.node("Softmax", {m.node("Clip", {sum}, {{"min", -1.0F}, {"max", 1.0F}})});
    auto model = std::make_shared<Model>(*m.finish({shares, sum, sum}));
    model->format = "other";
    model->metadata["labels"] = "cat,dog";
    return model;
}

void expectSameOutputs(const std::shared_ptr<const Model>& written, const std::string& backend) {
    for (const Shape& shape : {Shape{1, 2, 4, 6}, Shape{3, 2, 7, 6}}) {
        const std::map<std::string, Tensor> inputs{{"x", randomTensor(shape)}};
        const auto expected = must(runOnce(awkwardModel(), inputs, {.fallback = false}));
        const auto actual = must(runOnce(written, inputs, {.backend = backend, .fallback = false}));
        ASSERT_EQ(actual.size(), expected.size());
        for (std::size_t i = 0; i < actual.size(); ++i)
            EXPECT_LT(relativeError(actual[i], expected[i]), 1e-5);
    }
}

Status exportModel(const std::shared_ptr<const Model>& model, const std::filesystem::path& file) {
    TRY(checkExportTarget(*model, file));
    return onnx::saveModel(TRY(asOnnx(model)), file);
}

TEST(Export, ALoweredModelReadsBackWithItsNamesAndOpenSizes) {
    const TemporaryFolder folder;
    must(exportModel(awkwardModel(), folder.path() / "out.onnx"));
    const auto written = must(openModel(folder.path() / "out.onnx"));
    EXPECT_EQ(written->opsets.at(""), 21);
    EXPECT_EQ(written->metadata.at("labels"), "cat,dog");
    EXPECT_EQ(written->graph.inputs[0].shape, (std::vector<DeclaredDim>{"N", 2, "height", 6}));
    EXPECT_EQ(written->graph.outputs[0].name, "Softmax_4");
    EXPECT_EQ(written->graph.outputs[1].name, "Sum_2");
    expectSameOutputs(written, "cpu");
}

TEST(Export, RefusesWhatNoFileCanHoldBeforeReadingIt) {
    ModelWriter m;
    m.graph().weights.emplace("huge", Constant(DataType::Float32, {Index{1} << 29},
                                               []() -> Result<Tensor> { return invalid("read"); }));
    EXPECT_THAT(errorOf(onnx::writeModel(*m.finish({"huge"}))),
                testing::HasSubstr("at most 2 GiB"));
}

TEST(Export, AFailureLosesNoFile) {
    const TemporaryFolder folder;
    const auto old = folder.write("old.onnx", "kept");
    ModelWriter m;
    const auto y = m.node("Relu", {m.input("x", {1})}, {{"sparse", UnreadAttribute{}}});
    EXPECT_THAT(errorOf(exportModel(m.finish({y}), old)), testing::HasSubstr("attribute sparse"));
    EXPECT_EQ(readFile(old), "kept");

    const auto own = folder.path() / "own.onnx";
    must(exportModel(awkwardModel(), own));
    const auto model = must(openModel(own));
    EXPECT_THAT(errorOf(exportModel(model, folder.path() / "." / "own.onnx")),
                testing::HasSubstr("the model's own file"));
    EXPECT_FALSE(exportModel(model, folder.write("own.onnx.data", "weights")));
}

using Exported = WithOnnxRuntime;

TEST_F(Exported, OnnxRuntimeReadsTheFileAndThePartitions) {
    const TemporaryFolder folder;
    must(exportModel(awkwardModel(), folder.path() / "out.onnx"));
    expectSameOutputs(must(openModel(folder.path() / "out.onnx")), "onnxruntime");
    expectSameOutputs(awkwardModel(), "onnxruntime");
}

TEST_F(Exported, AQuantisedConvolutionWhoseBatchWasRewrittenStaysExact) {
    ModelWriter m;
    const auto byte = [&](std::uint8_t value) { return m.constant(Tensor::scalar(value)); };
    const auto image = m.node("QuantizeLinear", {m.input("x", {1, 1, 5, 5}),
                                                 m.constant(Tensor::scalar(0x1p-7F)), byte(128)});
    const auto filters =
        m.constant(Tensor::of<std::uint8_t>({0, 255, 7, 90, 200, 1, 33, 254}, {2, 1, 2, 2}));
    const auto model = m.finish({m.node("ConvInteger", {image, filters, byte(128), byte(9)})});
    const Tensor x = randomTensor({3, 1, 5, 5});
    const Tensor expected = must(Compiled(model, {.maxBatch = 3}).run(x));

    Compiled rewritten(model, {.backend = "onnxruntime", .maxBatch = 3, .fallback = false});
    EXPECT_EQ(rewritten.program->batching, Batching::Rebatched);
    EXPECT_EQ(relativeError(must(rewritten.run(x)), expected), 0);
}

TEST_F(Exported, FunctionsKeepTheirAttributes) {
    constexpr int kFloatAttribute = 1;
    ModelWriter body;
    body.graph().outputs = {{body.node("LeakyRelu", {"in"},
                                       {{"alpha", AttributeReference{"slope", kFloatAttribute}}})}};
    body.graph().inputs = {{"in"}};
    body.graph().name = "Leak";
    ModelWriter m;
    Model model = *m.finish({m.node("local.Leak", {m.input("x", {2})}, {{"slope", 0.5F}})});
    model.functions["local.Leak"] = {body.graph()};

    const TemporaryFolder folder;
    const auto written = must(openModel(folder.write("f.onnx", must(onnx::writeModel(model)))));
    for (const std::string backend : {"cpu", "onnxruntime"})
        EXPECT_THAT(floatsOf(must(Compiled(written, {.backend = backend, .fallback = false})
                                      .run(Tensor::vector<float>({-4, 4})))),
                    testing::ElementsAre(-2, 4));
}

} // namespace
} // namespace arenascope::test
