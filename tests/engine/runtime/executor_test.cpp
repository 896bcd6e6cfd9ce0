#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/load/open_model.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

/// A convolution and a classifier, whose batch is declared as `batch` and reshaped to `rows`.
std::shared_ptr<const Model> smallClassifier(const DeclaredDim& batch, Index rows = -1) {
    ModelWriter m;
    auto y = m.node("Conv", {m.input("x", {batch, 3, 6, 6}), m.weight({8, 3, 3, 3})});
    y = m.node("Reshape", {m.node("Relu", {y}), m.integers({rows, 128})});
    return m.finish({m.node("MatMul", {y, m.weight({128, 5})})});
}

struct Session {
    Session(std::shared_ptr<const Model> model, const CompileOptions& options)
        : program(must(compile(std::move(model), options))),
          executor(must(Executor::create(program))), bindings(must(Bindings::create(program))) {}

    Tensor run(const Tensor& input) {
        must(bindings.setBatch(input.shape[0]));
        convertElements(input, bindings.inputs()[0]);
        must(bindings.runOn(*executor));
        return must(Tensor::copyOf(bindings.outputs()[0]));
    }

    std::shared_ptr<const Program> program;
    std::unique_ptr<Executor> executor;
    Bindings bindings;
};

void expectRowsMatchSingleRuns(Session& session, std::initializer_list<Index> batches) {
    Session single(smallClassifier(1), {.backend = "cpu-plain"});
    for (const Index batch : batches) {
        const Tensor input = randomTensor({batch, 3, 6, 6}, batch);
        const Tensor output = session.run(input);
        ASSERT_EQ(output.shape, (Shape{batch, 5}));
        for (Index row = 0; row < batch; ++row) {
            const Tensor expected = single.run(
                must(Tensor::copyOf({input.as<float>() + row * 108, input.type, {1, 3, 6, 6}})));
            EXPECT_LT(relativeError({output.as<float>() + row * 5, output.type, {1, 5}}, expected),
                      1e-5);
        }
    }
}

TEST(Executor, RunsAnyBatchUpToTheMaximumInOneArena) {
    Session session(smallClassifier("N"), {.threads = 2, .maxBatch = 11});
    EXPECT_EQ(session.program->batching, Batching::Native);
    expectRowsMatchSingleRuns(session, {3, 11, 0, 1, 7});
    EXPECT_EQ(errorOf(session.bindings.setBatch(12)),
              "the batch is 12, but the inputs and outputs have room for 11");
}

TEST(Executor, RunsAFixedBatchAtAnySize) {
    Session session(smallClassifier(1), {.maxBatch = 5});
    EXPECT_EQ(session.program->batching, Batching::Rebatched);
    expectRowsMatchSingleRuns(session, {5, 0, 1, 2});

    Session pairs(smallClassifier(2), {.maxBatch = 6});
    expectRowsMatchSingleRuns(pairs, {2, 6, 3});
}

TEST(Executor, MendsAGraphThatForgetsItsOpenBatch) {
    Session session(smallClassifier("N", 1), {.maxBatch = 4});
    EXPECT_EQ(session.program->batching, Batching::Rebatched);
    expectRowsMatchSingleRuns(session, {4, 1});
}

TEST(Executor, SeveralShareOneProgramOnTheirOwnThreads) {
    Session first(smallClassifier("N"), {.threads = 2, .maxBatch = 4});
    const Tensor input = randomTensor({4, 3, 6, 6});
    const Tensor expected = first.run(input);
    std::array<Tensor, 3> results;
    {
        std::vector<std::jthread> threads;
        threads.reserve(results.size());
        for (Tensor& result : results)
            threads.emplace_back([&] {
                result = must(Tensor::zeros(DataType::Float32, {4, 5}));
                const auto executor = must(Executor::create(first.program));
                for (int repeat = 0; repeat < 50; ++repeat)
                    must(executor->run({static_cast<const TensorView*>(&input), 1},
                                       {static_cast<TensorView*>(&result), 1}));
            });
    }
    for (const Tensor& result : results)
        EXPECT_EQ(relativeError(result, expected), 0);
}

TEST(Executor, RefusesViewsThatDoNotFit) {
    const Session session(smallClassifier("N"), {.maxBatch = 2});
    const auto run = [&](const Shape& input, const Shape& output) {
        const Tensor x = randomTensor(input);
        const Tensor y = randomTensor(output);
        std::array<TensorView, 1> outputs{y};
        return errorOf(session.executor->run(std::array<TensorView, 1>{x}, outputs));
    };
    EXPECT_EQ(run({1, 3, 6, 7}, {1, 5}), "axis 3 of input 0 is 7, but must be 6");
    EXPECT_THAT(run({2, 3, 6, 6}, {1, 5}), HasSubstr("needs 40 bytes, but has room for 20"));
}

TEST(Executor, ChecksAtEachRunWhatSymbolsLeaveOpen) {
    ModelWriter m;
    const auto x = m.input("x", {1, 1, "H"});
    const auto halved = m.node("MaxPool", {x}, {{"kernel_shape", Ints{2}}, {"strides", Ints{2}}});
    const auto doubled =
        m.node("Resize", {halved, "", m.constant(Tensor::vector<float>({1, 1, 2}))});
    Session session(m.finish({m.node("Add", {x, doubled})}), {.shapes = {.maxDims = {{"H", 9}}}});

    must(session.bindings.setDim("H", 6));
    must(session.bindings.runOn(*session.executor));
    EXPECT_EQ(session.bindings.outputs()[0].shape, (Shape{1, 1, 6}));
    must(session.bindings.setDim("H", 7));
    EXPECT_EQ(errorOf(session.bindings.runOn(*session.executor)),
              "node Add_2: an extent of 6 cannot be broadcast to 7");
}

