#include "engine/compile/run_once.h"
#include "engine/core/random.h"
#include "engine/edit/cut_model.h"
#include "engine/edit/export_model.h"
#include "engine/edit/model_edits.h"
#include "engine/formats/onnx/writer.h"
#include "engine/load/open_model.h"
#include "engine/verify/probe.h"
#include "tests/engine/backends/onnxruntime/fixture.h"
#include "tests/support/files.h"
#include "tests/support/small_transformer.h"

namespace arenascope::test {
namespace {

using SharedModel = std::shared_ptr<const Model>;
using testing::HasSubstr;

class Edited : public WithOnnxRuntime {
protected:
    SharedModel saved(const SharedModel& model, const ModelEdits& edits = {}) {
        const auto file = folder_.path() / (toText(++files_) + ".onnx");
        must(onnx::saveModel(must(asOnnx(must(applyEdits(model, edits)))), file));
        return must(openModel(file));
    }
    static std::vector<Tensor> theirOutputs(const SharedModel& model, const NamedTensors& inputs) {
        return must(runOnce(model, inputs, {.backend = "onnxruntime", .threads = 1}));
    }
    static Index countOf(const SharedModel& model, const std::string& op) {
        return std::ranges::count(model->graph.nodes, op, &WrittenNode::op);
    }
    void expectSameWhenSimplified(const SharedModel& model, const NamedTensors& inputs,
                                  std::size_t nodes) {
        const SharedModel simple = saved(model, {.simplifies = true});
        EXPECT_EQ(simple->graph.nodes.size(), nodes);
        EXPECT_EQ(namesOf(simple->graph.outputs), namesOf(model->graph.outputs));
        const std::vector<Tensor> expected = theirOutputs(saved(model), inputs);
        for (std::size_t i = 0; const Tensor& output : theirOutputs(simple, inputs))
            EXPECT_LT(relativeError(output, expected[i++]), 1e-5);
    }

