#include "engine/runtime/build_program.h"

#include "engine/passes/simplify.h"
#include "engine/runtime/fallback_log.h"
#include "engine/runtime/nested_kernel.h"

namespace arenascope {
namespace {

/// For a model, and for each body within it.
Result<std::shared_ptr<const Schedule>> scheduleOn(const Backends& backends, Graph& graph,
                                                   PrepareContext context, FallbackLog& log,
                                                   std::optional<int> batchSymbol) {
    simplify(graph);
    for (const Node& node : graph.nodes) // Before kernels size their scratch from these shapes.
        for (const TensorType& type : graph.types(node.outputs))
            TRY(atNode(node.name, checkedBytes(DataType::UInt8, largest(type.shape))));

    context.compileBody = [&backends, &log,
                           threads = context.threads](Graph body) -> Result<Kernel> {
        const auto schedule = TRY(scheduleOn(backends, body, {threads}, log, {}));
        return nestedKernel(schedule, body.types(body.inputs));
    };
    std::vector<Step> steps =
        TRY(prepareOn(backends, graph, context, std::bind_front(&FallbackLog::add, &log)));
    return std::make_shared<const Schedule>(
        TRY(Schedule::build(graph, std::move(steps), batchSymbol)));
}

Result<std::size_t> bytesOfPorts(const SizedGraph& sized) {
    std::size_t bytes = 0;
    for (const auto* ports : {&sized.inputs, &sized.outputs})
        for (const Port& port : *ports)
            bytes += TRY(checkedBytes(port.type.dtype, largest(port.type.shape)));
    return bytes;
}

} // namespace

Result<Program> buildProgram(const Model& model, SizedGraph sized, const Backends& backends,
                             const PrepareContext& context) {
    Graph& graph = sized.graph;
    const std::size_t portBytes = TRY(bytesOfPorts(sized));
    FallbackLog log(model.graph);
    const auto schedule = TRY(scheduleOn(backends, graph, context, log, sized.batchSymbol));
    const std::string backend(backends.front()->name());
    std::ranges::move(log.notices(backend), std::back_inserter(sized.notices));

    return Program{.source = model.source,
                   .backend = backend,
                   .threads = context.threads,
                   .inputs = std::move(sized.inputs),
                   .outputs = std::move(sized.outputs),
                   .batching = sized.batching,
                   .maxBatch = sized.maxBatch,
                   .defaultBatch = sized.defaultBatch,
                   .batchStep = sized.batchStep,
                   .groupSize = sized.groupSize,
                   .preferredGroup = sized.preferredGroup,
                   .whyUnsplit = std::move(sized.whyUnsplit),
                   .steps = schedule->summaries(),
                   .outputFeeders = schedule->outputFeeders(),
                   .arena = schedule->arena(),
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
