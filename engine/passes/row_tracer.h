#pragma once

#include "engine/graph/graph.h"

namespace arenascope {

/// Where the rows of a batch of N lie in a tensor: position p on `axis` is of row (p / run) % N.
struct Rows {
    int axis = 0;
    Dim run = 1;

    friend bool operator==(const Rows&, const Rows&) = default;
};

/// Follows the batch through a graph, node by node, to prove that no row's results depend on
/// another row, on the row's place, or on how many rows there are.
class RowTracer {
public:
    /// The graph may grow while it is traced. `batch` is a symbol.
    RowTracer(const Graph& graph, Dim batch) : graph_(graph), batch_(std::move(batch)) {}

    /// Traces what has been added to the graph since the last call. It fails at the first node for
    /// which there is no proof.
    Status catchUp();

    /// Null for a value that is the same for any batch.
    std::optional<Rows> rowsOf(ValueId value) const;
    /// From an element to its counterpart in the next row.
    Dim rowStride(ValueId value) const;

private:
    Status traceNode(const Node& node);
    std::optional<Rows> rowsAfter(const Node& node, int output) const;
    std::optional<Rows> repeatedRows(const TensorType& type) const;
    std::optional<Rows> reshapedRows(ValueId from, const TensorType& type) const;
    bool varies(const Dim& dim) const { return dim.dependsOn(batch_.symbol()->id); }

    const Graph& graph_;
    Dim batch_;
    std::map<ValueId, Rows> rows_;
    std::size_t tracedInputs_ = 0;
    std::size_t tracedNodes_ = 0;
};

} // namespace arenascope
