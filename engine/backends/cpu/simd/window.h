#pragma once

#include "engine/core/shape.h"

namespace arenascope::simd {

struct ImageSize {
    Index batch = 1;
    Index height = 1;
    Index width = 1;

    Index pixels() const { return batch * height * width; }
    bool holds(Index y, Index x) const {
        return static_cast<std::uint64_t>(y) < static_cast<std::uint64_t>(height) &&
               static_cast<std::uint64_t>(x) < static_cast<std::uint64_t>(width);
    }
};

/// Positions `begin` up to, but without, `end`.
struct Range {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
    /// One of `parts` consecutive pieces whose sizes differ by at most 1.
    Range part(Index index, Index parts) const {
        return {begin + size() * index / parts, begin + size() * (index + 1) / parts};
    }
};

/// How a window slides along one axis.
struct WindowAxis {
    Index size = 1;
    Index stride = 1;
    Index dilation = 1;
    Index padBefore = 0;
    Index padAfter = 0;

    /// From the first tap to the last, both included.
    Index reach() const { return (size - 1) * dilation + 1; }
    bool isIdentity() const { return size == 1 && stride == 1 && padBefore == 0 && padAfter == 0; }
    /// How many windows fit in the padded input.
    Index outputs(Index extent) const {
        return std::max<Index>(floorDivide(extent + padBefore + padAfter - reach(), stride) + 1, 0);
    }
    /// The input position of an output's first tap; negative in the padding.
    Index origin(Index output) const { return output * stride - padBefore; }
    /// The taps of a window at `start` that fall on positions 0 to `extent` − 1.
    Range tapsInside(Index start, Index extent) const {
        if (start >= 0 && start + reach() <= extent)
            return {0, size};
        const Index first = std::clamp<Index>(ceilDivide(-start, dilation), 0, size);
        return {first, std::clamp(ceilDivide(extent - start, dilation), first, size)};
    }
};

struct Window {
    WindowAxis y;
    WindowAxis x;

    Index taps() const { return y.size * x.size; }
    bool readsEachPixelOnce() const { return y.isIdentity() && x.isIdentity(); }
    ImageSize outputSize(const ImageSize& input) const {
        return {input.batch, y.outputs(input.height), x.outputs(input.width)};
    }
};

} // namespace arenascope::simd
