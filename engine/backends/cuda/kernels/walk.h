#pragma once

#include "engine/backends/cuda/kernels/elements.h"

#include <bit>

namespace arenascope::cuda {

/// An extent that positions are divided by. A card has no instruction for that, so the host works
/// out a reciprocal, which is exact for any position from 0 to 2³¹ − 1.
class Divisor {
public:
    constexpr Divisor(int value = 1) : value_(value) {
        if (value <= 0)
            return;
        shift_ = 31 + static_cast<int>(std::bit_width(static_cast<unsigned>(value - 1)));
        reciprocal_ = static_cast<std::uint32_t>(((std::uint64_t{1} << shift_) - 1) / value + 1);
    }

    ARENASCOPE_ANYWHERE constexpr operator int() const { return value_; }

    ARENASCOPE_ANYWHERE friend int operator/(int position, const Divisor& by) {
        return static_cast<int>(std::uint64_t{static_cast<unsigned>(position)} * by.reciprocal_ >>
                                by.shift_);
    }
    ARENASCOPE_ANYWHERE friend int operator%(int position, const Divisor& by) {
        return position - position / by * by.value_;
    }

private:
    int value_;
    int shift_ = 0;
    std::uint32_t reciprocal_ = 0;
};

/// Finds an element's offset in several strided tensors from its row-major number.
template <int Tensors>
struct Walk {
    static constexpr int kMostAxes = 8;

    int rank = 0;
    Row<Divisor, kMostAxes> extents{};
    Row<Row<int, kMostAxes>, Tensors> strides{};

    ARENASCOPE_ANYWHERE Row<int, Tensors> offsets(int number) const {
        Row<int, Tensors> result{};
        for (int axis = rank - 1; axis >= 0; --axis) {
            const int rest = axis == 0 ? 0 : number / extents[axis];
            for (int tensor = 0; tensor < Tensors; ++tensor)
                result[tensor] += (number - rest * extents[axis]) * strides[tensor][axis];
            number = rest;
        }
        return result;
    }
};

} // namespace arenascope::cuda
