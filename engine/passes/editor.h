#pragma once

#include "engine/graph/graph.h"

#include <functional>

namespace arenascope {

/// Each merge copies the sources of a node, and reading a folded weight repeats every fold.
inline constexpr std::size_t kMostSourcesOfStep = 32;

/// Lets a pass merge nodes as it walks a graph, and keeps count of who makes and reads each value.
class GraphEditor {
public:
    /// Calls `rewrite` on each node in order, then drops the nodes that it merged away.
    static void forEachNode(Graph& graph, const std::function<void(GraphEditor&, Node&)>& rewrite);

    Graph& graph() { return graph_; }

    /// Null for a value that no node makes.
    Node* producer(ValueId value);
    /// As an input of a node, or as an output of the graph.
    int readsOf(ValueId value) const { return reads_[value]; }
    /// The node that makes `value`, if only one input of one node reads it, and it is no output.
    Node* exclusiveProducer(ValueId value);

    /// Gives `node` another operator and other inputs, and the same outputs.
    void replace(Node& node, Operator op, std::vector<ValueId> inputs);
    /// `node` has taken over the work of `producer`, which goes, and takes its name too.
    void absorb(Node& node, Node& producer);
    /// The same for a producer that only made an input ready, so that `node` keeps its own name.
    void absorbInput(Node& node, Node& producer);

private:
    explicit GraphEditor(Graph& graph);
    void countReads(const Node& node, int change);
    void merge(Node& node, Node& producer);

    Graph& graph_;
    std::vector<int> producers_;
    std::vector<int> reads_;
};

} // namespace arenascope
