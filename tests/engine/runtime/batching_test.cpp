#include "engine/compile/run_once.h"
#include "engine/execute/bindings.h"
#include "engine/graph/lowering.h"
#include "engine/load/open_model.h"
#include "tests/support/low_bit_layer.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

using testing::HasSubstr;

using Network = std::function<std::string(ModelWriter& m, const std::string& x)>;

std::shared_ptr<const Model> modelOf(const DeclaredDim& batch, const Network& network) {
    ModelWriter m;
    const std::string output = network(m, m.input("x", {batch, 4, 6}));
    return m.finish({output});
}

/// Null if a batch may be split.
std::optional<std::string> whyUnsplit(const Network& network) {
    const auto program = must(compile(modelOf("N", network), {.maxBatch = 8, .fallback = false}));
    return program->whyUnsplit ? std::optional(program->whyUnsplit->text()) : std::nullopt;
}

Tensor runBatch(const std::shared_ptr<const Program>& program, const Tensor& input) {
    const auto executor = must(Executor::create(program));
    Bindings bindings = must(Bindings::create(program, input.shape[0]));
    must(bindings.setBatch(input.shape[0]));
    convertElements(input, bindings.inputs()[0]);
    must(bindings.runOn(*executor));
    return must(Tensor::copyOf(bindings.outputs()[0]));
}

TEST(Rows, ThatNeverMeetRunInGroupsAboveTheMaximum) {
    const auto model = modelOf("N", [](ModelWriter& m, const std::string& x) {
        const auto token = m.node(
            "Expand", {m.weight({1, 1, 6}),
                       m.node("Concat", {m.node("Shape", {x}, {{"end", 1}}), m.integers({1, 6})},
                              {{"axis", 0}})});
        auto y = m.node("Transpose", {m.node("Concat", {token, x}, {{"axis", 1}})},
                        {{"perm", Ints{1, 0, 2}}});
        y = m.node("Gemm", {m.node("Reshape", {y, m.integers({-1, 6})}), m.weight({6, 6})});
        y = m.node("Softmax", {m.node("Reshape", {y, m.integers({5, -1, 3})})}, {{"axis", 0}});
        return m.node("ReduceMean", {y, m.integers({0})}, {{"keepdims", 0}});
    });
    const auto program = must(compile(model, {.maxBatch = 3}));
    ASSERT_FALSE(program->whyUnsplit) << program->whyUnsplit->text();
    const Tensor input = randomTensor({8, 4, 6});
    const Tensor whole = must(runOnce(model, {{"x", input}}, {.backend = "cpu-plain"}))[0];
    EXPECT_LT(relativeError(runBatch(program, input), whole), 1e-5);
}

TEST(Rows, ThatMayMeetAreNeverSplit) {
    using M = ModelWriter;
    using X = const std::string&;
    const std::map<std::string, Network> mixers{
        {"a softmax over the batch",
         [](M& m, X x) { return m.node("Softmax", {x}, {{"axis", 0}}); }},
        {"centring on the batch's mean",
         [](M& m, X x) { return m.node("Sub", {x, m.node("ReduceMean", {x, m.integers({0})})}); }},
        {"reversing the batch",
         [](M& m, X x) {
             return m.node("Slice", {x, m.integers({-1}), m.integers({INT64_MIN}), m.integers({0}),
                                     m.integers({-1})});
         }},
        {"the first eight rows",
         [](M& m, X x) { return m.node("Slice", {x, m.integers({0}), m.integers({8})}); }},
        {"shifting the batch",
         [](M& m, X x) { return m.node("Pad", {x, m.integers({1, 0, 0, -1, 0, 0})}); }},
        {"dividing by the batch",
         [](M& m, X x) {
             return m.node("Div",
                           {x, m.node("Cast", {m.node("Shape", {x}, {{"end", 1}})}, {{"to", 1}})});
         }},
        {"a reshape across rows",
         [](M& m, X x) {
             const auto mixed =
                 m.node("Transpose", {m.node("Reshape", {x, m.integers({4, -1, 6})})},
                        {{"perm", Ints{1, 0, 2}}});
             return m.node("Relu", {mixed});
         }},
        {"similarities between rows",
         [](M& m, X x) {
             const auto rows = m.node("Flatten", {x});
             return m.node("Gemm", {rows, rows}, {{"transB", 1}});
         }},
        {"picking from a table by the row's place",
         [](M& m, X x) {
             const auto places = m.node("ArgMax", {x}, {{"axis", 2}});
             return m.node("GatherElements", {m.weight({8, 4, 6}), places}, {{"axis", 2}});
         }},
        {"rows that are not first",
         [](M& m, X x) { return m.node("Transpose", {x}, {{"perm", Ints{1, 0, 2}}}); }}};
    for (const auto& [name, network] : mixers)
        EXPECT_TRUE(whyUnsplit(network)) << name;
}

