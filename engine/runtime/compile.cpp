#include "engine/runtime/compile.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/core/system.h"
#include "engine/graph/lowering.h"
#include "engine/passes/simplify.h"
#include "engine/runtime/nested_kernel.h"
#include "engine/runtime/sized_graph.h"

namespace arenascope {
namespace {

constexpr int kMostThreads = 1024;

Result<std::unique_ptr<Backend>> makeBackend(const std::string& name) {
    if (name == "cpu")
        return cpu::makeTunedBackend();
    if (name == "cpu-plain")
        return cpu::makePlainBackend();
    return unsupported("there is no back end {}; the usable ones are {}", name, usableBackends());
}

Status checkSupport(const Backend& backend, const Graph& graph) {
    std::vector<Problem> refusals;
    for (const Node& node : graph.nodes)
        if (const Status supported = atNode(node.name, backend.supports(graph, node)); !supported)
            refusals.push_back({{}, supported.error()});
    return refusals.empty() ? Status() : Failure(combined(refusals));
}

/// For a model, and for each body within it.
Result<std::shared_ptr<const Schedule>> scheduleOn(const Backend& backend, Graph& graph,
                                                   PrepareContext context) {
    simplify(graph);
    for (const Node& node : graph.nodes) // Before kernels size their scratch from these shapes.
        for (const TensorType& type : graph.types(node.outputs))
            TRY(atNode(node.name, checkedBytes(DataType::UInt8, largest(type.shape))));
    TRY(checkSupport(backend, graph));

    context.compileBody = [&backend, threads = context.threads](Graph body) -> Result<Kernel> {
        const auto schedule = TRY(scheduleOn(backend, body, {threads}));
        return nestedKernel(schedule, body.types(body.inputs));
    };
    std::vector<Step> steps = TRY(backend.prepare(graph, context));
    return std::make_shared<const Schedule>(TRY(Schedule::build(graph, std::move(steps))));
}

Result<std::size_t> bytesOfPorts(const SizedGraph& sized) {
    std::size_t bytes = 0;
    for (const auto* ports : {&sized.inputs, &sized.outputs})
        for (const Port& port : *ports)
            bytes += TRY(checkedBytes(port.type.dtype, largest(port.type.shape)));
    return bytes;
}

Result<Program> compileModel(const Model& model, const CompileOptions& options,
                             const CompileControl& control) {
    if (options.threads < 0 || options.threads > kMostThreads)
        return invalid("the number of threads must be from 1 to {}", kMostThreads);
    const std::unique_ptr<Backend> backend = TRY(makeBackend(options.backend));
    const PrepareContext context{options.threads > 0 ? options.threads : usableCores(),
                                 [&](float done) -> Status {
                                     if (control.progress != nullptr)
                                         *control.progress = done;
                                     return control.stop.stop_requested() ? cancelled() : Status();
                                 }};

    SizedGraph sized = TRY(lowerForSizes(model, options));
    Graph& graph = sized.graph;
    const std::size_t portBytes = TRY(bytesOfPorts(sized));
    const auto schedule = TRY(scheduleOn(*backend, graph, context));

    const std::size_t needed = schedule->arena().arenaBytes + portBytes;
    if (const std::size_t limit = options.memoryLimit.value_or(availableMemory()); needed > limit)
        return overLimit("the arena, inputs and outputs need {} at batch {}, and the limit is {}",
                         bytesToText(needed), sized.maxBatch, bytesToText(limit));
    TRY(context.report(1));

    return Program{.backend = options.backend,
                   .threads = context.threads,
                   .inputs = std::move(sized.inputs),
                   .outputs = std::move(sized.outputs),
                   .batching = sized.batching,
                   .maxBatch = sized.maxBatch,
                   .defaultBatch = sized.defaultBatch,
                   .batchStep = sized.batchStep,
                   .steps = schedule->summaries(),
                   .arena = schedule->arena(),
                   .weightBytes = schedule->weightBytes(),
                   .portBytes = portBytes,
                   .decisions = std::move(graph.decisions),
                   .notices = std::move(sized.notices),
                   .symbols = sized.symbols.symbols(),
                   .batchSymbol = sized.batchSymbol,
                   .pinnedInputs = std::move(graph.pinnedInputs),
                   .schedule = schedule};
}

} // namespace

Result<std::shared_ptr<const Program>> compile(std::shared_ptr<const Model> model,
                                               const CompileOptions& options,
                                               const CompileControl& control) {
    Program program = TRY(inFile(model->source, compileModel(*model, options, control)));
    program.model = std::move(model);
    return std::make_shared<const Program>(std::move(program));
}

std::vector<std::string> usableBackends() {
    return {"cpu", "cpu-plain"};
}

EngineInfo engineInfo() {
    return {cpu::instructionSet(), cpu::libraries()};
}

} // namespace arenascope
