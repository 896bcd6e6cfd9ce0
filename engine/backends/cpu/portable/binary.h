#pragma once

#include "engine/backends/kernel.h"

namespace arenascope::cpu {

/// One row of a function of two elements. A step is 1, or 0 for an operand that is repeated.
using BinaryRow = void (*)(const void* a, Index stepA, const void* b, Index stepB, void* y,
                           Index count);

/// Broadcasts the two inputs against each other, and calls `row` on the pieces.
Kernel broadcastingKernel(BinaryRow row);

} // namespace arenascope::cpu
