#include "engine/compile/compile.h"
#include "engine/core/resource_scope.h"
#include "engine/execute/bindings.h"
#include "engine/execute/replan.h"
#include "tests/support/model_writer.h"
#include "tests/support/results.h"

namespace arenascope::test {
namespace {

/// Its rows depend on each other, so its arena grows with the batch.
std::shared_ptr<const Program> branchingProgram() {
    ModelWriter m;
    const auto stem = m.node("Conv", {m.input("x", {"N", 3, 12, 12}), m.weight({8, 3, 3, 3})});
    const auto left = m.node("Conv", {stem, m.weight({16, 8, 1, 1})});
    const auto right = m.node("Conv", {m.node("Sin", {stem}), m.weight({16, 8, 1, 1})});
    const auto both = m.node("Concat", {left, right}, {{"axis", Index{1}}});
    const auto mixed = m.node("Softmax", {m.node("Cos", {both})}, {{"axis", Index{0}}});
    return must(compile(m.finish({mixed}), {.threads = 2, .maxBatch = 8}));
}

Tensor outputAt(const std::shared_ptr<const Program>& program, Index batch) {
    const auto executor = must(Executor::create(program));
    Bindings bindings = must(Bindings::create(program));
    must(bindings.setBatch(batch));
    convertElements(randomTensor({batch, 3, 12, 12}), bindings.inputs()[0]);
    must(bindings.runOn(*executor));
    return must(Tensor::copyOf(bindings.outputs()[0]));
}

TEST(Replan, GivesTheSameOutputsInASmallerArena) {
    const auto whole = branchingProgram();
    for (const Index most : {2, 3, 7}) {
        const auto smaller = must(replan(*whole, most));
        EXPECT_LT(smaller->arena.arenaBytes, whole->arena.arenaBytes);
        for (const Index batch : {Index{1}, most})
            EXPECT_EQ(relativeError(outputAt(smaller, batch), outputAt(whole, batch)), 0);
    }
    EXPECT_EQ(must(replan(*whole, 8))->arena.arenaBytes, whole->arena.arenaBytes);
    EXPECT_THAT(errorOf(replan(*whole, 9)), testing::HasSubstr("up to 8"));
}

TEST(Replan, SharesTheWeightsAndEachPartIsOnItsAccount) {
    const auto whole = branchingProgram();
    const std::size_t before = whoHoldsMemory().bytes;
    const auto smaller = must(replan(*whole, 2));
    EXPECT_EQ(whoHoldsMemory().bytes, before);

    const auto executor = must(Executor::create(smaller));
    const Bindings bindings = must(Bindings::create(whole));
    const MemoryHolder model = *whoHoldsMemory().part(whole->model->source);
    EXPECT_EQ(model.part("arena")->bytes, smaller->arena.arenaBytes);
    EXPECT_EQ(model.part("inputs and outputs")->bytes, whole->portBytes);
    EXPECT_GE(model.part("packed weights")->bytes, whole->weightBytes);
}

} // namespace
} // namespace arenascope::test
