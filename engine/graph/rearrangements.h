#pragma once

#include "engine/graph/expression.h"

// Operators that several formats have, and that are a few of ours put together.

namespace arenascope {

/// What varies slowest along the depth: a pixel's position in its block (ONNX's DCR), or its
/// channel (CRD).
enum class DepthOrder { BlockFirst, ChannelFirst };

/// Both take and give N×C×H×W.
Expression depthToSpace(const Expression& x, Index blockSize, DepthOrder order);
Expression spaceToDepth(const Expression& x, Index blockSize, DepthOrder order);

/// Reverses the first `lengths[i]` steps of sequence i, and leaves the rest in place.
Expression reverseSequences(const Expression& x, const Expression& lengths, Index timeAxis,
                            Index batchAxis);

} // namespace arenascope
