#include "engine/compile/inspect_for_running.h"
#include "engine/edit/cut_model.h"
#include "engine/formats/onnx/writer.h"
#include "engine/load/inspection.h"
#include "engine/load/open_model.h"
#include "tests/engine/backends/onnxruntime/fixture.h"
#include "tests/support/files.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using UnknownOperator = WithOnnxRuntime;

/// 1 − x, then 1 where that is above 0.5 and else 0, then times 3.
std::shared_ptr<const Model> binarizing() {
    ModelWriter m;
    const auto rest = m.node("Sub", {m.constant(Tensor::scalar(1.0F)), m.input("x", {"N", 2})});
    const auto bits = m.node("ai.onnx.ml.Binarizer", {rest}, {{"threshold", 0.5F}});
    return m.finish({m.node("Mul", {bits, m.constant(Tensor::scalar(3.0F))})});
}

TEST_F(UnknownOperator, RunsBetweenOurOwnNodesAtAnyBatch) {
    Compiled split(binarizing(), {.maxBatch = 4});
    EXPECT_THAT(split.partitions(), ElementsAre("cpu", "onnxruntime", "cpu"));
    EXPECT_EQ(toText(split.program->outputs[0].type), "float32 N×2");
    EXPECT_THAT(floatsOf(must(split.run(Tensor::of<float>({0, 1, 0.9F, 0.1F}, {2, 2})))),
                ElementsAre(3, 0, 0, 3));
    ASSERT_EQ(split.program->fallbacks.size(), 1U);
    EXPECT_EQ(split.program->fallbacks[0].node, "Binarizer_1");
    EXPECT_THAT(errorOf(compile(binarizing(), {.fallback = false})), HasSubstr("Binarizer"));
}

TEST_F(UnknownOperator, AnExtentThatDataDecidesIsFoundAtEachRun) {
    ModelWriter m;
    const auto distinct = m.nodeWithOutputs("com.microsoft.Unique", 3, {m.input("x", {5})});
    Compiled split(m.finish({m.node("Neg", {distinct[0]})}), {});
    EXPECT_THAT(floatsOf(must(split.run(Tensor::vector<float>({2, 1, 2, 2, 1})))),
                ElementsAre(-2, -1));
    EXPECT_EQ(must(split.run(Tensor::vector<float>({1, 2, 3, 4, 5}))).elements(), 5);
}

TEST_F(UnknownOperator, ThatFallsBackIsNoProblem) {
    const Inspection found = must(inspectForRunning(binarizing(), {}));
    EXPECT_THAT(found.problems, testing::IsEmpty());
    EXPECT_THAT(found.nodes[1].fallback.value().text(), HasSubstr("Binarizer"));
    EXPECT_EQ(must(inspectForRunning(binarizing(), {.fallback = false})).problems.size(), 1U);
}

/// Pads by amounts that its input's elements decide, and then enlarges, three times over.
std::shared_ptr<const Model> paddedByData() {
    ModelWriter m;
    std::string y = m.input("x", {1, 4, 32, 32});
    const auto first = m.node(
        "Slice", {m.node("Reshape", {y, m.integers({-1})}), m.integers({0}), m.integers({8})});
    const auto pads = m.node("Cast", {m.node("Ceil", {first})}, {{"to", 7}});
    for (int level = 0; level < 3; ++level)
        y = m.node("Resize",
                   {m.node("Pad", {y, pads}), "", m.constant(Tensor::vector<float>({1, 1, 2, 2}))});
    return m.finish({m.node("ReduceSum", {y})});
}

TEST_F(UnknownOperator, GuessesOfSeveralExtentsDoNotMultiply) {
    Compiled split(paddedByData(), {});
    constexpr std::size_t kUnpaddedBytes = sizeof(float) * 4 * 256 * 256;
    EXPECT_LT(split.program->arena.arenaBytes, 64 * kUnpaddedBytes);
    const Tensor x = must(Tensor::zeros(DataType::Float32, {1, 4, 32, 32}));
    x.as<float>()[2] = 1;
    EXPECT_THAT(floatsOf(must(split.run(x))), ElementsAre(64));
}

