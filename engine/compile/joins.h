#pragma once

#include "engine/backends/backend.h"

namespace arenascope {

/// Where a value lies in the concatenation that is its only reader.
struct JoinedPart {
    ValueId whole;
    std::size_t offset;
    Index rowStride; ///< As in RunContext.
};

/// The values that their steps can write straight into a concatenation, at every size.
std::map<ValueId, JoinedPart> findJoinedParts(const Graph& graph, std::span<const Step> steps);

} // namespace arenascope
