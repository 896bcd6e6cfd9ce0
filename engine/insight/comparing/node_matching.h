#pragma once

#include "engine/insight/connections.h"

namespace arenascope {

struct ConnectedGraph {
    const Inspection& inspection;
    const Connections& connections;
};

/// For each id of one graph's Connections, its counterpart in the other's.
using Counterparts = std::vector<std::optional<int>>;

struct NodeMatching {
    Counterparts inSecond;
    Counterparts inFirst;
};

/// Pairs nodes by the names that their authors gave them, and otherwise by their place in the
/// graph. Nodes that are weights are left out.
NodeMatching matchNodes(const ConnectedGraph& first, const ConnectedGraph& second);

} // namespace arenascope
