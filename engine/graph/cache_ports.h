#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

/// Where a language model takes the keys and values of earlier tokens, and gives them back with
/// those of the new ones. The tokens lie along the last axis but one.
struct CachePorts {
    struct Pair {
        std::size_t past;    ///< Among the inputs.
        std::size_t present; ///< Among the outputs.
    };

    std::vector<Pair> pairs;
    std::size_t tokens = 0; ///< The input that has the new tokens along axis 1.
    /// Each past may be longer than what it holds, as GroupQueryAttention's may.
    bool takesSpareRoom = false;
};

/// By the ports' names. Null unless there is a past, and each has its present.
std::optional<CachePorts> findCachePorts(const WrittenGraph& graph);

} // namespace arenascope
