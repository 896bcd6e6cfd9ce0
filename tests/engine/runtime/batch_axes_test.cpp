#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/load/batch_axes.h"
#include "engine/load/inspection.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using Dims = std::vector<DeclaredDim>;
const DeclaredDim kUnnamed;

std::string timeMajorLstm(ModelWriter& m, const std::string& x, const std::string& state = "") {
    return m.node("LSTM", {x, m.weight({1, 32, 16}), m.weight({1, 32, 8}), "", "", state},
                  {{"hidden_size", 8}});
}

std::shared_ptr<const Model> lstmOver(const Dims& dims) {
    ModelWriter m;
    return m.finish({timeMajorLstm(m, m.input("x", dims))});
}

std::shared_ptr<const Model> convolutionOverFrames(const DeclaredDim& frames) {
    ModelWriter m;
    const auto channels = m.node("Transpose", {m.input("x", {frames, 12})});
    return m.finish(
        {m.node("Conv", {m.node("Unsqueeze", {channels, m.integers({0})}), m.weight({4, 12, 5})})});
}

/// With the batch folded into the rows of the projection and in with the heads, as PyTorch has it.
std::shared_ptr<const Model> attentionOver(Index first, Index second, bool timeMajor) {
    ModelWriter m;
    auto y = m.input("x", {first, second, 8});
    if (!timeMajor)
        y = m.node("Transpose", {y}, {{"perm", Ints{1, 0, 2}}});
    y = m.node("Gemm", {m.node("Reshape", {y, m.integers({-1, 8})}), m.weight({8, 8})});
    y = m.node("Reshape", {y, m.integers({timeMajor ? first : second, -1, 4})});
    const auto heads = m.node("Transpose", {y}, {{"perm", Ints{1, 0, 2}}});
    const auto scores =
        m.node("MatMul", {heads, m.node("Transpose", {y}, {{"perm", Ints{1, 2, 0}}})});
    return m.finish({m.node("MatMul", {m.node("Softmax", {scores}), heads})});
}

BatchAxes onAxis(int axis) {
    return {{"x", axis}};
}

TEST(BatchAxis, IsFoundByItsName) {
    ModelWriter m;
    const auto x = m.input("x", {"sequence", "Batch_size", 16});
    EXPECT_EQ(findBatchAxes(*m.finish({m.node("Relu", {x})})), onAxis(1));

    for (const auto& [dims, axis] :
         {std::pair(Dims{"sequence", "B", 4}, 1), {Dims{"N", "longest_in_batch", 4}, 0}}) {
        ModelWriter named;
        EXPECT_EQ(findBatchAxes(*named.finish({named.node("Relu", {named.input("x", dims)})})),
                  onAxis(axis));
    }
    for (const Dims& scalar : {Dims{}, Dims{1}}) {
        ModelWriter second;
        const auto step = second.input("step", scalar);
        const auto sum = second.node("Add", {step, second.input("x", {"batch", 4})});
        EXPECT_EQ(findBatchAxes(*second.finish({sum})), onAxis(0));
    }
}

TEST(BatchAxis, IsFoundByHowTheLayersUseIt) {
    for (const Dims& dims : {Dims{100, 1, 16},
                             {kUnnamed, kUnnamed, 16},
                             {"T", "N", 16},
                             {"batch_size", 1, 16},
                             {1, kUnnamed, 16}})
        EXPECT_EQ(findBatchAxes(*lstmOver(dims)), onAxis(1));
    ModelWriter m;
    const auto state = m.input("state", {1, "rows", 8});
    const auto x =
        m.node("Reshape", {m.input("x", {"steps", "rows", 4, 4}), m.integers({0, 0, 16})});
    EXPECT_EQ(findBatchAxes(*m.finish({timeMajorLstm(m, x, state)})),
              (BatchAxes{{"state", 1}, {"x", 1}}));
    EXPECT_EQ(findBatchAxes(*attentionOver(10, 1, true)), onAxis(1));
    EXPECT_EQ(findBatchAxes(*attentionOver(10, 3, true)), onAxis(1));
    EXPECT_EQ(findBatchAxes(*attentionOver(3, 10, false)), onAxis(0));
}

TEST(BatchAxis, IsMissingWhereEveryAxisIsMixed) {
    for (const DeclaredDim& frames : Dims{"frames", "N", kUnnamed, 50})
        EXPECT_EQ(findBatchAxes(*convolutionOverFrames(frames)), BatchAxes());
    ModelWriter m;
    const auto features = m.node("MatMul", {m.input("x", {"points", 3}), m.weight({3, 8})});
    EXPECT_EQ(findBatchAxes(*m.finish({m.node("ReduceMax", {features, m.integers({0})})})),
              BatchAxes());
}

TEST(BatchAxis, DividesTheMacs) {
    constexpr Index kEachStep = 4 * 8 * (16 + 8);
    EXPECT_EQ(must(inspect(lstmOver({100, 1, 16}))).macs, 100 * kEachStep);
    EXPECT_EQ(must(inspect(lstmOver({100, 4, 16}))).macs, 100 * kEachStep);
    EXPECT_EQ(must(inspect(lstmOver({"T", "batch", 16}))).macs, std::nullopt);
    EXPECT_EQ(must(inspect(convolutionOverFrames("frames"))).macs, std::nullopt);
    EXPECT_EQ(must(inspect(convolutionOverFrames("frames"), {.dims = {{"frames", 20}}})).macs,
              16 * 4 * 12 * 5);
}

