#include "engine/passes/editor.h"

namespace arenascope {

GraphEditor::GraphEditor(Graph& graph)
    : graph_(graph), producers_(graph.values.size(), -1), reads_(graph.values.size()) {
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        countReads(graph.nodes[index], 1);
        for (const ValueId output : graph.nodes[index].outputs)
            if (output != kAbsent)
                producers_[output] = static_cast<int>(index);
    }
    for (const ValueId output : graph.outputs)
        ++reads_[output];
}

void GraphEditor::forEachNode(Graph& graph,
                              const std::function<void(GraphEditor&, Node&)>& rewrite) {
    GraphEditor editor(graph);
    for (Node& node : graph.nodes)
        rewrite(editor, node);
    std::erase_if(graph.nodes, [](const Node& node) { return node.outputs.empty(); });
}

void GraphEditor::countReads(const Node& node, int change) {
    producers_.resize(graph_.values.size(), -1);
    reads_.resize(graph_.values.size());
    for (const ValueId input : node.inputs)
        if (input != kAbsent)
            reads_[input] += change;
}

Node* GraphEditor::producer(ValueId value) {
    const bool isMade =
        value != kAbsent && value < std::ssize(producers_) && producers_[value] >= 0;
    return isMade ? &graph_.nodes[producers_[value]] : nullptr;
}

Node* GraphEditor::exclusiveProducer(ValueId value) {
    Node* node = producer(value);
    return node != nullptr && reads_[value] == 1 ? node : nullptr;
}

void GraphEditor::replace(Node& node, Operator op, std::vector<ValueId> inputs) {
    countReads(node, -1);
    node.op = std::move(op);
    node.inputs = std::move(inputs);
    countReads(node, 1);
}

void GraphEditor::absorb(Node& node, Node& producer) {
    graph_.record(node, Message("fused into {}", producer.name));
    node.name = producer.name;
    merge(node, producer);
}

void GraphEditor::absorbInput(Node& node, Node& producer) {
    graph_.record(producer, Message("fused into {}", node.name));
    merge(node, producer);
}

void GraphEditor::merge(Node& node, Node& producer) {
    node.sources.insert(node.sources.begin(), producer.sources.begin(), producer.sources.end());
    node.requirements.insert(node.requirements.begin(), producer.requirements.begin(),
                             producer.requirements.end());
    countReads(producer, -1);
    producer.inputs.clear();
    producer.outputs.clear();
}

} // namespace arenascope