TEST(Executor, WritesNoPartOfAConcatenationBeforeItIsKnownToFit) {
    ModelWriter m;
    const auto x = m.input("x", {1, "S"});
    const auto rest =
        m.node("ConstantOfShape", {m.node("Sub", {m.integers({2, 8}), m.node("Shape", {x})})});
    const auto padded = m.node("Concat", {m.node("Neg", {x}), rest}, {{"axis", 1}});
    Session session(m.finish({m.node("Relu", {padded})}),
                    {.shapes = {.maxDims = {{"S", 1 << 20}}}});
    EXPECT_THAT(errorOf(session.bindings.runOn(*session.executor)), HasSubstr("which is below 0"));
}

TEST(Executor, TellsAnUnnamedBatchFromADimensionCalledN) {
    ModelWriter m;
    const auto model = m.finish({m.node("Neg", {m.input("x", {DeclaredDim(), "N", 3})})});
    EXPECT_EQ(must(runOnce(model, {{"x", randomTensor({2, 5, 3})}}))[0].shape, (Shape{2, 5, 3}));
}

TEST(Compile, RefusesUnnamedOutputsThatCouldLeadOutsideABuffer) {
    ModelWriter m;
    const auto parts =
        m.nodeWithOutputs("Split", 2, {m.input("x", {6}), m.integers({5000, -4994})});
    m.graph().nodes[0].outputs[1].clear();
    EXPECT_THAT(errorOf(compile(m.finish({parts[0]}))), HasSubstr("a part has -4994 elements"));
    EXPECT_THAT(errorOf(compile(m.finish({""}))), HasSubstr("nothing makes the output"));
}

TEST(Executor, ReportsProgressAndCanBeCancelled) {
    Session session(smallClassifier("N"), {});
    std::atomic<int> step = 5;
    std::vector<double> seconds(session.program->steps.size());
    const std::stop_source stop;
    must(session.bindings.runOn(*session.executor, {stop.get_token(), &step, seconds}));
    EXPECT_EQ(step, -1);
    EXPECT_THAT(seconds, testing::Each(testing::Gt(0)));

    stop.request_stop();
    EXPECT_EQ(session.bindings.runOn(*session.executor, {stop.get_token()}).error().kind,
              ErrorKind::Cancelled);
    EXPECT_EQ(compile(session.program->model, {}, {stop.get_token()}).error().kind,
              ErrorKind::Cancelled);
}

TEST(Executor, OutputsMayRepeatOrBeInputsOrConstants) {
    ModelWriter m;
    const auto x = m.input("x", {2, 3});
    const auto negated = m.node("Neg", {x});
    const auto flat = m.node("Reshape", {negated, m.integers({6})});
    const auto model =
        m.finish({x, negated, negated, flat, m.node("Abs", {negated}), m.integers({7})});
    const Tensor input = Tensor::of<float>({1, 2, 3, 4, 5, 6}, {2, 3});
    const Tensor minus = Tensor::of<float>({-1, -2, -3, -4, -5, -6}, {2, 3});
    const std::vector expected{
        input, minus, minus, minus.reshaped({6}), input, Tensor::vector<Index>({7})};

    const std::vector<Tensor> outputs = must(runOnce(model, {{"x", input}}));
    for (std::size_t i = 0; i < expected.size(); ++i)
        EXPECT_EQ(relativeError(outputs.at(i), expected[i]), 0) << i;
}

TEST(Executor, HoldsAnInputThatDecidesAShapeToItsExample) {
    ModelWriter m;
    const auto model =
        m.finish({m.node("Reshape", {m.input("x", {6}), m.input("to", {2}, DataType::Int64)})});
    EXPECT_THAT(errorOf(compile(model, {.fallback = false})),
                HasSubstr("depends on the elements of to"));

    Session session(
        model, {.examples = {{"x", randomTensor({6})}, {"to", Tensor::vector<Index>({2, 3})}}});
    EXPECT_THAT(errorOf(session.bindings.runOn(*session.executor)), HasSubstr("decides a shape"));
}

TEST(Compile, ListsEveryUnknownOperatorOnce) {
    ModelWriter m;
    const auto y = m.node("Foo", {m.node("Bar", {m.node("Foo", {m.input("x", {1})})})});
    EXPECT_EQ(errorOf(compile(m.finish({y}), {.fallback = false})),
              "test.onnx: the model cannot run, for 2 reasons:\n"
              "  node Foo_0: the operator Foo is not supported\n"
              "  node Bar_1: the operator Bar is not supported");
}

TEST(Compile, RefusesAPlanOverTheMemoryLimit) {
    EXPECT_THAT(errorOf(compile(smallClassifier("N"), {.maxBatch = 4096, .memoryLimit = 1 << 20})),
                testing::ContainsRegex("the limit is 1.0 MiB; a batch of about [0-9]+ would fit"));
}

} // namespace
} // namespace arenascope::test
