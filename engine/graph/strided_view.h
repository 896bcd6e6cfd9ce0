#pragma once

#include "engine/graph/dim.h"

namespace arenascope {

/// Where the elements of one tensor lie within another, after any reshaping, transposing and
/// cutting. It has no shape of its own, so a reshape does not change it: its axes are the digits of
/// an element's row-major position, and several may make up one axis of the tensor.
class StridedView {
public:
    struct Digit {
        Dim extent;
        Dim stride;
    };
    using Axis = std::vector<Digit>; ///< Empty for an extent of 1.

    explicit StridedView(const SymbolicShape& dense) : digits_{{product(dense), 1}} {}

    const std::vector<Digit>& digits() const { return digits_; }
    const Dim& offset() const { return offset_; }
    /// Null if a boundary between the axes of `shape` cannot be shown to fall between digits.
    std::optional<std::vector<Axis>> axes(const SymbolicShape& shape) const;

    /// Each takes the tensor's present shape, and is null where `axes` is.
    std::optional<StridedView> transposed(const SymbolicShape& shape, const Shape& order) const;
    std::optional<StridedView> cut(const SymbolicShape& shape, int axis, const Dim& start,
                                   const Dim& extent, Index step = 1) const;
    /// Also null unless each axis provably stays as it is, or repeats one element.
    std::optional<StridedView> expanded(SymbolicShape shape, const SymbolicShape& target) const;

private:
    StridedView(const std::vector<Axis>& axes, Dim offset);

    std::vector<Digit> digits_;
    Dim offset_;
};

/// Of the element at position `index` along `axis`.
Index offsetAlong(const StridedView::Axis& axis, Index index,
                  std::span<const Index> symbols) noexcept;

} // namespace arenascope
