#pragma once

#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/core/buffer.h"

namespace arenascope::simd {

/// Works out a block of a left-hand side that has `columns` in all, as dense rows.
void prepareRows(const RowPreparation& preparation, const Kernels& kernels, Index columns,
                 const Block& block, float* prepared) noexcept;

/// Works out each strip of a left-hand side as it is needed, in the first-level cache.
class PreparedRows final : public RowSource {
public:
    PreparedRows(const RowPreparation& preparation, const Kernels& kernels, Index depth)
        : preparation_(preparation), kernels_(kernels), depth_(depth) {}

    void locate(Range rows, Range depth, Strip& strip) noexcept override;

private:
    const RowPreparation& preparation_;
    const Kernels& kernels_;
    Index depth_;
    Segment segment_{};
    alignas(kAlignment) std::array<float, kTileRows * kMaxDepthBlock> rows_;
};

} // namespace arenascope::simd
