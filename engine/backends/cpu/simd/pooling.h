#pragma once

#include "engine/backends/cpu/simd/codes.h"
#include "engine/backends/cpu/simd/window.h"
#include "engine/core/thread_pool.h"

namespace arenascope::simd {

struct Pooling {
    enum class Kind {
        Max,               ///< Skips NaN. A window with no number in it gives −∞.
        Average,           ///< Divides by the taps that fall on the input.
        AverageWithPadding ///< Divides by the taps that fall on the input or its padding.
    };

    Kind kind = Kind::Max;
    Window window;
    Index channels = 1;
    ImageSize input;
    /// May be more than the window gives, as with ONNX's ceil_mode.
    Index outputHeight = 1;
    Index outputWidth = 1;
    Index outputStride = 0; ///< Elements from one output pixel to the next, or 0 for dense pixels.
};

/// Both sides are channels-last, and do not overlap.
void poolWindows(const Pooling& pooling, const float* input, float* output,
                 ThreadPool& pool) noexcept;

struct PooledCodes {
    const Code* codes = nullptr;
    Coding coding;
    /// For an average, which is rounded: the input's scale over the output's.
    float scale = 1;
    Rounding rounding;
};

/// The same for codes, with no window of over 2²³ taps.
void poolWindows(const Pooling& pooling, const PooledCodes& input, Code* output,
                 ThreadPool& pool) noexcept;

std::size_t globalAveragePoolScratchBytes(Index channels, int threads) noexcept;

/// From channels-last images to `size.batch` rows of `channels` means.
void globalAveragePool(const float* input, const ImageSize& size, Index channels, float* output,
                       std::byte* scratch, ThreadPool& pool) noexcept;

/// The same for codes, in images of 1 to 2²³ pixels.
void globalAveragePool(const PooledCodes& input, const ImageSize& size, Index channels,
                       Code* output, ThreadPool& pool) noexcept;

} // namespace arenascope::simd
