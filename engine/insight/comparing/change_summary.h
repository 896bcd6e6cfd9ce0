#pragma once

#include "engine/insight/comparing/model_diff.h"

namespace arenascope {

/// What became of the first model in the second, in a few lines: the opset, the inputs and outputs,
/// each kind of change with how often it was made, and the counts of operators.
std::vector<Message> summarizeChanges(const ConnectedGraph& first, const ConnectedGraph& second,
                                      const ModelDiff& diff);

} // namespace arenascope
