#pragma once

#include "engine/backends/cuda/kernels/elements.h"

// The instructions of compute capability 8.0 that a warp executes as one, for nvcc alone. They go
// by words, each of two halves or of one float. In a matrix of 8 rows by 4 words, thread t holds
// word t % 4 of row t / 4.

namespace arenascope::cuda {

using Word = std::uint32_t;

/// 16 rows by 8 words, as four such matrices: upper left, lower left, upper right, lower right.
using LeftFactor = Row<Word, 4>;
/// 16 rows by 8 columns. Thread t has columns 2·(t % 4) and the next, of row t / 4 and then of the
/// row 8 below.
using Sums = Row<float, 4>;

__device__ inline unsigned sharedAddress(const void* place) {
    return static_cast<unsigned>(__cvta_generic_to_shared(place));
}

/// Starts to copy four words to shared memory, or to write zeros there.
__device__ inline void startCopy(Word* to, const void* from, bool present) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(sharedAddress(to)),
                 "l"(from), "r"(present ? 16 : 0)
                 : "memory");
}

/// For the whole block.
__device__ inline void awaitCopies() {
    asm volatile("cp.async.wait_all;" ::: "memory");
    __syncthreads();
}

/// Four matrices from shared memory. Thread t names row t % 8 of matrix t / 8.
__device__ inline Row<Word, 4> loadMatrices(const Word* row) {
    Row<Word, 4> own;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(own[0]), "=r"(own[1]), "=r"(own[2]), "=r"(own[3])
                 : "r"(sharedAddress(row)));
    return own;
}

/// The same for matrices of 8 by 8 halves, each of which it transposes.
__device__ inline Row<Word, 4> loadTransposedMatrices(const Word* row) {
    Row<Word, 4> own;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(own[0]), "=r"(own[1]), "=r"(own[2]), "=r"(own[3])
                 : "r"(sharedAddress(row)));
    return own;
}

__device__ inline Word halves(float first, float second) {
    const __half2 pair = __floats2half2_rn(first, second);
    return reinterpret_cast<const Word&>(pair);
}

/// Tensor cores would cut a float short, and not round it.
template <class Real>
__device__ Word rounded(Word word) {
    if constexpr (std::is_same_v<Real, float>)
        asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(word) : "f"(__uint_as_float(word)));
    return word;
}

/// sums += left·rightᵀ, where the right factor is 8 rows by 8 words, in two matrices.
template <class Real>
__device__ void multiplyAdd(Sums& sums, const LeftFactor& left, Word first, Word second) {
#define MULTIPLY_ADD(depth, type)                                                                  \
    asm("mma.sync.aligned.m16n8k" depth ".row.col.f32." type "." type ".f32 "                      \
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"                          \
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])                               \
        : "r"(left[0]), "r"(left[1]), "r"(left[2]), "r"(left[3]), "r"(rounded<Real>(first)),       \
          "r"(rounded<Real>(second)))
    if constexpr (std::is_same_v<Real, float>)
        MULTIPLY_ADD("8", "tf32");
    else
        MULTIPLY_ADD("16", "f16");
#undef MULTIPLY_ADD
}

} // namespace arenascope::cuda
