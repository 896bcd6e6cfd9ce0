#pragma once

#include "engine/memory/planner.h"

namespace arenascope {

/// Fails unless every buffer lies inside the arena, and no two that are alive at the same step
/// share a byte. It shares no code with the planner, so that one mistake cannot hide in both.
Status checkPlan(std::span<const BufferRequest> requests, const MemoryPlan& plan);

} // namespace arenascope
