#include "engine/backends/onnxruntime/ort_backend.h"

#include "engine/backends/onnxruntime/card_options.h"
#include "engine/backends/onnxruntime/foreign.h"
#include "engine/backends/onnxruntime/profiler.h"
#include "engine/backends/onnxruntime/saturation.h"
#include "engine/backends/onnxruntime/session_kernel.h"
#include "engine/backends/tf32_override.h"
#include "engine/formats/onnx/unsigned_weights.h"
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

std::vector<Fallback> fallbacksFrom(const std::string& provider, const OpeningReport& report) {
    const Message reason("ONNX Runtime's {} provider does not take it",
                         shortProviderName(provider));
    std::vector<Fallback> fallbacks;
    for (const PlacedNode& node : report.nodes)
        if (!isSameProvider(node.provider, provider))
            fallbacks.push_back(
                {node.name.empty() ? node.op : node.name, node.op, node.provider, reason});
    return fallbacks;
}

Message logNotice(const OpeningReport& report) {
    std::string lines;
    for (const std::string& line : report.log)
        lines.append(lines.empty() ? "" : "; ").append(line);
    return lines.empty() ? Message() : Message("ONNX Runtime's log says: {}", lines);
}

Result<SessionOptions> readOptionsToRun(const BackendSettings& settings) {
    SessionOptions options = TRY(readOptions(settings));
    if (!settings.fallback)
        forbidCpuFallback(options);
    return withCardOptions(std::move(options), settings.options);
}

} // namespace

Result<OpenedSession> OrtBackend::openSession(const Model& model, const Types& inputs,
                                              std::optional<int> /*batchSymbol*/) const {
    SessionOptions options = options_;
    if (options.staticShape)
        options.fixedDims = fixedDimsOf(model, inputs);
    const Library* library = TRY(Library::instance());
    const bool saturates = options.usesCpuProvider() && processorSaturatesProducts() &&
                           !options.configEntries.contains("session.x64quantprecision");
    const Message reason("ONNX Runtime {} runs it with its {} provider", library->version(),
                         options.provider);
    if (const auto exact = saturates ? onnx::withUnsignedWeights(model) : std::nullopt)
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
    TRY(checkPrecision(options_));
    std::vector<Partition> parts = cutIntoPartitions(partition, sessionLabels(partition.nodes));
    std::vector<Step> steps;
    for (Partition& part : parts) {
        TRY(context.report(static_cast<float>(steps.size()) / static_cast<float>(parts.size())));
        const Node node = TRY(merge(partition, std::move(part)));
        steps.push_back(TRY(atNode(node.name, makeStep(partition, node, context.batchSymbol))));
    }
    return steps;
}

Result<Step> OrtBackend::makeStep(const Graph& graph, const Node& node,
                                  std::optional<int> batchSymbol) const {
    const Foreign& foreign = *node.op.as<Foreign>();
    const Model& model = *foreign.model;
    OpenedSession opened = TRY(openSession(model, graph.types(node.inputs), batchSymbol));
    const OpeningReport& report = opened.session->report();
    Kernel kernel =
        sessionKernel({opened.session, std::move(opened.inputNames), foreign.outputNames,
                       graph.types(node.outputs), node.foundExtents});
    kernel.reason = std::move(opened.reason);
    kernel.notice = opened.notice.empty() ? logNotice(report) : std::move(opened.notice);
    for (const auto& weight : model.graph.weights)
        kernel.weightBytes += weight.second.storedBytes();
    return Step{.node = node,
                .kernel = std::move(kernel),
                .backend = std::string(name()),
                .fallbacks = fallbacksFrom(options_.provider, report)};
}

Result<PreparationSummary> OrtBackend::summarize() const {
    const std::optional<Precision> used = precisionInForce(options_);
    if (!used)
        return PreparationSummary{};
    return PreparationSummary{.notices = precisionNotices(*used, *options_.wantedPrecision)};
}

BackendDescriptor describeBackend() {
    const auto make =
        [](const BackendSettings& settings) -> Result<std::shared_ptr<const Backend>> {
        const SessionOptions options = TRY(readOptionsToRun(settings));
        return std::make_shared<const OrtBackend>(options, options);
    };
    const auto precision = [](const BackendOptions& given) {
        const Result<SessionOptions> options = readOptionsToRun({given});
        return options ? precisionInForce(*options) : std::nullopt;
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
            .precisionFromOptions = precision,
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
