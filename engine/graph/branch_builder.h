#pragma once

#include "engine/graph/builder.h"

namespace arenascope {

/// Adds one branch's nodes to a builder, which is the If's own or one nested in it, and gives its
/// outputs.
using BranchWriter = std::function<Result<std::vector<ValueId>>(GraphBuilder& into, bool isTrue)>;

/// Adds an If, or just the branch that is taken where that is known.
Result<std::vector<ValueId>> addIf(GraphBuilder& builder, ValueId condition, std::size_t outputs,
                                   const BranchWriter& writeBranch);

} // namespace arenascope
