#include "engine/compile/build_program.h"

#include "engine/compile/build_schedule.h"
#include "engine/compile/fallback_log.h"
#include "engine/core/stop_scope.h"
#include "engine/execute/nested_kernel.h"
#include "engine/passes/simplify.h"

#include <bit>

namespace arenascope {
namespace {

/// For work that is no part of the reported progress.
Status heedStop(float /*done*/) {
    return StopScope::stopRequested() ? cancelled() : Status();
}

/// For a model, and for each body within it.
Result<std::shared_ptr<const Schedule>> scheduleOn(const Backends& backends, Graph& graph,
                                                   PrepareContext context, FallbackLog& log) {
    simplify(graph);
    for (const Node& node : graph.nodes) // Before kernels size their scratch from these shapes.
        for (const TensorType& type : graph.types(node.outputs))
            TRY(atNode(node.name, checkedBytes(DataType::UInt8, largest(type.shape))));

    // A body's arena is its node's scratch, so it stays on the host.
    const std::shared_ptr<const Device> device = backends.front()->device();
    const Backends onHost(backends.begin() + (device ? 1 : 0), backends.end());
    context.compileBody = [&onHost, &log, threads = context.threads](Graph body) -> Result<Kernel> {
        const auto schedule = TRY(scheduleOn(onHost, body, {threads, heedStop}, log));
        return nestedKernel(schedule, body.types(body.inputs));
    };
    std::vector<Step> steps =
        TRY(prepareOn(backends, graph, context, std::bind_front(&FallbackLog::add, &log)));
    for (const Step& step : steps)
        if (step.backend == backends.front()->name()) // The others' nodes are listed already.
            log.addWithin(step);
    return std::make_shared<const Schedule>(TRY(buildSchedule(
        graph, std::move(steps), context.batchSymbol, device ? device->alignment() : 1)));
}

/// Each batch up to 8, and then four in each doubling, so that rounding up wastes a fifth at most.
std::vector<std::vector<Index>> sizesToPlan(const SizedGraph& sized) {
    std::vector<Index> sizes;
    for (const Symbol& symbol : sized.symbols.symbols())
        sizes.push_back(symbol.range.high);
    if (!sized.batchSymbol)
        return {sizes};
    std::vector<std::vector<Index>> planned;
    for (Index batch = 0; batch < sized.groupSize;) {
        const auto gap =
            static_cast<Index>(std::bit_floor(static_cast<std::uint64_t>(batch / 4) | 1));
        batch = std::min(roundUp(batch + gap, sized.batchStep), sized.groupSize);
        sizes[*sized.batchSymbol] = batch;
        planned.push_back(sizes);
    }
    return planned;
}

Result<std::size_t> bytesOfPorts(const SizedGraph& sized) {
    std::size_t bytes = 0;
    for (const auto* ports : {&sized.inputs, &sized.outputs})
        for (const Port& port : *ports)
            bytes += TRY(checkedBytes(port.type.dtype, largest(port.type.shape)));
    return bytes - (sized.cache && sized.cache->growsInPlace ? sized.cache->bytes : 0);
}

} // namespace

Result<Program> buildProgram(const Model& model, SizedGraph sized, const Backends& backends,
                             PrepareContext context) {
    Graph& graph = sized.graph;
    const std::size_t portBytes = TRY(bytesOfPorts(sized));
    FallbackLog log(model.graph);
    const std::shared_ptr<const Device> device = backends.front()->device();
    const auto plannedSizes = device ? sizesToPlan(sized) : std::vector<std::vector<Index>>();
    context.plannedSizes = plannedSizes;
    context.batchSymbol = sized.batchSymbol;
    const auto schedule = TRY(scheduleOn(backends, graph, context, log));
    const std::string backend(backends.front()->name());
    std::ranges::move(log.notices(backend), std::back_inserter(sized.notices));
    std::ranges::move(schedule->notices(), std::back_inserter(sized.notices));

    return Program{.source = model.source,
                   .backend = backend,
                   .threads = context.threads,
                   .inputs = std::move(sized.inputs),
                   .outputs = std::move(sized.outputs),
                   .cache = std::move(sized.cache),
                   .batching = sized.batching,
                   .stacksRuns = sized.stacksRuns,
                   .maxBatch = sized.maxBatch,
                   .defaultBatch = sized.defaultBatch,
                   .batchStep = sized.batchStep,
                   .groupSize = sized.groupSize,
                   .preferredGroup = sized.preferredGroup,
                   .whyUnsplit = std::move(sized.whyUnsplit),
                   .steps = schedule->summaries(),
                   .outputFeeders = schedule->outputFeeders(),
                   .arena = schedule->arena(),
                   .device = device,
                   .deviceArena = schedule->deviceArena(),
                   .plannedSizes = plannedSizes,
                   .weightBytes = schedule->weightBytes(),
                   .portBytes = portBytes,
                   .decisions = std::move(graph.decisions),
                   .fallbacks = log.fallbacks(),
                   .notices = std::move(sized.notices),
                   .symbols = sized.symbols.symbols(),
                   .batchSymbol = sized.batchSymbol,
                   .pinnedInputs = std::move(graph.pinnedInputs),
                   .schedule = schedule};
}

} // namespace arenascope
