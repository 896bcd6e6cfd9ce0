#include "engine/runtime/compile.h"

#include "engine/backends/cpu/cpu_backend.h"
#include "engine/backends/onnxruntime/library.h"
#include "engine/backends/onnxruntime/ort_backend.h"
#include "engine/core/system.h"
#include "engine/passes/simplify.h"
#include "engine/runtime/backend_choice.h"
#include "engine/runtime/fallback_log.h"
#include "engine/runtime/nested_kernel.h"

namespace arenascope {
namespace {

constexpr int kMostThreads = 1024;

/// For a model, and for each body within it.
Result<std::shared_ptr<const Schedule>> scheduleOn(const Backends& backends, Graph& graph,
                                                   PrepareContext context, FallbackLog& log) {
    simplify(graph);
    for (const Node& node : graph.nodes) // Before kernels size their scratch from these shapes.
        for (const TensorType& type : graph.types(node.outputs))
            TRY(atNode(node.name, checkedBytes(DataType::UInt8, largest(type.shape))));

    context.compileBody = [&backends, &log,
                           threads = context.threads](Graph body) -> Result<Kernel> {
        const auto schedule = TRY(scheduleOn(backends, body, {threads}, log));
        return nestedKernel(schedule, body.types(body.inputs));
    };
    std::vector<Step> steps =
        TRY(prepareOn(backends, graph, context, std::bind_front(&FallbackLog::add, &log)));
    return std::make_shared<const Schedule>(TRY(Schedule::build(graph, std::move(steps))));
}

Result<std::size_t> bytesOfPorts(const SizedGraph& sized) {
    std::size_t bytes = 0;
    for (const auto* ports : {&sized.inputs, &sized.outputs})
        for (const Port& port : *ports)
            bytes += TRY(checkedBytes(port.type.dtype, largest(port.type.shape)));
    return bytes;
}

Result<Program> compileModel(const std::shared_ptr<const Model>& model,
                             const CompileOptions& options, const CompileControl& control) {
    if (options.threads < 0 || options.threads > kMostThreads)
        return invalid("the number of threads must be from 1 to {}", kMostThreads);
    const PrepareContext context{options.threads > 0 ? options.threads : usableCores(),
                                 [&](float done) -> Status {
                                     if (control.progress != nullptr)
                                         *control.progress = done;
                                     return control.stop.stop_requested() ? cancelled() : Status();
                                 }};

    const BackendChoice choice = TRY(chooseBackends(options, context.threads));
    SizedGraph sized = TRY(lowerFor(choice, model, options));
    Graph& graph = sized.graph;
    const std::size_t portBytes = TRY(bytesOfPorts(sized));
    FallbackLog log(model->graph);
    const auto schedule = TRY(scheduleOn(choice.backends, graph, context, log));
    const std::string backend(choice.backends.front()->name());
    std::ranges::move(log.notices(backend), std::back_inserter(sized.notices));

    const std::size_t needed = schedule->arena().arenaBytes + portBytes;
    if (const std::size_t limit = options.memoryLimit.value_or(availableMemory()); needed > limit)
        return overLimit("the arena, inputs and outputs need {} at batch {}, and the limit is {}",
                         bytesToText(needed), sized.maxBatch, bytesToText(limit));
    TRY(context.report(1));

    return Program{.backend = backend,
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
                   .fallbacks = log.fallbacks(),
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
    Program program = TRY(inFile(model->source, compileModel(model, options, control)));
    program.model = std::move(model);
    return std::make_shared<const Program>(std::move(program));
}

std::vector<std::string> usableBackends() {
    std::vector<std::string> names{"cpu", "cpu-plain"};
    if (ort::Library::instance())
        names.emplace_back(ort::kBackendName);
    return names;
}

std::map<std::string, Error> unusableBackends() {
    if (const auto library = ort::Library::instance(); !library)
        return {{std::string(ort::kBackendName), library.error()}};
    return {};
}

EngineInfo engineInfo() {
    EngineInfo info{cpu::instructionSet(), cpu::libraries()};
    if (const auto library = ort::Library::instance())
        info.libraries["ONNX Runtime"] = (*library)->version();
    return info;
}

} // namespace arenascope
