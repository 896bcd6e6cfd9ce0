#pragma once

#include "engine/core/thread_pool.h"

namespace arenascope::simd {

/// From batch×rows×columns to batch×columns×rows, for elements of any 4-byte type. NCHW to NHWC
/// has C rows and H·W columns. The two sides do not overlap.
void transpose(const void* input, Index batch, Index rows, Index columns, void* output,
               ThreadPool& pool) noexcept;

/// The same, for elements of one byte.
void transposeBytes(const void* input, Index batch, Index rows, Index columns, void* output,
                    ThreadPool& pool) noexcept;

} // namespace arenascope::simd