    TemporaryFolder folder_;
    int files_ = 0;
};

/// Every kind of node that simplifying takes away, at batch 1.
SharedModel wastefulConvNet() {
    ModelWriter m(13);
    const auto perChannel = [&] { return m.weight({4}); };
    auto x = m.node("Pad", {m.input("x", {1, 3, 8, 8}), m.integers({0, 0, 1, 1, 0, 0, 1, 1})});
    x = m.node("Conv", {x, m.weight({4, 3, 3, 3})});
    x = m.node("BatchNormalization",
               {x, perChannel(), perChannel(), perChannel(), m.node("Abs", {perChannel()})});
    x = m.node("Dropout", {m.node("Relu", {m.node("Mul", {x, m.weight({4, 1, 1})})})});
    x = m.node("Add", {m.node("Tanh", {x}), m.node("Tanh", {x})});
    x = m.node("Transpose", {m.node("Transpose", {x}, {{"perm", Ints{0, 2, 3, 1}}})},
               {{"perm", Ints{0, 3, 1, 2}}});
    x = m.node("Reshape", {m.node("Reshape", {x, m.integers({1, 4, 64})}), m.integers({1, 256})});
    x = m.node("Add", {m.node("MatMul", {x, m.weight({256, 5})}), m.weight({5})});
    m.weight({9});
    return m.finish({m.node("Identity", {x})});
}

TEST_F(Edited, SimplifyingLeavesTheWorkAndTheOpset) {
    // Conv, Relu, Tanh, Add, Reshape and Gemm.
    expectSameWhenSimplified(wastefulConvNet(), {{"x", randomTensor({1, 3, 8, 8})}}, 6);
    const SharedModel simple = saved(wastefulConvNet(), {.simplifies = true});
    EXPECT_EQ(simple->opsets.at(""), 13);
    EXPECT_EQ(simple->graph.weights.size(), 5);
}

TEST_F(Edited, SimplifyingRecomposesOperatorsAndSaysThatTheOpsetRises) {
    const SharedModel model = SmallTransformer{.blocks = 2, .opset = 14, .tanhGelus = {1}}.model();
    const SharedModel simple = must(applyEdits(model, {.simplifies = true}));
    EXPECT_EQ(countOf(simple, "LayerNormalization"), 5);
    EXPECT_EQ(countOf(simple, "Gelu"), 2);
    EXPECT_THAT(simple->notices.at(0).text(), HasSubstr("rises from 14 to 20"));
    expectSameWhenSimplified(model, {{"x", randomTensor({1, 6, 8})}}, simple->graph.nodes.size());
}

TEST_F(Edited, SimplifyingKeepsAnOutputThatIsAnInputOrAnotherOutput) {
    ModelWriter m;
    const auto x = m.input("x", {2, 3});
    const auto y = m.node("Neg", {x});
    const auto chained = m.node("Identity", {m.node("Identity", {y})});
    expectSameWhenSimplified(m.finish({m.node("Identity", {x}), chained, m.node("Identity", {y})}),
                             {{"x", randomTensor({2, 3})}}, 3);
}

TEST_F(Edited, SimplifyingGuessesNothingOfOpenSizes) {
    ModelWriter m;
    const auto x = m.input("x", {DeclaredDim(), 4});
    const auto z = m.input("z", {DeclaredDim(), 4});
    const auto count = m.node("Shape", {m.input("boxes", {"found"})});
    const SharedModel model =
        m.finish({m.node("Neg", {m.node("Expand", {x, m.node("Shape", {z})})}),
                  m.node("Not", {m.node("Greater", {count, m.integers({0})})})});
    expectSameWhenSimplified(
        model,
        {{"x", randomTensor({1, 4})}, {"z", randomTensor({3, 4})}, {"boxes", randomTensor({0})}},
        6);

    ModelWriter squeezing;
    const auto flat = squeezing.node("Squeeze", {squeezing.input("x", {1, "length", 4})});
    const auto last = squeezing.node("Unsqueeze", {flat, squeezing.integers({0})});
    EXPECT_EQ(countOf(must(applyEdits(squeezing.finish({last}), {.simplifies = true})), "Squeeze"),
              1);
}

TEST_F(Edited, SimplifyingRefusesAMalformedGraph) {
    ModelWriter m;
    m.input("x", {1});
    const auto cyclic = m.node("Identity", {m.node("Identity", {"Identity_1"})});
    const auto bare = m.node("Slice", {m.node("Slice", {}), m.integers({0}), m.integers({1})});
    for (const std::string& output : {cyclic, bare})
        EXPECT_FALSE(applyEdits(m.finish({output}), {.outputs = {output}, .simplifies = true}));
}

TEST_F(Edited, RowsStayApartWhereAnotherSizeIsOpen) {
    ModelWriter m(13);
    const auto model =
        m.finish({m.node("Reshape", {m.input("x", {1, 4, "length"}), m.integers({1, -1})})});
    const SharedModel open = saved(model, {.opensBatch = true});
    EXPECT_EQ(open->opsets.at(""), 13);
    EXPECT_EQ(theirOutputs(open, {{"x", randomTensor({2, 4, 3})}}).at(0).shape, (Shape{2, 12}));
    const auto program =
        must(compile(model, {.shapes = {.maxDims = {{"length", 9}}}, .maxBatch = 2}));
    EXPECT_EQ(largest(program->outputs.at(0).type.shape), (Shape{2, 36}));
}

TEST_F(Edited, AnOpenBatchKeepsTheOpsetAndABranch) {
    ModelWriter branch(11);
    const auto body = std::make_shared<const WrittenGraph>(
        branch.finish({branch.node("Neg", {"Reshape_0"})})->graph);
    ModelWriter m(11);
    m.node("Reshape", {m.input("x", {1, 2, 3}), m.integers({1, 6})});
    const auto y = m.node("If", {m.constant(Tensor::scalar(true))},
                          {{"then_branch", body}, {"else_branch", body}});
    const SharedModel open = saved(m.finish({y}), {.opensBatch = true});
    EXPECT_EQ(open->opsets.at(""), 11);
    EXPECT_EQ(countOf(open, "If"), 1);
    const Tensor x = randomTensor({3, 2, 3});
    const Tensor negated = theirOutputs(open, {{"x", x}}).at(0);
    EXPECT_EQ(negated.shape, (Shape{3, 6}));
    EXPECT_EQ(negated.numberAt(17), -x.numberAt(17));
}

TEST_F(Edited, SizesOpenOnlyWhereTheGraphTakesOthers) {
    const ModelEdits opening{.sizes = {{"x", "1,3,height,width"}}};
    EXPECT_THAT(errorOf(applyEdits(wastefulConvNet(), opening)), HasSubstr("does not take x as"));
    ModelEdits cutFirst = opening;
    cutFirst.outputs = {"Relu_5"};
    EXPECT_EQ(
        theirOutputs(saved(wastefulConvNet(), cutFirst), {{"x", randomTensor({1, 3, 5, 11})}})[0]
            .shape,
        (Shape{1, 4, 5, 11}));
}

TEST_F(Edited, WhatWouldBreakTheGraphIsRefused) {
    const SharedModel model = wastefulConvNet();
    for (const auto& [edits, reason] : std::vector<std::pair<ModelEdits, std::string>>{
             {{.inputs = {"nothing"}}, "there is no tensor nothing"},
             {{.inputs = {"Conv_1", "Relu_5"}}, "no output depends on Conv_1"},
             {{.removed = {"Conv_1"}}, "into float32 1×4×8×8, so it cannot be removed"},
             {{.sizes = {{"x", "N,3,8,8"}}}, "open it first"},
             {{.sizes = {{"x", "1,3,-8,8"}}}, "is not a list of sizes"},
             {{.names = {{"x", "Conv_1"}}}, "another tensor's name"},
             {{.names = {{"Conv_1", "y"}}}, "is no input or output"}})
        EXPECT_THAT(errorOf(applyEdits(model, edits)), HasSubstr(reason));
}

TEST_F(Edited, LargeWeightsGoIntoAFileOfTheirOwn) {
    const auto file = folder_.path() / "large.onnx";
    must(onnx::saveModel(must(asOnnx(wastefulConvNet())), file, 0));
    EXPECT_LT(file_size(file), 256 * 5 * 4);
    const NamedTensors inputs{{"x", randomTensor({1, 3, 8, 8})}};
    EXPECT_EQ(relativeError(theirOutputs(must(openModel(file)), inputs)[0],
                            theirOutputs(saved(wastefulConvNet()), inputs)[0]),
              0);
}

// The expected tensors are ONNX Runtime's, on a file that was changed without the code under test.
TEST_F(Edited, RandomEditsAgreeWithTheOriginalsTensors) {
    const std::array models{wastefulConvNet(), SmallTransformer{.blocks = 1, .opset = 14}.model(),
                            must(openModel("sample:digits"))};
    Random random(23);
    int made = 0;
    for (int round = 0; round < 150; ++round) {
        Model original = *models[round % models.size()];
        std::vector<WrittenNode>& nodes = original.graph.nodes;
        const auto happens = [&] { return random.integer(0, 1) == 0; };
        const Index last = random.integer(2, std::ssize(nodes) - 1);
        const WrittenNode dropped = nodes[random.integer(0, last)];
        const std::string start = nodes[random.integer(0, last - 1)].outputs.front();
        ModelEdits edits{.outputs = {nodes[last].outputs.front()},
                         .opensBatch = happens(),
                         .simplifies = happens()};
        if (happens())
            edits.inputs = {start};
        if (const bool once = happens(); once && happens())
            edits.removed = {dropped.name};
        if (happens())
            edits.names = {{edits.outputs.front(), "renamed"}};
        const Result<SharedModel> edited = applyEdits(models[round % models.size()], edits);
        if (!edited)
            continue;
        SCOPED_TRACE("round " + toText(round));
        ++made;

        if (!edits.removed.empty())
            *std::ranges::find(nodes, dropped.name, &WrittenNode::name) = {
                dropped.name, "Identity", "", {dropped.inputs.front()}, {dropped.outputs.front()}};
        const SharedModel file = saved(*edited);
        original.graph.outputs = {{edits.outputs.front()}};
        for (const DeclaredTensor& input : file->graph.inputs)
            if (input.name == start)
                original.graph.outputs.push_back({start});
        const SharedModel whole = saved(std::make_shared<const Model>(original));
        NamedTensors inputs = must(seededInputsOf(must(compile(whole, {}))));
        const std::vector<Tensor> expected = theirOutputs(whole, inputs);
        inputs[start] = expected.back();
        std::erase_if(inputs,
                      [&](const auto& input) { return !findInput(file->graph, input.first); });
        EXPECT_LT(relativeError(theirOutputs(file, inputs).at(0), expected.front()), 1e-4);
    }
    EXPECT_GT(made, 75);
}

} // namespace
} // namespace arenascope::test
