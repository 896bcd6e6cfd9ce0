#include "engine/insight/findings.h"

#include "engine/graph/node_order.h"

#include <unordered_set>

namespace arenascope {
namespace {

void addFaults(const Inspection& inspection, std::vector<Finding>& findings) {
    std::unordered_set<std::string> ofNodes;
    for (SourceId id = 0; id < std::ssize(inspection.nodes); ++id) {
        if (const std::optional<Error>& problem = inspection.nodes[id].problem) {
            findings.push_back({Finding::Kind::Fault, id, *problem});
            ofNodes.insert(problem->text());
        }
    }
    for (const Error& problem : inspection.problems)
        if (!ofNodes.contains(problem.text()))
            findings.push_back({Finding::Kind::Fault, {}, problem});
}

bool conflicts(const std::vector<DeclaredDim>& declared, const TensorSummary& inferred) {
    return inferred.shape &&
           !std::ranges::equal(declared, *inferred.shape, [](const auto& said, const auto& found) {
               const auto* size = std::get_if<Index>(&said);
               return size == nullptr || !found || found->constant().value_or(*size) == *size;
           });
}

std::string textOf(const std::vector<DeclaredDim>& shape) {
    std::string text;
    for (const DeclaredDim& dim : shape) {
        const auto* size = std::get_if<Index>(&dim);
        const auto* name = std::get_if<std::string>(&dim);
        text.append(text.empty() ? "" : "×").append(size ? toText(*size) : name ? *name : "?");
    }
    return shape.empty() ? "scalar" : text;
}

void addShapeConflicts(const WrittenGraph& graph, const Connections& connections,
                       std::vector<Finding>& findings) {
    std::unordered_set<std::string_view> reported;
    for (const auto* declarations : {&graph.intermediates, &graph.outputs}) {
        for (const DeclaredTensor& tensor : *declarations) {
            const auto source = connections.sourceOf(tensor.name);
            if (source && tensor.shape && conflicts(*tensor.shape, *source->tensor) &&
                reported.insert(tensor.name).second)
                findings.push_back(
                    {Finding::Kind::ShapeConflict,
                     source->from,
                     {.message =
                          Message("the file declares {} as {}, but it comes out as {}", tensor.name,
                                  textOf(*tensor.shape), source->tensor->shapeText())}});
        }
    }
}

void addUnusedWeights(const WrittenGraph& graph, std::vector<Finding>& findings) {
    const std::unordered_set<std::string> read = tensorsRead(graph);
    for (const auto& [name, weight] : graph.weights)
        if (!read.contains(name))
            findings.push_back({Finding::Kind::UnusedWeight,
                                {},
                                {.message = Message("no node reads the weight {}, of {}", name,
                                                    bytesToText(weight.storedBytes()))}});
}

} // namespace

std::vector<Finding> findProblems(const Inspection& inspection, const Connections& connections,
                                  bool sizesAreChosen) {
    std::vector<Finding> findings;
    addFaults(inspection, findings);
    if (!sizesAreChosen)
        addShapeConflicts(inspection.model->graph, connections, findings);
    addUnusedWeights(inspection.model->graph, findings);
    return findings;
}

std::vector<Finding> findProblems(const Inspection& inspection, const CompileOutcome& outcome) {
    const NodeNames nodes(inspection.model->graph);
    std::vector<Finding> findings;
    if (const std::optional<Error>& error = outcome.error;
        error && error->kind != ErrorKind::Cancelled && inspection.problems.empty())
        findings.push_back({Finding::Kind::Fault, nodes.find(error->node), *error});
    if (outcome.program != nullptr)
        for (const Fallback& fallback : outcome.program->fallbacks)
            findings.push_back(
                {Finding::Kind::Fallback,
                 nodes.find(fallback.node),
                 {.message = Message("it runs on {}: {}", fallback.backend, fallback.reason)}});
    if (const std::optional<Error>& obstacle = outcome.batchObstacle)
        findings.push_back({Finding::Kind::FixedBatch, nodes.find(obstacle->node), *obstacle});
    return findings;
}

NodeNames::NodeNames(const WrittenGraph& graph) {
    for (SourceId id = 0; const WrittenNode& node : graph.nodes)
        ids_.emplace(node.name, id++);
}

std::optional<SourceId> NodeNames::find(std::string_view name) const {
    while (!name.empty()) {
        if (const auto found = ids_.find(name); found != ids_.end())
            return found->second;
        const std::size_t cut = name.find_last_of("/:");
        name = name.substr(0, cut == std::string_view::npos ? 0 : cut);
    }
    return std::nullopt;
}

} // namespace arenascope