TEST_F(UnknownOperator, IsTriedOnWhatUnfollowedShapeArithmeticGives) {
    ModelWriter m;
    const auto x = m.input("x", {1, "T"});
    const auto length = m.node("Cast", {m.node("Shape", {x}, {{"start", 1}})}, {{"to", 1}});
    const auto extra = m.node("Cast", {m.node("Log", {length})}, {{"to", 7}});
    const auto pads = m.node("Concat", {m.integers({0, 0, 0}), extra}, {{"axis", 0}});
    Compiled split(m.finish({m.node("Pad", {x, pads})}), {.shapes = {.maxDims = {{"T", 30}}}});
    EXPECT_EQ(must(split.run(randomTensor({1, 9}))).shape, (Shape{1, 11}));
}

TEST_F(UnknownOperator, ItsTrialRunsKeepToTheMemoryLimit) {
    EXPECT_THAT(errorOf(compile(paddedByData(), {.memoryLimit = 4096})),
                HasSubstr("a trial run needs"));
}

TEST_F(UnknownOperator, AResultLargerThanItsTrialsIsAnError) {
    ModelWriter m;
    const auto range =
        m.node("com.microsoft.Range", {m.constant(Tensor::scalar(0.0F)), m.input("end", {})});
    Compiled split(m.finish({range}), {});
    EXPECT_THAT(errorOf(split.run(Tensor::scalar(500.0F))),
                HasSubstr("gives Range_0 as 500, past its cap of 1; --size-cap raises it"));
    Compiled raised(m.finish({range}), {.shapes = {.sizeCap = 4000}});
    EXPECT_EQ(must(raised.run(Tensor::scalar(500.0F))).elements(), 500);
}

TEST_F(UnknownOperator, ValuesThatAreNoTensorsHandOverTheWholeModel) {
    ModelWriter m;
    const auto words = m.node(
        "ai.onnx.ml.CategoryMapper", {m.input("x", {"N"}, DataType::Int64)},
        {{"cats_int64s", Ints{1, 2}}, {"cats_strings", std::vector<std::string>{"1.5", "2.5"}}});
    Compiled handed(m.finish({m.node("Cast", {words}, {{"to", Index{1}}})}), {.maxBatch = 4});
    EXPECT_THAT(floatsOf(must(handed.run(Tensor::vector<Index>({2, 1, 2})))),
                ElementsAre(2.5, 1.5, 2.5));
    EXPECT_EQ(handed.program->fallbacks.size(), 2U);
}

TEST_F(UnknownOperator, OneThatNobodyKnowsIsStillListedWithTheOthers) {
    ModelWriter m;
    const auto model = m.finish({m.node("Twiddle", {m.node("Frobnicate", {m.input("x", {2})})})});
    EXPECT_THAT(errorOf(compile(model)),
                testing::AllOf(HasSubstr("operator Frobnicate"), HasSubstr("operator Twiddle"),
                               HasSubstr("the fallback failed too")));
}

TEST_F(UnknownOperator, IsNotHandedOverWhereAnInputIsTheFault) {
    ModelWriter m;
    const auto model = m.finish({m.node("Frobnicate", {m.input("x", {2}, DataType::Undefined)})});
    EXPECT_EQ(errorOf(compile(model)), "test.onnx: input x is not a tensor");
}

using WholeModel = WithOnnxRuntime;

