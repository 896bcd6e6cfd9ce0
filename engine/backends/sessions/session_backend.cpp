#include "engine/backends/sessions/session_backend.h"

#include "engine/backends/sessions/foreign.h"
#include "engine/backends/sessions/session_kernel.h"
#include "engine/formats/onnx/write_back.h"
#include "engine/passes/partition.h"

namespace arenascope::sessions {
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

Status SessionBackend::supports(const Graph&, const Node& node) const {
    TRY(runtime_.load());
    return node.op.as<Foreign>() ? Status() : onnx::checkWritable(node);
}

Result<std::vector<Step>> SessionBackend::prepare(Graph& partition,
                                                  const PrepareContext& context) const {
    std::vector<Partition> parts = cutIntoPartitions(partition, sessionLabels(partition.nodes));
    std::vector<Step> steps;
    for (Partition& part : parts) {
        TRY(context.report(static_cast<float>(steps.size()) / static_cast<float>(parts.size())));
        const Node node = TRY(merge(partition, std::move(part)));
        steps.push_back(TRY(atNode(node.name, makeStep(partition, node, context.batchSymbol))));
    }
    return steps;
}

Result<Step> SessionBackend::makeStep(const Graph& graph, const Node& node,
                                      std::optional<int> batchSymbol) const {
    const Foreign& foreign = *node.op.as<Foreign>();
    const Model& model = *foreign.model;
    OpenedSession opened = TRY(open(model, graph.types(node.inputs), batchSymbol));
    Kernel kernel =
        sessionKernel({runtime_.title, opened.session, std::move(opened.inputNames),
                       foreign.outputNames, graph.types(node.outputs), node.foundExtents});
    kernel.reason = std::move(opened.reason);
    kernel.notice = std::move(opened.notice);
    for (const auto& weight : model.graph.weights)
        kernel.weightBytes += weight.second.storedBytes();
    return Step{.node = node,
                .kernel = std::move(kernel),
                .backend = std::string(name()),
                .fallbacks = std::move(opened.fallbacks)};
}

} // namespace arenascope::sessions
