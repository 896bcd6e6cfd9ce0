#pragma once

#include "engine/insight/outline/outline.h"

namespace arenascope {

/// A group, or a single node if it has no children.
struct Branch {
    NodeGroup group;
    std::vector<Branch> children;
};
using Branches = std::vector<Branch>;

struct GroupTree {
    std::vector<SourceId> order; ///< What the groups are stretches of.
    Branches branches;
};

Branch branchOf(NodeGroup group, Branches children);
void addNodes(int begin, int end, Branches& branches);
/// Gathers neighbours until no more than a hundred are left.
Branches shortened(Branches branches);

/// By the scopes in the nodes' names, and by runs of the same operators.
GroupTree groupByScopes(const Model& model, const Connections& connections);
/// By what the nodes do together, in so few groups that one screen shows them.
GroupTree groupByStructure(const Inspection& inspection, const Connections& connections,
                           const Carriers& carriers);

} // namespace arenascope
