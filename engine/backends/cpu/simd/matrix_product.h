#pragma once

#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/core/buffer.h"
#include "engine/core/thread_pool.h"

#include <span>

namespace arenascope::simd {

struct Kernels;

/// A row-major matrix that someone else owns.
struct MatrixView {
    const float* data = nullptr;
    Index stride = 0;        ///< Floats from one stored row to the next.
    bool transposed = false; ///< The operand is the transpose of what is stored.
};

/// A left-hand side that is never stored: activation(x·scale + shift), where a row of x is a row of
/// each part, side by side.
struct RowPreparation {
    struct Part {
        const float* data;
        Index columns;
    };
    std::span<const Part> parts;
    const float* scale = nullptr; ///< One for each column, as is `shift`. Either may be null.
    const float* shift = nullptr;
    /// If not 0, the next set of scales takes over after each run of so many rows.
    Index rowsPerScale = 0;
    Activation activation;
};

/// The constant right-hand side of a product, with its bias. Threads may share it.
class PackedMatrix {
public:
    /// Packs `scale`·B, where B has `depth` rows and `columns` columns once transposed, if it is.
    /// `bias` has `columns` values or is null. Neither is needed afterwards.
    static Result<PackedMatrix> pack(const MatrixView& b, Index depth, Index columns,
                                     const float* bias, float scale = 1);

    Index depth() const noexcept { return depth_; }
    Index columns() const noexcept { return columns_; }
    Isa isa() const noexcept;
    std::size_t packedBytes() const noexcept { return storage_.size(); }

    /// Multiplies `rows` rows of `depth()` floats, `stride` apart, by this matrix. It needs no
    /// scratch. The output does not overlap `a`.
    void multiply(const float* a, Index rows, Index stride, const Output& output,
                  ThreadPool& pool) const noexcept;
    void multiply(const RowPreparation& a, Index rows, const Output& output,
                  ThreadPool& pool) const noexcept;

private:
    template <class MakeSource>
    void multiplyRows(const MakeSource& makeSource, Index rows, const Output& output,
                      ThreadPool& pool) const noexcept;

    const Kernels* kernels_ = nullptr;
    Index depth_ = 0;
    Index columns_ = 0;
    Buffer storage_;
};

/// C = alpha·A·B + beta·C on the calling thread, where A is m×k and B is k×n once transposed, if
/// they are. It allocates nothing, and does not read C when `beta` is 0.
void gemm(Index m, Index n, Index k, float alpha, const MatrixView& a, const MatrixView& b,
          float beta, float* c, Index cStride) noexcept;

} // namespace arenascope::simd
