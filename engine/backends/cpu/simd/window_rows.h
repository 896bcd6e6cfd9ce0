#pragma once

#include "engine/backends/cpu/simd/blocked_product.h"

// An image as the left-hand side of a product: a row is the window of one output pixel, and the
// depth runs over the window's taps, and within each tap over the channels.

namespace arenascope::simd {

/// One group's channels of a convolution's input. Strides count floats.
struct WindowedImages {
    const float* data = nullptr;
    Window window;
    ImageSize size;
    ImageSize outputSize;
    Index channels = 0;
    Index imageStride = 0;
    Index pixelStride = 0;
    Index channelStride = 0;
};

/// Takes each row of the window for one tap. They must be runs in memory, and read no padding.
inline WindowedImages asRuns(WindowedImages images) {
    WindowAxis& across = images.window.x;
    images.channels *= across.size;
    across.padAfter -= across.size - 1;
    across.size = 1;
    return images;
}

/// A segment for each tap, which points at a pixel's channels, or at zeros in the padding.
class DirectRows final : public RowSource {
public:
    /// With fewer channels, a segment is too short to pay for its pointers.
    static constexpr Index kLeastChannels = 16;

    explicit DirectRows(const WindowedImages& images) : images_(images) {}
    void locate(Range rows, Range depth, Strip& strip) noexcept override;

private:
    const WindowedImages& images_;
    std::array<Segment, kMaxDepthBlock / kLeastChannels + 1> segments_;
};

/// One segment with a table of offsets, which fits any layout. No window may reach into padding.
class GatheredRows final : public RowSource {
public:
    explicit GatheredRows(const WindowedImages& images) : images_(images) {}
    void locate(Range rows, Range depth, Strip& strip) noexcept override;

private:
    void tabulate(Range depth) noexcept;

    const WindowedImages& images_;
    std::array<Index, kMaxDepthBlock> offsets_;
    Range tabulated_;
    Segment segment_{};
};

} // namespace arenascope::simd
