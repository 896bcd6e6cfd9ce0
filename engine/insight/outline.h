#pragma once

#include "engine/insight/connections.h"

namespace arenascope {

/// Nodes that can be folded into one box. They are a stretch of `Connections::order`, so that no
/// way of folding gives the drawing a cycle.
struct NodeGroup {
    enum class Kind {
        Scope,   ///< Their names start alike.
        Repeats, ///< The same block of operators, `number` times over.
        Block,   ///< The `number`th of those, from 1.
        Stretch, ///< No more than neighbours, in a graph that would otherwise stay too long.
    };

    Kind kind = Kind::Scope;
    std::string name; ///< A scope's.
    int number = 0;
    int begin = 0; ///< Positions in the order, without `end`.
    int end = 0;
    std::optional<int> parent;
    Index parameters = 0;
    std::optional<Index> macs;

    int size() const { return end - begin; }
};

/// Whether each group is folded. What is inside a folded one keeps its state.
using Folds = std::vector<bool>;

class Outline {
public:
    Outline(const Inspection& inspection, const Connections& connections);

    /// Each comes before those inside it.
    std::span<const NodeGroup> groups() const { return groups_; }
    std::span<const SourceId> nodesOf(int group) const;
    /// The innermost one; null for a node in none, and for an id that is no node's.
    std::optional<int> groupOf(int id) const;
    /// The outermost folded group that the node is in.
    std::optional<int> foldHiding(int id, const Folds& folds) const;

    /// Nothing in a small graph, and in a big one all but enough to show its shape.
    Folds initialFolds() const;
    Folds revealing(int id, Folds folds) const;

private:
    std::span<const SourceId> order_;
    std::vector<NodeGroup> groups_;
    std::vector<std::optional<int>> innermost_; ///< By SourceId.
};

} // namespace arenascope
