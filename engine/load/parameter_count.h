#pragma once

#include "engine/graph/written_graph.h"

#include <set>

namespace arenascope {

/// Its elements, or 0 for shapes, axes and indices: those are wide integers, and weights are not.
Index parametersIn(const Constant& constant);
/// Stops at the limit of Index.
void addParameters(Index& total, Index more);

/// Counts the weights that lie inside nodes: in their subgraphs, and in the functions they call.
class BodyParameters {
public:
    explicit BodyParameters(const WrittenFunctions& functions) : functions_(functions) {}

    /// A function's are counted at its first call only, since all calls share them.
    Index of(const WrittenNode& node, int depth = 0);

private:
    Index of(const WrittenGraph& body, int depth);

    const WrittenFunctions& functions_;
    std::set<std::string> counted_;
};

} // namespace arenascope