TEST(BatchAxis, IsWhatABatchSizeVaries) {
    ModelWriter m;
    const auto x = m.input("x", {"sequence", kUnnamed, 16});
    const auto model = m.finish({timeMajorLstm(m, x, m.input("state", {1, kUnnamed, 8}))});
    Bindings bindings = must(Bindings::create(must(compile(model, {.maxBatch = 8}))));
    must(bindings.setBatch(5));
    EXPECT_EQ(bindings.inputs()[0].shape, (Shape{128, 5, 16}));
    EXPECT_EQ(bindings.inputs()[1].shape, (Shape{1, 5, 8}));
}

TEST(BatchAxis, ThatIsFixedAndNotFirstIsOpened) {
    const Tensor x = randomTensor({10, 6, 16});
    const Tensor expected =
        must(runOnce(lstmOver({10, 6, 16}), {{"x", x}}, {.backend = "cpu-plain"}))[0];
    for (const Index fixed : {1, 2}) {
        const auto isRebatched = [](const Program& p) {
            EXPECT_EQ(p.batching, Batching::Rebatched);
        };
        const auto outputs = must(runOnce(lstmOver({10, fixed, 16}), {{"x", x}}, {}, isRebatched));
        EXPECT_LT(relativeError(outputs[0], expected), 1e-5);
    }
}

/// Each part of the stacked input must give what it gives alone.
void expectLoopsOverRuns(const std::shared_ptr<const Model>& model, Index batch,
                         const Shape& stacked) {
    const auto program = must(compile(model, {.maxBatch = batch}));
    EXPECT_EQ(program->batching, Batching::Looped);
    Bindings bindings = must(Bindings::create(program));
    must(bindings.setBatch(batch));
    ASSERT_EQ(bindings.inputs()[0].shape, stacked);
    seedInputs(bindings);
    must(bindings.runOn(*must(Executor::create(program))));
    const Shape each = stacked.slice(1, stacked.rank());
    for (Index run = 0; run < stacked[0]; ++run) {
        const Tensor x = must(Tensor::copyOf(
            {bindings.inputs()[0].as<float>() + run * each.elements(), DataType::Float32, each}));
        const Tensor alone = must(runOnce(model, {{"x", x}}, {.backend = "cpu-plain"}))[0];
        float* const within = bindings.outputs()[0].as<float>() + run * alone.elements();
        EXPECT_LT(relativeError({within, alone.type, alone.shape}, alone), 1e-5);
    }
}

TEST(BatchAxis, ThatIsMissingMakesABatchSeveralRuns) {
    const auto model = convolutionOverFrames("frames");
    expectLoopsOverRuns(model, 3, {3, 128, 12});
    const auto notices = must(compile(model, {.maxBatch = 3}))->notices;
    EXPECT_THAT(notices.back().text(), testing::HasSubstr("no batch axis"));
    EXPECT_EQ(must(runOnce(model, {{"x", randomTensor({20, 12})}}))[0].shape, (Shape{1, 4, 16}));
}

TEST(BatchAxis, ThatIsNotFirstAndCannotBeOpenedIsLooped) {
    ModelWriter m;
    const auto states = timeMajorLstm(m, m.input("x", {10, 2, 16}));
    const auto model = m.finish({m.node("Div", {states, m.node("ReduceMax", {states})})});
    expectLoopsOverRuns(model, 6, {3, 10, 2, 16});
    EXPECT_EQ(must(runOnce(model, {{"x", randomTensor({10, 2, 16})}}, {.maxBatch = 6}))[0].shape,
              (Shape{10, 1, 2, 8}));
    EXPECT_THAT(errorOf(runOnce(model, {{"x", randomTensor({10, 4, 16})}})),
                testing::HasSubstr("the batch cannot be opened"));
}

TEST(FixedBatch, OfTwoIsOpenedWithinTheMemoryOfItsOwnTensors) {
    ModelWriter m;
    const auto model = m.finish({m.node("Relu", {m.input("x", {2, 3, 32, 32})})});
    constexpr std::size_t kImageBytes = sizeof(float) * 3 * 32 * 32;
    EXPECT_EQ(must(compile(model, {.maxBatch = 4, .memoryLimit = 32 * kImageBytes}))->batching,
              Batching::Rebatched);

    // The batch itself fits in this, and the trial runs do not.
    const auto tight = must(compile(model, {.maxBatch = 4, .memoryLimit = 9 * kImageBytes}));
    EXPECT_EQ(tight->batching, Batching::Looped);
    EXPECT_THAT(tight->notices.back().text(), testing::HasSubstr("a trial run needs"));
}

TEST(Parameters, InsideBodiesAreCounted) {
    const auto branch = [](bool asNode) {
        ModelWriter body;
        const auto weights =
            asNode ? body.node("Constant", {}, {{"value", Constant(randomTensor({64, 64}))}})
                   : body.weight({64, 64});
        const auto y = body.node("MatMul", {"x", weights});
        return std::make_shared<const WrittenGraph>(body.finish({y})->graph);
    };
    ModelWriter m;
    m.input("x", {"N", 64});
    const auto y = m.node("If", {m.input("choice", {}, DataType::Bool)},
                          {{"then_branch", branch(true)}, {"else_branch", branch(false)}});
    const Inspection inspection = must(inspect(m.finish({y})));
    EXPECT_EQ(inspection.parameters, 8192);
    EXPECT_EQ(inspection.nodes[0].parameters, 8192);
    EXPECT_EQ(inspection.macs, 4096);
}

} // namespace
} // namespace arenascope::test
