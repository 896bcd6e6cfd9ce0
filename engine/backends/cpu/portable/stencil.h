#pragma once

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/graph/ops/sampling.h"

namespace arenascope::cpu {

/// The weighted elements that make up an image's value at a point between them. It is built one
/// axis at a time, from the outermost, and then serves for every channel.
class Stencil {
public:
    using Mode = ops::GridSample::Mode;
    using Padding = ops::GridSample::Padding;

    /// Enough for linear weights on six axes, and for cubic ones on three.
    static constexpr std::size_t kMostTaps = 64;

    struct Tap {
        Index offset;
        double weight;
    };

    explicit Stencil(double weight = 1) noexcept { taps_[0] = {0, weight}; }

    /// `coordinate` counts elements. `alignCorners` reflects at the outermost ones' centres.
    void addAxis(double coordinate, Index extent, Mode mode = Mode::Linear,
                 Padding padding = Padding::Zeros, bool alignCorners = false) noexcept;

    std::span<const Tap> taps() const noexcept { return {taps_.data(), count_}; }

    template <class T>
    T apply(const T* plane) const noexcept {
        double sum = 0;
        for (const Tap& tap : taps())
            sum += tap.weight * plane[tap.offset];
        return static_cast<T>(sum);
    }

private:
    std::array<Tap, kMostTaps> taps_;
    std::size_t count_ = 1;
};

} // namespace arenascope::cpu
