#include "tests/gpu/simulated/simulated.h"

#include <thread>

namespace arenascope::test {
namespace {

using Sharing = Simulated;

Index launchesSoFar() {
    return stand_in::callsOf("cudaLaunchKernel") + stand_in::callsOf("cudnnSoftmaxForward");
}

TEST_F(Sharing, APlannedBatchIsOneGraphLaunch) {
    options.maxBatch = 12;
    Loaded card(model, options);
    const Index launches = launchesSoFar();
    for (const Index batch : {1, 12, 5})
        card.run(batch);
    EXPECT_EQ(stand_in::callsOf("cudaGraphLaunch"), 3);
    EXPECT_EQ(launchesSoFar(), launches);

    card.run(11);
    EXPECT_EQ(stand_in::callsOf("cudaGraphLaunch"), 3);
    EXPECT_GT(launchesSoFar(), launches);
}

TEST_F(Sharing, GraphsCanBeTurnedOff) {
    options.backendOptions = {{"cuda_graphs", "false"}};
    Loaded(model, options).run(2);
    EXPECT_EQ(stand_in::callsOf("cudaStreamBeginCapture"), 0);
}

TEST_F(Sharing, CopiesOverlapWithAnotherGroupsKernels) {
    ModelWriter m;
    Loaded card(m.finish({m.node("Exp", {m.input("x", {"N", 8})})}), options, 6);
    card.run(2);
    EXPECT_EQ(stand_in::overlappingCopies(), 0);
    card.run(6);
    EXPECT_GT(stand_in::overlappingCopies(), 0);
}

TEST_F(Sharing, ASecondExecutorTakesOnlyAnArenaAndRunsBesideTheFirst) {
    Loaded first = expectAsOnCpu(model, {{2}});
    const Tensor expected = must(Tensor::copyOf(first.bindings.outputs()[0]));
    const std::size_t before = stand_in::bytesOnCard();
    const auto second = must(Executor::create(first.program));
    EXPECT_EQ(stand_in::bytesOnCard() - before, first.program->deviceArena.arenaBytes);

    const auto repeat = [&](Executor& executor) {
        Bindings bindings = must(Bindings::create(first.program));
        must(bindings.setBatch(2));
        seedInputs(bindings);
        for (int run = 0; run < 20; ++run) {
            must(bindings.runOn(executor));
            EXPECT_EQ(relativeError(bindings.outputs()[0], expected), 0);
        }
    };
    const std::jthread other(repeat, std::ref(*second));
    repeat(*first.executor);
}

TEST_F(Sharing, AnotherCardIsSelectedOnEachThread) {
    stand_in::reset({.cards = 2});
    Loaded card = expectAsOnCpu(model, {{2}, 1e-5, {.backendOptions = {{"device", "1"}}}});
    std::jthread([&] { EXPECT_EQ(errorOf(card.bindings.runOn(*card.executor)), "(no error)"); });
}

} // namespace
} // namespace arenascope::test
