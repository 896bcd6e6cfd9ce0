#pragma once

#include "engine/insight/outline/roles.h"

namespace arenascope {

/// Nodes that can be folded into one box. They are a stretch of an order in which they can run, so
/// that no way of folding gives the drawing a cycle.
struct NodeGroup {
    enum class Kind {
        Scope,   ///< Their names start alike.
        Repeats, ///< The same block of operators, `number` times over.
        Block,   ///< One of those, with its `number`.
        Stretch, ///< No more than neighbours, in a graph that would otherwise stay too long.
        // An overview has these too.
        Layer, ///< One node with weights, and those without that follow it.
        Attention,
        FeedForward,
        Residual,
        SqueezeExcite,
        Branches,
        Stem, ///< What is gathered at the start so that the overview fits, in between, and at the
              ///< end.
        Stage,
        Head,
    };

    Kind kind = Kind::Scope;
    std::string name; ///< A scope's, or a layer's operator.
    int number = 0;
    int begin = 0; ///< Positions in the order, without `end`.
    int end = 0;
    std::optional<int> parent;
    Index parameters = 0;
    std::optional<Index> macs;

    // For an overview.
    std::string scope;          ///< What its nodes' names start with.
    Message detail;             ///< Such as "12 heads".
    Message repeated;           ///< What a repeat's blocks are called.
    Message remark;             ///< Which of a repeat's blocks are not like the others, and how.
    bool showsOneBlock = false; ///< Its blocks have the same few groups, so one can stand for all.

    int size() const { return end - begin; }
    Message title() const;
};

/// Whether each group is folded. What is inside a folded one keeps its state.
using Folds = std::vector<bool>;

struct GroupTree;

class Outline {
public:
    static Outline byScopes(const Inspection& inspection, const Connections& connections);
    /// The overview.
    static Outline byStructure(const Inspection& inspection, const Connections& connections);

    bool isOverview() const { return !carriers_.empty(); }
    /// As in Carriers. Only an overview hides anything.
    std::optional<int> carrierOf(int id) const { return isOverview() ? carriers_[id] : id; }
    bool hides(int id) const { return carrierOf(id) != id; }

    /// Each comes before those inside it.
    std::span<const NodeGroup> groups() const { return groups_; }
    std::span<const SourceId> order() const { return order_; }
    std::span<const SourceId> nodesOf(int group) const;
    std::vector<int> childrenOf(int group) const;
    /// The outermost groups that are one block or layer each. In an overview they hold every node.
    std::vector<int> blocks() const;
    /// The innermost one; null for a node in none, and for an id that is no node's.
    std::optional<int> groupOf(int id) const;
    /// The outermost folded group that the node is in.
    std::optional<int> foldHiding(int id, const Folds& folds) const;

    /// Nothing in a small graph, and in a big one all but enough to show its shape.
    Folds initialFolds() const;
    Folds revealing(int id, Folds folds) const;

private:
    Outline(const Inspection& inspection, GroupTree tree);

    std::vector<SourceId> order_;
    Carriers carriers_;
    std::vector<NodeGroup> groups_;
    std::vector<std::optional<int>> innermost_; ///< By SourceId.
};

} // namespace arenascope
