#pragma once

#include "engine/backends/kernel.h"

namespace arenascope::cpu {

/// The angles of rotary embedding: a row of cosines and a row of sines for each position.
template <class T>
struct RotationTable {
    const T* cosines = nullptr;
    const T* sines = nullptr;
    Index pairs = 0;
    bool interleaved = false;

    /// Elements past the pairs are copied. `y` may be `x`.
    void rotate(const T* x, Index size, Index position, T* y) const noexcept {
        if (interleaved)
            rotatePairs<2>(x, 1, position, y);
        else
            rotatePairs<1>(x, pairs, position, y);
        if (x != y)
            std::copy(x + 2 * pairs, x + size, y + 2 * pairs);
    }

private:
    template <Index Step>
    void rotatePairs(const T* x, Index partner, Index position, T* y) const noexcept {
        for (Index pair = 0; pair < pairs; ++pair) {
            const T cosine = cosines[position * pairs + pair];
            const T sine = sines[position * pairs + pair];
            const T real = x[pair * Step];
            const T imaginary = x[pair * Step + partner];
            y[pair * Step] = real * cosine - imaginary * sine;
            y[pair * Step + partner] = real * sine + imaginary * cosine;
        }
    }
};

/// Fails unless a table of so many rows has them all.
RunStatus checkRotaryPositions(std::span<const Index> positions, Index rows) noexcept;

} // namespace arenascope::cpu
