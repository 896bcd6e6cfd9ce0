#include "engine/insight/connections.h"

#include "engine/graph/node_order.h"

namespace arenascope {

Connections::Connections(const Inspection& inspection)
    : firstInput_(static_cast<int>(inspection.nodes.size())),
      firstOutput_(firstInput_ + static_cast<int>(inspection.inputs.size())),
      feeds_(firstOutput_ + inspection.outputs.size()), readers_(feeds_.size()) {
    const WrittenGraph& graph = inspection.model->graph;
    for (int id = firstInput_; const TensorSummary& input : inspection.inputs)
        sources_.try_emplace(input.name, Feed{id++, &input});
    for (SourceId id = 0; isNode(id); ++id) {
        const NodeSummary& node = inspection.nodes[id];
        for (const TensorSummary& output : node.outputs)
            sources_.try_emplace(output.name, Feed{id, &output});
        weights_.push_back(!node.problem && node.inputs.empty() && !node.outputs.empty() &&
                           std::ranges::all_of(node.outputs, &TensorSummary::constant) &&
                           tensorsRead(graph.nodes[id]).empty());
    }

    for (SourceId id = 0; isNode(id); ++id)
        for (const std::string& tensor : tensorsRead(graph.nodes[id]))
            connect(tensor, id);
    for (int id = firstOutput_; const TensorSummary& output : inspection.outputs)
        connect(output.name, id++);

    order_ = orderNodes(graph).sorted;
    std::erase_if(order_, [&](SourceId id) { return isWeight(id); });
}

std::optional<Connections::Feed> Connections::sourceOf(std::string_view tensor) const {
    const auto found = sources_.find(tensor);
    return found == sources_.end() ? std::nullopt : std::optional(found->second);
}

void Connections::connect(std::string_view tensor, int reader) {
    if (const std::optional<Feed> feed = sourceOf(tensor)) {
        feeds_[reader].push_back(*feed);
        readers_[feed->from].push_back(reader);
    }
}

const TensorSummary& portOf(const Inspection& inspection, int id) {
    const std::size_t index = id - inspection.nodes.size();
    return index < inspection.inputs.size() ? inspection.inputs[index]
                                            : inspection.outputs[index - inspection.inputs.size()];
}

const std::string& nameOf(const Inspection& inspection, int id) {
    return id < std::ssize(inspection.nodes) ? inspection.model->graph.nodes[id].name
                                             : portOf(inspection, id).name;
}

} // namespace arenascope
