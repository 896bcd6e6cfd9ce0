#pragma once

#include "engine/graph/builder.h"

namespace arenascope::mxnet {

/// Declares each input's type and axes from the first operator that needs particular ones. What
/// that leaves open gets a name, and a `__shape__` hint becomes the default size for that name.
void inferInputs(WrittenGraph& graph);

/// If the graph works only when its open dimensions are in a narrow range, as with a fully
/// connected layer after convolutions, makes a size in that range their default.
void inferDefaultSize(WrittenGraph& graph, Evaluator evaluator);

/// How many sizes of its open dimensions a graph works at.
enum class FittingSizes { None, Some, AllLarge };
FittingSizes fittingSizes(const WrittenGraph& graph, Evaluator evaluator);

} // namespace arenascope::mxnet