TEST(Rows, ThatMeetAreRefusedAboveTheMaximum) {
    const auto model = modelOf("N", [](ModelWriter& m, const std::string& x) {
        return m.node("Softmax", {x}, {{"axis", 0}});
    });
    const auto program = must(compile(model, {.maxBatch = 2}));
    EXPECT_EQ(program->whyUnsplit->text(), "node Softmax_0: Softmax may mix the rows of a batch");
    EXPECT_THAT(errorOf(must(Bindings::create(program, 3)).setBatch(3)),
                HasSubstr("cannot run in groups"));
}

TEST(Groups, GiveEachThreadWholeImagesUnlessMemoryIsShort) {
    const auto model = must(openModel("sample:resnet18"));
    const auto one = must(compile(model, {.threads = 2}));
    const auto many = must(compile(model, {.threads = 2, .maxBatch = 32}));
    EXPECT_EQ(many->groupSize, 4);
    EXPECT_LE(many->arena.arenaBytes, 4 * one->arena.arenaBytes);
    EXPECT_EQ(many->portBytes, 32 * one->portBytes);

    const std::size_t least = one->arena.arenaBytes + many->portBytes;
    const auto tight = must(compile(model, {.threads = 2, .maxBatch = 32, .memoryLimit = least}));
    EXPECT_EQ(tight->groupSize, 1);
    EXPECT_EQ(tight->arena.arenaBytes, one->arena.arenaBytes);
    EXPECT_EQ(largestBatchWithin(*one, least), 32);
    EXPECT_EQ(largestBatchWithin(*one, one->arena.arenaBytes), 0);
}

/// Counts how often a model's Tanh is lowered.
class CountingDialect final : public Dialect {
public:
    explicit CountingDialect(std::shared_ptr<const Dialect> inner) : inner_(std::move(inner)) {}

    Status recognize(const WrittenNode& node) const override { return inner_->recognize(node); }
    Result<std::vector<ValueId>> lower(const WrittenNode& node, std::vector<ValueId> inputs,
                                       Lowering& lowering) const override {
        count += node.op == "Tanh" ? 1 : 0;
        return inner_->lower(node, std::move(inputs), lowering);
    }

    mutable int count = 0;

private:
    std::shared_ptr<const Dialect> inner_;
};

struct Counted {
    std::shared_ptr<const Program> program;
    int lowerings = 0;
};

Counted compileCounting(const std::vector<DeclaredDim>& shape, const CompileOptions& options) {
    ModelWriter m;
    const auto features =
        m.node("Conv", {m.node("Tanh", {m.input("x", shape)}), m.weight({32, 3, 3, 3})});
    auto model = std::make_shared<Model>(*m.finish({m.node("GlobalMaxPool", {features})}));
    const auto dialect = std::make_shared<const CountingDialect>(model->dialect);
    model->dialect = dialect;
    const auto program = must(compile(model, options));
    return {program, dialect->count};
}

TEST(Lowerings, AreOneForTheProofAndOneForTheGroup) {
    for (const Index most : {1, 64}) {
        const Counted open = compileCounting({"N", 3, 96, 96}, {.threads = 4, .maxBatch = most});
        EXPECT_EQ(open.program->groupSize, std::min<Index>(most, 4));
        EXPECT_EQ(open.lowerings, 2);
    }
    // One more finds the least height.
    EXPECT_EQ(compileCounting({"N", 3, "H", 96},
                              {.threads = 4, .shapes = {.maxDims = {{"H", 96}}}, .maxBatch = 64})
                  .lowerings,
              3);
}

