#include "engine/backends/cpu/cpu_backend.h"
#include "engine/passes/partition.h"
#include "tests/engine/backends/onnxruntime/fixture.h"
#include "tests/support/low_bit_layer.h"
#include "tests/support/test_backend.h"

namespace arenascope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The tuned CPU back end, with one operator's kernel taken away.
class Lacking : public Backend {
public:
    explicit Lacking(std::string op) : op_(std::move(op)) {}

    std::string_view name() const override { return "lacking"; }
    Status supports(const Graph& graph, const Node& node) const override {
        if (node.op.name() == op_)
            return unsupported("{} was taken away", op_);
        return cpu_->supports(graph, node);
    }
    Result<std::vector<Step>> prepare(Graph& partition,
                                      const PrepareContext& context) const override {
        return cpu_->prepare(partition, context);
    }

private:
    std::string op_;
    std::unique_ptr<Backend> cpu_ = cpu::makeTunedBackend();
};

std::string cpuWithout(const char* op) {
    return registerTestBackend(std::make_shared<Lacking>(op), "cpu");
}

/// Keeps its tensors negated, so that a copy that is missing or repeated changes the result.
class NegatingDevice : public Backend {
    std::string_view name() const override { return "device"; }
    std::string memory() const override { return "card"; }
    Status supports(const Graph&, const Node& node) const override {
        return node.op.name() == "Add" ? Status() : unsupported("the device only adds");
    }
    Result<std::vector<Step>> prepare(Graph& partition, const PrepareContext&) const override {
        std::vector<Step> steps;
        steps.reserve(partition.nodes.size());
        for (const Node& node : partition.nodes)
            steps.push_back({node,
                             {node.op.as<MemoryCopy>() ? negate : add, std::string(node.op.name())},
                             "device"});
        return steps;
    }

    static RunStatus negate(const RunContext& context) {
        std::ranges::transform(context.input(0).values<float>(), context.output().as<float>(),
                               std::negate());
        return {};
    }
    static RunStatus add(const RunContext& context) {
        std::ranges::transform(context.input(0).values<float>(), context.input(1).values<float>(),
                               context.output().as<float>(), std::plus());
        return {};
    }
};

/// Two branches of Conv, MaxPool and Conv, written one after the other.
std::shared_ptr<const Model> twoPooledBranches() {
    ModelWriter m;
    const std::string x = m.input("x", {"N", 8, 12, 12});
    std::vector<std::string> branches;
    for (int branch = 0; branch < 2; ++branch) {
        const auto early = m.node("Relu", {m.node("Conv", {x, m.weight({8, 8, 3, 3})})});
        const auto pooled = m.node("MaxPool", {early}, {{"kernel_shape", Ints{2, 2}}});
        branches.push_back(m.node("Conv", {pooled, m.weight({4, 8, 3, 3})}));
    }
    return m.finish({m.node("Add", branches)});
}

TEST(Partition, CopiesEachTensorOnceBetweenMemories) {
    ModelWriter m;
    const std::string x = m.input("x", {3});
    const std::string twice = m.node("Add", {x, x});
    const std::string clipped = m.node("Relu", {twice});
    Compiled split(m.finish({m.node("Add", {m.node("Add", {clipped, twice}), x})}),
                   {.backend = registerTestBackend(std::make_shared<NegatingDevice>())});

    std::vector<std::string> onDevice;
    for (const StepSummary& step : split.program->steps)
        onDevice.push_back(step.backend == "device" ? step.kernel : step.backend);
    EXPECT_THAT(onDevice, ElementsAre("CopyFromHost", "Add", "CopyToHost", "cpu", "CopyFromHost",
                                      "Add", "Add", "CopyToHost"));
    EXPECT_THAT(floatsOf(must(split.run(Tensor::vector<float>({1, -2, 3})))),
                ElementsAre(5, -6, 15));
    ASSERT_EQ(split.program->fallbacks.size(), 1U);
    EXPECT_EQ(split.program->fallbacks[0].reason.text(), "the device only adds");
}

TEST(Partition, WithoutFallbackTheRefusalIsTheError) {
    EXPECT_EQ(errorOf(compile(twoPooledBranches(),
                              {.backend = cpuWithout("MaxPool"), .fallback = false})),
              "test.onnx: node MaxPool_2: MaxPool was taken away");
}

using Split = WithOnnxRuntime;

TEST_F(Split, AKernelThatIsTakenAwayRunsInOnnxRuntime) {
    const auto model = twoPooledBranches();
    Compiled whole(model, {.maxBatch = 3, .fallback = false});
    Compiled split(model, {.backend = cpuWithout("MaxPool"), .maxBatch = 3});

    EXPECT_THAT(split.partitions(), ElementsAre("cpu", "onnxruntime", "cpu"));
    ASSERT_EQ(split.program->notices.size(), 1U);
    EXPECT_EQ(split.program->notices[0].text(), "falling back from lacking to onnxruntime for "
                                                "MaxPool_2, MaxPool_6: MaxPool was taken away");
    for (const Index batch : {3, 1, 2}) {
        const Tensor input = randomTensor({batch, 8, 12, 12}, batch);
        EXPECT_LT(relativeError(must(split.run(input)), must(whole.run(input))), 1e-5);
    }
}

TEST_F(Split, OperatorsOfOtherDomainsAreWrittenBackInTheirOwn) {
    const auto model = lowBitLayer(5);
    const Tensor input = randomTensor({2, 5, 64});
    const Tensor expected = must(Compiled(model, {.maxBatch = 2, .fallback = false}).run(input));
    for (const char* op :
         {"com.microsoft.GroupQueryAttention", "com.microsoft.MatMulNBits", "RotaryEmbedding"}) {
        Compiled split(model, {.backend = cpuWithout(op), .maxBatch = 2});
        EXPECT_THAT(split.partitions(), testing::Contains("onnxruntime")) << op;
        EXPECT_LT(relativeError(must(split.run(input)), expected), 1e-5) << op;
    }
}

TEST_F(Split, AnExtentThatOnnxRuntimeFindsShapesWhatFollows) {
    ModelWriter m;
    const std::string places = m.node("NonZero", {m.input("x", {"N"})});
    Compiled split(m.finish({m.node("Cast", {places}, {{"to", Index{1}}})}),
                   {.backend = cpuWithout("NonZero"), .maxBatch = 4});
    EXPECT_THAT(split.partitions(), ElementsAre("onnxruntime", "cpu"));
    EXPECT_THAT(floatsOf(must(split.run(Tensor::vector<float>({0, 7, 0, 7})))), ElementsAre(1, 3));
    EXPECT_THAT(floatsOf(must(split.run(Tensor::vector<float>({0, 0})))), ElementsAre());
}

TEST_F(Split, AFailureInsideOnnxRuntimeKeepsItsWords) {
    ModelWriter m;
    const std::string picked =
        m.node("Gather", {m.weight({4}), m.input("at", {1}, DataType::Int64)});
    Compiled split(m.finish({picked}), {.backend = cpuWithout("Gather")});
    EXPECT_THAT(errorOf(split.run(Tensor::vector<Index>({9}))),
                testing::AllOf(HasSubstr("node Gather_0: ONNX Runtime: "), HasSubstr("idx=9")));
    EXPECT_TRUE(split.run(Tensor::vector<Index>({3})));
}

} // namespace
} // namespace arenascope::test
