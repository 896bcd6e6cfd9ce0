#pragma once

#include "engine/execute/schedule.h"

namespace arenascope {

struct ValuePlacement {
    std::vector<Step> steps;                 ///< Without those that became views.
    std::vector<Place> places;               ///< By ValueId.
    std::vector<ValueId> constants;          ///< What the places of constants count through.
    std::vector<std::size_t> scratchOffsets; ///< By step.
    ArenaPlan arena;
    ArenaPlan deviceArena;
};

/// Decides which values share their bytes, as views, by working in place or as parts of a
/// concatenation, and plans the arena for the largest sizes. Each of the graph's outputs is written
/// straight into the caller's memory.
Result<ValuePlacement> placeValues(Graph& graph, std::vector<Step> steps,
                                   std::optional<int> batchSymbol, std::size_t deviceAlignment);

} // namespace arenascope