TEST(Lowerings, ProveNothingAgainWhereMemoryIsShort) {
    for (const auto& [batch, lowerings] : {std::pair<DeclaredDim, int>{"N", 3}, {1, 1}}) {
        CompileOptions options{.threads = 4, .maxBatch = 64};
        const auto roomy = compileCounting({batch, 3, 96, 96}, options).program;
        options.memoryLimit = roomy->arena.arenaBytes + roomy->portBytes - 1;
        const Counted tight = compileCounting({batch, 3, 96, 96}, options);
        EXPECT_EQ(tight.program->groupSize, 1);
        EXPECT_EQ(tight.lowerings, lowerings);
    }
}

void expectEqualsSingleRuns(const std::shared_ptr<const Model>& model, Batching batching) {
    const auto program = must(compile(model, {.maxBatch = 5}));
    EXPECT_EQ(program->batching, batching) << program->notices.at(0).text();
    const Tensor input = randomTensor({5, 4, 6});
    const Tensor output = runBatch(program, input);
    for (Index row = 0; row < 5; ++row) {
        const Tensor image =
            must(Tensor::copyOf({input.as<float>() + row * 24, input.type, {1, 4, 6}}));
        const Tensor single = must(runOnce(model, {{"x", image}}, {.backend = "cpu-plain"}))[0];
        EXPECT_LT(
            relativeError({output.as<float>() + row * single.elements(), output.type, single.shape},
                          single),
            1e-5);
    }
}

TEST(Rebatching, OpensWhatAnExporterMadeConstant) {
    expectEqualsSingleRuns(
        modelOf(1,
                [](ModelWriter& m, const std::string& x) {
                    auto y = m.node("Concat", {m.weight({1, 1, 6}), x}, {{"axis", 1}});
                    y = m.node("Slice", {y, m.integers({0, 0}), m.integers({1, 4})});
                    y = m.node("Resize", {m.node("Reshape", {y, m.integers({1, 2, 3, 4})}), "", "",
                                          m.integers({1, 2, 6, 8})});
                    y = m.node("Gather", {y, m.constant(Tensor::scalar<Index>(0))});
                    return m.node("Softmax", {m.node("Reshape", {y, m.integers({-1, 8})})});
                }),
        Batching::Rebatched);
}

TEST(Rebatching, FollowsTheBatchThroughTheBestOfEachRow) {
    const auto best = [](ModelWriter& m, const std::string& x) {
        const auto scores = m.node("ReduceMax", {x, m.integers({2})});
        const auto places =
            m.nodeWithOutputs("TopK", 2, {scores, m.integers({2})}, {{"axis", 1}})[1];
        return m.node("GatherElements", {x, m.node("Expand", {places, m.integers({1, 2, 6})})},
                      {{"axis", 1}});
    };
    expectEqualsSingleRuns(modelOf(1, best), Batching::Rebatched);
}

TEST(Rebatching, IsNotUndoneByNearTiesInARanking) {
    // At these sizes, the first convolution's method depends on the batch.
    for (const Index side : {6, 8, 10}) {
        ModelWriter m;
        auto y = m.node("Conv", {m.input("x", {1, 32, side, side}), m.weight({32, 32, 3, 3})},
                        {{"pads", Ints(4, 1)}});
        y = m.node("Flatten", {m.node("Conv", {y, m.weight({256, 32, 1, 1})})});
        const auto order = m.nodeWithOutputs("TopK", 2, {y, m.integers({256 * side * side})})[1];
        const auto program = must(compile(m.finish({order}), {.maxBatch = 4}));
        EXPECT_EQ(program->batching, Batching::Rebatched) << program->notices.at(0).text();
    }
}

TEST(Rebatching, FollowsTheBatchThroughRotationsAndLowBitProducts) {
    const auto layers = [](ModelWriter& m, const std::string& x) {
        const auto y = m.node("RotaryEmbedding", {x, m.weight({1, 4, 3}), m.weight({1, 4, 3})},
                              {{"num_heads", Index{1}}});
        return m.node("com.microsoft.MatMulNBits",
                      {y, m.constant(randomBytes({5, 1, 16})), m.weight({5})}, inBlocksOf32(6, 5));
    };
    expectEqualsSingleRuns(modelOf(1, layers), Batching::Rebatched);
}

