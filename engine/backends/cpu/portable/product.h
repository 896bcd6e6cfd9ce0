#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/backends/cpu/portable/arithmetic.h"

namespace arenascope::cpu {

/// A row-major matrix that someone else owns.
template <class T>
struct Matrix {
    const T* data;
    Index stride;            ///< From one stored row to the next.
    bool transposed = false; ///< The operand is the transpose of what is stored.

    const T* at(Index row, Index column) const {
        return data + (transposed ? column * stride + row : row * stride + column);
    }
    /// The part of the operand that starts there.
    Matrix from(Index row, Index column) const { return {at(row, column), stride, transposed}; }
};

/// C = alpha·A·B + beta·C, where A is m×k and B is k×n. C is not read if beta is 0.
template <class T>
struct Product {
    Index m, n, k;
    Matrix<T> a;
    Matrix<T> b;
    T* c;
    Index cStride;
    T alpha = 1;
    T beta = 0;
};

/// On the calling thread.
template <class T>
void multiply(const Product<T>& p, ProductLibrary) noexcept {
    for (Index i = 0; i < p.m; ++i) {
        for (Index j = 0; j < p.n; ++j) {
            T sum = 0;
            for (Index l = 0; l < p.k; ++l)
                sum = plus(sum, times(*p.a.at(i, l), *p.b.at(l, j)));
            T& c = p.c[i * p.cStride + j];
            c = plus(times(p.alpha, sum), p.beta == 0 ? T{0} : times(p.beta, c));
        }
    }
}
void multiply(const Product<float>& product, ProductLibrary library) noexcept;

/// Shares the rows or the columns, whichever are more, between the pool's threads.
template <class T>
void multiply(const Product<T>& whole, ProductLibrary library, ThreadPool& pool) noexcept {
    constexpr Index kSmallestShare = 1 << 16; // In multiplications.
    const Index parts =
        std::clamp<Index>(whole.m * whole.n * whole.k / kSmallestShare, 1, pool.threads());
    const bool byRows = whole.m >= whole.n;
    const Index extent = byRows ? whole.m : whole.n;
    pool.forEach(parts, [&](Index index, int) {
        const Index first = extent * index / parts;
        Product<T> part = whole;
        (byRows ? part.m : part.n) = extent * (index + 1) / parts - first;
        part.a = whole.a.from(byRows ? first : 0, 0);
        part.b = whole.b.from(0, byRows ? 0 : first);
        part.c += byRows ? first * whole.cStride : first;
        multiply(part, library);
    });
}

/// A kernel's name, with the library that its products go to.
std::string productKernelName(std::string_view method, const Site& site);

std::string openBlasVersion();

} // namespace arenascope::cpu
