#pragma once

#include "engine/graph/builder.h"

namespace arenascope {

/// Adds one turn's nodes to `body`. It is given the turn's number, the condition and the carried
/// values, and gives the next condition, the next carried values and the rows to stack.
/// It may be called several times, each time with a new builder.
using TurnWriter =
    std::function<Result<std::vector<ValueId>>(GraphBuilder& body, std::vector<ValueId> inputs)>;

/// Adds a Loop, and gives the last carried values and then the stacked rows.
/// `turns` and `condition` may be kAbsent: no limit, and no condition.
Result<std::vector<ValueId>> addLoop(GraphBuilder& builder, ValueId turns, ValueId condition,
                                     std::span<const ValueId> carried, const TurnWriter& writeTurn);

/// Names for the outputs of a node with a body, none of which may be left out.
std::vector<std::string> numberedOutputs(const GraphBuilder& builder, std::size_t count);

} // namespace arenascope