TEST(Rebatching, FollowsTheBatchWhereAttentionFoldsItInWithTheHeads) {
    expectEqualsSingleRuns(
        modelOf(1,
                [](ModelWriter& m, const std::string& x) {
                    const auto swapped = [&](const std::string& y, const Ints& order) {
                        return m.node("Transpose", {y}, {{"perm", order}});
                    };
                    const auto heads =
                        m.node("Reshape", {swapped(x, {1, 0, 2}), m.integers({4, 2, 3})});
                    return m.node("MatMul", {swapped(heads, {1, 0, 2}), swapped(heads, {1, 2, 0})});
                }),
        Batching::Rebatched);
}

TEST(Rebatching, LoopsWhereAnOutputsRowsWouldBeInterleaved) {
    expectEqualsSingleRuns(
        modelOf(1,
                [](ModelWriter& m, const std::string& x) {
                    return m.node("Reshape", {m.node("Transpose", {x}, {{"perm", Ints{1, 0, 2}}}),
                                              m.integers({4, 6})});
                }),
        Batching::Looped);
}

TEST(Rebatching, LoopsWhereALoopCarriesTheBatch) {
    ModelWriter turn;
    turn.input("i", {}, DataType::Int64);
    const auto goesOn = turn.input("condition", {}, DataType::Bool);
    const auto doubled = turn.node("Add", {turn.input("sum", {1, 4, 6}), "sum"});
    const auto body =
        std::make_shared<const WrittenGraph>(turn.finish({goesOn, doubled, doubled})->graph);
    expectEqualsSingleRuns(
        modelOf(1,
                [&](ModelWriter& m, const std::string& x) {
                    const auto turns = m.constant(Tensor::scalar(Index{3}));
                    const auto results =
                        m.nodeWithOutputs("Loop", 2, {turns, "", x}, {{"body", body}});
                    return m.node("Add", {results[0], m.node("ReduceMax", {results[1]})});
                }),
        Batching::Looped);
}

TEST(Rebatching, KeepsAnOutputThatIsSmallerThanItsExtentsBound) {
    ModelWriter m;
    const auto halves = m.nodeWithOutputs("Split", 2, {m.input("x", {1, "width"})},
                                          {{"axis", 1}, {"num_outputs", 2}});
    const auto program = must(
        compile(m.finish({halves[1]}), {.shapes = {.maxDims = {{"width", 5}}}, .maxBatch = 2}));
    EXPECT_EQ(program->batching, Batching::Rebatched);
    const Tensor x = randomTensor({2, 5});
    const float* at = x.as<float>();
    EXPECT_THAT(runBatch(program, x).values<float>(),
                testing::ElementsAre(at[3], at[4], at[8], at[9]));
}

TEST(Rebatching, NeverLoopsOverAnOpenBatchWhoseRowsMeet) {
    const auto model = modelOf("N", [](ModelWriter& m, const std::string& x) {
        return m.node("Add", {m.node("Softmax", {x}, {{"axis", 0}}), m.weight({2, 4, 6})});
    });
    EXPECT_THAT(errorOf(runOnce(model, {{"x", randomTensor({4, 4, 6})}})),
                HasSubstr("cannot be broadcast"));
}

TEST(Rebatching, TakesFilesWithMoreRowsThanTheMaximum) {
    ModelWriter m;
    const auto model = m.finish({m.node("Mul", {m.input("x", {1, 3}), m.input("scale", {1})})});
    const Tensor x = randomTensor({5, 3});
    for (const std::optional<Index> most : {std::optional<Index>(), std::optional<Index>(2)}) {
        const auto isRebatched = [](const Program& p) {
            EXPECT_EQ(p.batching, Batching::Rebatched);
        };
        const auto outputs = must(runOnce(model, {{"x", x}, {"scale", Tensor::vector<float>({1})}},
                                          {.maxBatch = most}, isRebatched));
        EXPECT_EQ(relativeError(outputs[0], x), 0);
    }
}

TEST(Rebatching, LoopsWhereRowsWouldMeet) {
    expectEqualsSingleRuns(modelOf(1,
                                   [](ModelWriter& m, const std::string& x) {
                                       return m.node("Div", {x, m.node("ReduceMax", {x})});
                                   }),
                           Batching::Looped);
    expectEqualsSingleRuns(modelOf(1,
                                   [](ModelWriter& m, const std::string& x) {
                                       return m.node("Softmax",
                                                     {m.node("Reshape", {x, m.integers({24})})});
                                   }),
                           Batching::Looped);
}

} // namespace
} // namespace arenascope::test
