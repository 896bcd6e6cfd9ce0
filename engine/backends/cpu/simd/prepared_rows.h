#pragma once

#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/core/buffer.h"

namespace arenascope::simd {

/// Works out each strip of a left-hand side as it is needed, in the first-level cache.
class PreparedRows final : public RowSource {
public:
    PreparedRows(const RowPreparation& preparation, const Kernels& kernels, Index depth)
        : preparation_(preparation), kernels_(kernels), depth_(depth) {}

    void locate(Range rows, Range depth, Strip& strip) noexcept override;

private:
    /// For rows that share a scale.
    void prepare(Range rows, Range depth, const float* scale, float* prepared) const;

    const RowPreparation& preparation_;
    const Kernels& kernels_;
    Index depth_;
    Segment segment_{};
    alignas(kAlignment) std::array<float, kTileRows * kMaxDepthBlock> rows_;
};

} // namespace arenascope::simd
