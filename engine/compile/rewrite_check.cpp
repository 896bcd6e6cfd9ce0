#include "engine/compile/rewrite_check.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/compile/build_program.h"
#include "engine/core/memory_limit.h"
#include "engine/core/stop_scope.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/passes/row_tracer.h"

#include <numeric>

namespace arenascope {
namespace {

/// The kernels add in another order at another batch, and a quantiser may then round the other way.
constexpr double kRewriteTolerance = 1e-2;

/// Puts the elements of `whole` in the order in which a loop gives them: run after run. One run's
/// rows take `block` elements at a stretch, and an output that has no rows is all one block.
Result<Tensor> inOrderOfRuns(const TensorView& whole, Index runs, std::optional<Index> block) {
    const Index perRun = block ? whole.elements() / runs : whole.elements();
    Tensor ordered = TRY(Tensor::zeros(whole.type, {runs * perRun}));
    // A block that does not fit gives a wrong order, which the comparison finds.
    const Index stretch = std::gcd(block.value_or(perRun), perRun);
    const Index size = byteSize(whole.type);
    for (Index run = 0; run < runs; ++run)
        for (Index at = 0; at < perRun; at += stretch)
            std::copy_n(whole.raw() + (block ? at * runs + run * stretch : 0) * size,
                        stretch * size, ordered.raw() + (run * perRun + at) * size);
    return ordered;
}

/// The program is let go before the next is made, so that one set of weights is held at a time.
/// `whole` are the inputs of the rewritten graph, whose rows a loop over stacked runs must get.
Result<std::vector<Tensor>> seededOutputs(const Model& model, const Backends& backends,
                                          SizedGraph sized, const std::vector<Port>& whole,
                                          std::size_t heldBytes) {
    const std::vector<std::optional<int>> batchAxes = sized.batchAxes;
    sized.defaultBatch = sized.maxBatch;
    const auto program =
        std::make_shared<const Program>(TRY(buildProgram(model, std::move(sized), backends, {})));
    const std::size_t mostCopies = 2 * program->portBytes;
    TRY(MemoryLimit::admit(heldBytes + program->arena.arenaBytes + mostCopies));
    const auto executor = TRY(Executor::create(program));
    Bindings bindings = TRY(Bindings::create(program));
    seedInputs(bindings);
    for (std::size_t i = 0; program->stacksRuns && i < whole.size(); ++i) {
        const TensorView& stacked = bindings.inputs()[i];
        const TensorView seeded{stacked.data, stacked.type, largest(whole[i].type.shape)};
        std::optional<Index> block;
        if (batchAxes[i])
            block = program->batchStep * seeded.shape.elements(*batchAxes[i] + 1, seeded.rank());
        convertElements(TRY(inOrderOfRuns(seeded, stacked.shape[0], block)), stacked);
    }
    TRY(bindings.runOn(*executor, {StopScope::token()}));
    std::vector<Tensor> outputs;
    for (const TensorView& output : bindings.outputs())
        outputs.push_back(TRY(Tensor::copyOf(output)));
    return outputs;
}

/// The first output that differs, if any.
Result<std::optional<Error>> differenceOn(const Backends& backends, const Model& model,
                                          const SizedGraph& looped, const SizedGraph& rebatched) {
    const Index batch = rebatched.maxBatch;
    const Index runs = batch / looped.batchStep;
    RowTracer tracer(rebatched.graph, rebatched.batchUpTo(batch));
    TRY(tracer.catchUp());
    std::vector<Index> sizes;
    std::ranges::transform(rebatched.symbols.symbols(), std::back_inserter(sizes),
                           [](const Symbol& symbol) { return symbol.range.high; });
    std::vector<std::optional<Index>> blocks;
    blocks.reserve(rebatched.graph.outputs.size());
    for (const ValueId output : rebatched.graph.outputs)
        blocks.push_back(
            tracer.rowsOf(output)
                ? std::optional(tracer.rowStride(output).evaluate(sizes) * looped.batchStep)
                : std::nullopt);

    const std::vector<Port>& inputs = rebatched.inputs;
    const std::vector<Tensor> singles = TRY(seededOutputs(model, backends, looped, inputs, 0));
    std::size_t heldBytes = 0;
    for (const Tensor& single : singles)
        heldBytes += single.bytes();
    const std::vector<Tensor> together =
        TRY(seededOutputs(model, backends, rebatched, inputs, heldBytes));
    for (std::size_t i = 0; i < singles.size(); ++i) {
        const Tensor ordered = TRY(inOrderOfRuns(together[i], runs, blocks[i]));
        const double error = relativeError(ordered, singles[i].reshaped({singles[i].elements()}));
        if (!(error <= kRewriteTolerance))
            return std::optional(
                unsupported("with an open batch, {} differed from single runs by {}",
                            rebatched.outputs[i].name, error)
                    .value());
    }
    return std::nullopt;
}

} // namespace

Status checkAgainstSingleRuns(const Model& model, const SizedGraph& looped,
                              const SizedGraph& rebatched) {
    std::optional<Error> difference =
        TRY(differenceOn({cpu::makeTunedBackend()}, model, looped, rebatched));
    // Tuned kernels are chosen for the batch, and their rounding can reorder a ranking's near ties.
    // The plain ones are slower, but convolve each image in the same way at any batch.
    if (difference)
        difference = TRY(differenceOn({cpu::makePlainBackend()}, model, looped, rebatched));
    return difference ? Status(Failure(*difference)) : Status();
}

} // namespace arenascope
