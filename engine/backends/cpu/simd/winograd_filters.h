#pragma once

#include "engine/backends/cpu/simd/blocked_product.h"

namespace arenascope::simd {

/// Takes 3×3 filters to a Winograd kernel's positions, and back. The depth of their panels runs
/// over the positions, and within each over the channels.
class FilterTransform {
public:
    static constexpr int kTaps = 3; ///< Along each side.
    static constexpr int kWidestSide = 6;
    static constexpr Index kWidestPanel = 64;

    explicit FilterTransform(const WinogradKernel& kernel);

    /// Transforms one input channel's filters for the panel that starts at column `first`.
    void pack(const float* weights, const Panels& panels, Index first, Index channel) const;

    /// Recovers them, to within rounding, which saves keeping a second copy of the weights. Each
    /// tap gets a row as wide as the panel, `tapStride` floats after the last.
    void unpack(const Panels& panels, Index first, Index channel, float* taps,
                Index tapStride) const noexcept;

private:
    Index side_;
    std::array<std::array<float, kTaps>, kWidestSide> matrix_{};
};

} // namespace arenascope::simd
