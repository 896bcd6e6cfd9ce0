#pragma once

#include "engine/insight/comparing/node_matching.h"

#include <stop_token>

namespace arenascope {

/// How far a weight of the second model is from the first's, which has its shape.
struct WeightDistance {
    std::string name;    ///< In the first.
    double relative = 0; ///< As `relativeError` gives it.
    double largest = 0;  ///< Of the elements' differences.
};

/// A node, an input or an output that is not the same in both. Ids are those of Connections.
struct NodeChange {
    enum class Kind { Added, Removed, Changed };

    std::optional<int> first;
    std::optional<int> second;
    std::string name; ///< In the first, if it is there.
    std::string op;   ///< "input" or "output" for those.
    std::vector<Message> details;
    std::vector<WeightDistance> weights; ///< Those that differ.

    Kind kind() const { return !first ? Kind::Added : !second ? Kind::Removed : Kind::Changed; }
};

struct ModelDiff {
    NodeMatching matching;
    std::vector<NodeChange> changes; ///< In the first's order, and then what was added.
    int unchanged = 0;               ///< Nodes; a new name is no change.
    int renamed = 0;
    std::vector<Message> notes; ///< On the files as wholes: formats, opsets and metadata.

    int count(NodeChange::Kind kind) const;
};

/// Reads the weights of both, a pair at a time.
Result<ModelDiff> diffModels(const ConnectedGraph& first, const ConnectedGraph& second,
                             const std::stop_token& stop = {});

} // namespace arenascope
