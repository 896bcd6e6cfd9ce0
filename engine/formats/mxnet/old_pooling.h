#pragma once

#include "engine/graph/builder.h"

namespace arenascope::mxnet {

/// MXNet 0.7 rounded pooled sizes up. Some builds after it rounded down, before
/// `pooling_convention` came, and their files look the same. This marks the nodes of such a file as
/// 0.7's, unless its shapes fit better when rounded down, and says which it chose. The inputs must
/// have their axes.
std::optional<Message> chooseOldPooling(WrittenGraph& graph, Index version, Evaluator evaluator);

} // namespace arenascope::mxnet
