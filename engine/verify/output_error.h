#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

/// As `relativeError`, after each row along the last axis is paired with the nearest. A list of
/// scores or labels counts as rows of one.
double errorInAnyOrder(const TensorView& actual, const TensorView& expected);

/// `relativeError` of a tensor of `graph`. One that comes from NMS or TopK and is beyond
/// `tolerance` is compared in any order.
double outputError(const WrittenGraph& graph, const std::string& name, const TensorView& actual,
                   const TensorView& expected, double tolerance);

} // namespace arenascope
