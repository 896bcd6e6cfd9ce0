#pragma once

#include "engine/graph/graph.h"
#include "engine/graph/strided_view.h"

#include <unordered_map>

namespace arenascope {

/// Follows values back through the nodes that only move elements: reshapes, transpositions and
/// cuts.
class MovementTracer {
public:
    /// A repeat is an Expand, and a factor a product or a quotient with one number.
    enum class Follows { MovesAlone, RepeatsAndFactorsToo };

    /// The value is `factor` times these elements of `source`.
    struct Origin {
        ValueId source;
        StridedView view;
        float factor = 1;
        int moves = 0; ///< The nodes on the way that would copy.
    };

    MovementTracer(const Graph& graph, Follows follows);

    /// A value that is not moved from another is its own origin.
    Origin originOf(ValueId value) const;

private:
    const Graph& graph_;
    std::unordered_map<ValueId, Origin> origins_;
};

/// Null unless the node multiplies or divides its first input by a number of moderate size.
std::optional<float> scalingFactorOf(const Graph& graph, const Node& node);

} // namespace arenascope