TEST_F(WholeModel, RunsAsOneStepEvenIfWeCannotLowerIt) {
    const TemporaryFolder folder;
    const auto file = folder.write("model.onnx", must(onnx::writeModel(*binarizing())));
    Compiled whole(must(openModel(file)),
                   {.backend = "onnxruntime", .maxBatch = 4, .fallback = false});
    ASSERT_EQ(whole.program->steps.size(), 1U);
    EXPECT_THAT(whole.program->steps[0].sources, ElementsAre(0, 1, 2));
    EXPECT_TRUE(whole.program->fallbacks.empty());
    EXPECT_THAT(floatsOf(must(whole.run(Tensor::of<float>({1, 0}, {1, 2})))), ElementsAre(0, 3));

    Compiled cut(must(cutAt(whole.program->model, std::vector<std::string>{"Sub_0"})),
                 {.backend = "onnxruntime"});
    EXPECT_THAT(floatsOf(must(cut.run(Tensor::of<float>({1, 5}, {1, 2})))), ElementsAre(0, -4));

    folder.write("model.onnx", "something else");
    EXPECT_THAT(errorOf(compile(whole.program->model, {.backend = "onnxruntime"})),
                HasSubstr("has changed since it was opened"));
}

TEST_F(WholeModel, ADeclaredOutputShapeMayBeStale) {
    ModelWriter m;
    auto model = std::make_shared<Model>(*m.finish({m.node("Neg", {m.input("x", {"N"})})}));
    model->graph.outputs[0] = {"Neg_0", DataType::Float32, std::vector<DeclaredDim>{1}};
    Compiled whole(model, {.backend = "onnxruntime", .maxBatch = 2});
    EXPECT_THAT(floatsOf(must(whole.run(Tensor::vector<float>({1, 2})))), ElementsAre(-1, -2));
}

TEST_F(WholeModel, NodesThatAProviderLeavesAreFallbacks) {
    // The bundled library has this provider, which takes no node.
    CompileOptions options{.backend = "onnxruntime", .backendOptions = {{"provider", "Azure"}}};
    ModelWriter m;
    const auto model = m.finish({m.node("Neg", {m.input("x", {2})})});
    const auto compiled = compile(model, options);
    if (!compiled && compiled.error().text().find("no provider Azure") != std::string::npos)
        GTEST_SKIP() << compiled.error().text();
    const auto program = must(compiled);
    ASSERT_EQ(program->fallbacks.size(), 1U);
    EXPECT_EQ(program->fallbacks[0].node, "Neg_0");
    EXPECT_EQ(program->fallbacks[0].op, "Neg");
    EXPECT_EQ(program->fallbacks[0].backend, "CPUExecutionProvider");

    options.fallback = false;
    EXPECT_THAT(errorOf(compile(model, options)), HasSubstr("fallback to CPU EP"));
}

TEST_F(WholeModel, OptionsAreAppliedOrRefused) {
    const auto digits = must(openModel("sample:digits"));
    const auto with = [&](const std::string& backend, const BackendOptions& options) {
        return compile(digits, {.backend = backend, .maxBatch = 4, .backendOptions = options});
    };
    EXPECT_TRUE(with("onnxruntime", {{"provider", "cpu"},
                                     {"graph_optimization", "none"},
                                     {"static_alloc", "false"},
                                     {"session.disable_prepacking", "1"}}));
    for (const std::string backend : {"cpu", "onnxruntime"}) {
        const auto fixed = must(with(backend, {{"static_shape", "true"}}));
        EXPECT_EQ(fixed->batchStep, 4);
        EXPECT_TRUE(must(Bindings::create(fixed)).runOn(*must(Executor::create(fixed))));
        EXPECT_THAT(errorOf(with(backend, {{"provider", "Abacus"}})),
                    HasSubstr("no provider Abacus"));
        EXPECT_THAT(errorOf(with(backend, {{"speed", "1"}})),
                    HasSubstr("no back-end option speed"));
    }
    EXPECT_THAT(errorOf(with("cpu", {{"static_alloc", "0"}})), HasSubstr("planned arena"));
    EXPECT_THAT(errorOf(with("cpu", {{"static_shape", "maybe"}})), HasSubstr("true or false"));
}

} // namespace
} // namespace arenascope::test
