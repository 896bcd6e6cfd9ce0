#pragma once

#include "engine/core/tensor.h"

#include <compare>

namespace arenascope::cpu {

/// An element of any type, as a key that sorts as the element does. NaN is above every number,
/// and equal elements keep their order.
struct Ranked {
    std::uint64_t key;
    Index index;

    friend std::strong_ordering operator<=>(const Ranked&, const Ranked&) = default;
};

/// Fills `ranked` from elements that lie `step` apart, and numbers them from 0.
void rankElements(const TensorView& tensor, Index first, Index step, bool descending,
                  std::span<Ranked> ranked) noexcept;

} // namespace arenascope::cpu
