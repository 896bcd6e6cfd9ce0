#include "engine/backends/onnxruntime/ort_backend.h"

#include "engine/backends/onnxruntime/foreign.h"
#include "engine/backends/onnxruntime/profiler.h"
#include "engine/backends/onnxruntime/saturation.h"
#include "engine/backends/onnxruntime/session_kernel.h"
#include "engine/formats/onnx/write_back.h"
#include "engine/passes/partition.h"

namespace arenascope::ort {
namespace {

/// One label for the nodes of each session. A Foreign node has an opset of its own, and the
/// schedule must learn an extent that depends on data before it shapes what follows.
std::vector<int> sessionLabels(const std::vector<Node>& nodes) {
    std::vector<int> labels(nodes.size());
    for (std::size_t i = 1; i < nodes.size(); ++i)
        labels[i] = labels[i - 1] + (nodes[i].op.as<Foreign>() || nodes[i - 1].op.as<Foreign>() ||
                                     !nodes[i - 1].foundExtents.empty());
    return labels;
}

/// One node that does the work of all of `part`.
Result<Node> merge(const Graph& graph, Partition part) {
    const Node& last = part.nodes.back();
    if (last.op.as<Foreign>())
        return last;

    std::vector<FoundExtent> foundExtents = last.foundExtents;
    for (FoundExtent& found : foundExtents) {
        const ValueId value = last.outputs[found.output];
        found.output = std::ranges::find(part.outputs, value) - part.outputs.begin();
        if (found.output == std::ssize(part.outputs))
            part.outputs.push_back(value);
    }
    Foreign foreign{std::make_shared<const Model>(
        TRY(onnx::writeBack(graph, part.nodes, part.inputs, part.outputs)))};
    foreign.outputNames = namesOf(foreign.model->graph.outputs);

    Node merged{.name = part.nodes.front().name + (part.nodes.size() > 1 ? " … " + last.name : ""),
                .op = std::move(foreign),
                .inputs = part.inputs,
                .outputs = part.outputs,
                .foundExtents = foundExtents};
    for (const Node& node : part.nodes) {
        std::ranges::copy(node.sources, std::back_inserter(merged.sources));
        std::ranges::copy(node.requirements, std::back_inserter(merged.requirements));
    }
    std::ranges::sort(merged.sources);
    merged.sources.erase(std::ranges::unique(merged.sources).begin(), merged.sources.end());
    return merged;
}

} // namespace

Result<OpenedSession> OrtBackend::openSession(const Model& model, const Types& inputs) const {
    SessionOptions options = options_;
    if (options.staticShape)
        options.fixedDims = fixedDimsOf(model, inputs);
    const Library* library = TRY(Library::instance());
    const bool saturates = options.provider == "CPU" && processorSaturatesProducts() &&
                           !options.configEntries.contains("session.x64quantprecision");
    const Message reason("ONNX Runtime {} runs it with its {} provider", library->version(),
                         options.provider);
    if (const auto exact = saturates ? withUnsignedWeights(model) : std::nullopt)
        if (auto session = library->open(*exact, options)) // It may have no kernel for the types.
            return OpenedSession{std::move(*session), namesOf(model.graph.inputs), reason,
                                 Message("ONNX Runtime's int8 products saturate on this processor, "
                                         "so it was given the weights as uint8, which is exact but "
                                         "slower")};
    auto session = TRY(library->open(model, options));
    return OpenedSession{std::move(session), namesOf(model.graph.inputs), reason};
}

Status OrtBackend::supports(const Graph&, const Node& node) const {
    TRY(Library::instance());
    return node.op.as<Foreign>() ? Status() : onnx::checkWritable(node);
}

Result<std::vector<Step>> OrtBackend::prepare(Graph& partition,
                                              const PrepareContext& context) const {
    std::vector<Partition> parts = cutIntoPartitions(partition, sessionLabels(partition.nodes));
    std::vector<Step> steps;
    for (Partition& part : parts) {
        TRY(context.report(static_cast<float>(steps.size()) / static_cast<float>(parts.size())));
        Node node = TRY(merge(partition, std::move(part)));
        Kernel kernel = TRY(atNode(node.name, makeKernel(partition, node)));
        steps.push_back({std::move(node), std::move(kernel), std::string(name())});
    }
    return steps;
}

Result<Kernel> OrtBackend::makeKernel(const Graph& graph, const Node& node) const {
    const Foreign& foreign = *node.op.as<Foreign>();
    const Model& model = *foreign.model;
    OpenedSession opened = TRY(openSession(model, graph.types(node.inputs)));
    Kernel kernel =
        sessionKernel({std::move(opened.session), std::move(opened.inputNames), foreign.outputNames,
                       graph.types(node.outputs), node.foundExtents});
    kernel.reason = std::move(opened.reason);
    kernel.notice = std::move(opened.notice);
    for (const auto& weight : model.graph.weights)
        kernel.weightBytes += weight.second.storedBytes();
    return kernel;
}

BackendDescriptor describeBackend() {
    const auto make =
        [](const BackendSettings& settings) -> Result<std::shared_ptr<const Backend>> {
        return std::make_shared<const OrtBackend>(TRY(readOptions(settings)));
    };
    const auto probe = []() -> Status {
        TRY(Library::instance());
        return {};
    };
    const auto versions = [] {
        const Result<const Library*> library = Library::instance();
        return library ? Versions{{"ONNX Runtime", (*library)->version()}} : Versions();
    };
    const auto checkOptions = [](const BackendSettings& settings) -> Status {
        const SessionOptions options = TRY(readOptions(settings));
        return TRY(Library::instance())->check(options);
    };
    return {.name = std::string(kBackendName),
            .make = make,
            .probe = probe,
            .versions = versions,
            .optionKeys = optionKeys(),
            .checkOptions = checkOptions,
            .isFallback = true,
            .takesWholeModels = true,
            .profiler = describeProfiler()};
}

std::map<std::string, Index> fixedDimsOf(const Model& model, const Types& inputs) {
    std::map<std::string, Index> sizes;
    for (const auto& [name, extent] : namedExtents(model, inputs))
        if (extent.isConstant())
            sizes.emplace(name, *extent.constant());
    return sizes;
}

} // namespace arenascope::ort
