#include "tests/gpu/cases/on_card.h"

#include "engine/core/heap_tracker.h"

namespace arenascope::test {
namespace {

/// Shows up a step that reads what none has written, even to multiply it by zero.
void fillArenaWithNan(const Executor& executor) {
    const std::vector<std::byte> nans(executor.program().deviceArena.arenaBytes, std::byte{0xFF});
    const auto stream = must(must(cuda::loadDriver())->makeStream());
    must(stream->copy(executor.deviceArena(), nans.data(), nans.size(),
                      cuda::Stream::Direction::ToCard));
    must(stream->finish());
}

} // namespace

Loaded::Loaded(std::shared_ptr<const Model> model, const CompileOptions& options,
               Index largestBatch)
    : program(must(compile(std::move(model), options))), executor(must(Executor::create(program))),
      bindings(must(Bindings::create(program, largestBatch))) {
    if (program->batchSymbol)
        must(bindings.setBatch(std::max(program->maxBatch, largestBatch)));
    seedInputs(bindings);
}

std::span<const TensorView> Loaded::run(Index batch) {
    if (batch > 0)
        must(bindings.setBatch(batch));
    if (program->device)
        fillArenaWithNan(*executor);
    const bool watched = program->device && preparationsOnCard;
    const Index before = watched ? preparationsOnCard() : 0;
    RunStatus status;
    std::optional<HeapUse> heap;
    {
        const HeapMeter meter;
        status = bindings.runOn(*executor);
        heap = meter.use();
    }
    must(status);
    // NVIDIA's libraries may use the host's heap; with the stand-in, every call is ours.
    if (watched) {
        EXPECT_EQ(preparationsOnCard(), before) << "at batch " << batch;
        EXPECT_EQ(heap.value_or(HeapUse()).calls, 0) << "at batch " << batch;
    }
    return bindings.outputs();
}

std::vector<std::string> Loaded::kernels() const {
    std::vector<std::string> names;
    std::ranges::transform(program->steps, std::back_inserter(names), &StepSummary::kernel);
    return names;
}

Loaded expectAsOnCpu(const std::shared_ptr<const Model>& model, Comparison comparison) {
    CompileOptions& options = comparison.options;
    const Index largest = std::ranges::max(comparison.batches);
    if (!options.maxBatch && largest > 0)
        options.maxBatch = largest;
    options.threads = 2;
    Loaded cpu(model, options, largest);
    options.backend = "cuda";
    Loaded card(model, options, largest);

    for (const Index batch : comparison.batches) {
        const auto expected = cpu.run(batch);
        const auto actual = card.run(batch);
        for (std::size_t i = 0; i < expected.size(); ++i)
            EXPECT_LE(relativeError(actual[i], expected[i]), comparison.tolerance)
                << card.program->outputs[i].name << " at batch " << batch;
    }
    return card;
}

} // namespace arenascope::test
