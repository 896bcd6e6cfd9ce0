#pragma once

#include "engine/backends/cpu/simd/window_rows.h"
#include "engine/core/thread_pool.h"

namespace arenascope::simd {

/// Enough for inputs up to `largest`, with the window's own padding or any that is less than it.
Shape paddedShape(const Window& window, const ImageSize& largest, Index channels);

/// Gives images whose windows need no padding: the same ones, or a copy in `scratch` of the part
/// that is read, with zeros around it. `channels` are those of all groups.
WindowedImages withoutPadding(const WindowedImages& images, Index channels, float* scratch,
                              ThreadPool& pool) noexcept;

} // namespace arenascope::simd
