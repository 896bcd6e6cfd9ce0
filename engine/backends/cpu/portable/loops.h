#pragma once

#include "engine/backends/kernel.h"
#include "engine/core/buffer.h"

// Ways to walk tensors, shared by the kernels.

namespace arenascope::cpu {

/// Elements of light work below which a second thread costs more than it saves.
inline constexpr Index kGrain = 16384;

/// How many items of this many elements each make up a grain.
constexpr Index grainOf(Index elementsPerItem) {
    return kGrain / std::max<Index>(elementsPerItem, 1) + 1;
}

/// The position of the element that is `index`th in row-major order.
inline Shape positionOf(Index index, const Shape& extents) noexcept {
    Shape position = extents;
    for (int axis = extents.rank() - 1; axis >= 0; --axis) {
        position[axis] = index % extents[axis];
        index /= extents[axis];
    }
    return position;
}

/// Steps to the next position in row-major order. False when it wraps round to the first.
inline bool advance(Shape& position, const Shape& extents) noexcept {
    for (int axis = extents.rank() - 1; axis >= 0; --axis) {
        if (++position[axis] < extents[axis])
            return true;
        position[axis] = 0;
    }
    return false;
}

inline Index offsetOf(const Shape& position, const Shape& strides) noexcept {
    Index offset = 0;
    for (int axis = 0; axis < position.rank(); ++axis)
        offset += position[axis] * strides[axis];
    return offset;
}

/// The strides that read `shape` as if it were stretched to `rank` axes: 0 where it repeats.
Shape broadcastStrides(const Shape& shape, int rank) noexcept;

/// A tensor seen as outer × extent × inner, around one axis.
struct AxisSplit {
    AxisSplit(const Shape& shape, int axis) noexcept
        : outer(shape.elements(0, axis)), extent(shape[axis]),
          inner(shape.elements(axis + 1, shape.rank())) {}

    /// How many lines run along the axis, and where one starts. Its elements are `inner` apart.
    Index lines() const noexcept { return outer * inner; }
    Index lineStart(Index line) const noexcept {
        return line / inner * extent * inner + line % inner;
    }

    Index outer;
    Index extent;
    Index inner;
};

/// Walks a dense output in rows, and up to three strided inputs along with it. Axes that can be
/// walked as one are merged first, so that the rows are as long as they can be.
class RowWalk {
public:
    static constexpr std::size_t kMostInputs = 3;
    using Offsets = std::array<Index, kMostInputs>;

    RowWalk(const Shape& extents, std::initializer_list<Shape> inputStrides) noexcept;

    /// Between two neighbours in a row of that input.
    Index step(std::size_t input) const noexcept { return strides_[input].back(); }

    /// Between the starts of two neighbouring rows of that input.
    Index rowStep(std::size_t input) const noexcept { return strides_[input][extents_.rank() - 2]; }

    /// Calls `visit(outputOffset, inputOffsets, rows, length)` on runs of neighbouring rows, or on
    /// parts of one row, in parallel.
    template <class Visit>
    void forEachRun(ThreadPool& pool, const Visit& visit) const noexcept {
        const Shape rows = extents_.slice(0, extents_.rank() - 1);
        const int last = rows.rank() - 1;
        const Index length = extents_.back();
        pool.forRanges(extents_.elements(), kGrain, [&](Index at, Index end) {
            Shape row = positionOf(at / length, rows);
            for (Index column = at % length; at < end; column = 0) {
                Offsets offsets{};
                for (std::size_t input = 0; input < inputs_; ++input)
                    offsets[input] = offsetOf(row, strides_[input]) + column * step(input);
                const Index count = std::min(length - column, end - at);
                const Index run =
                    count < length ? 1 : std::min(rows[last] - row[last], (end - at) / length);
                visit(at, offsets, run, count);
                at += run * count;
                row[last] += run - 1;
                advance(row, rows);
            }
        });
    }

    /// Calls `visit(outputOffset, inputOffsets, length)` on rows, or parts of rows, in parallel.
    template <class Visit>
    void forEachRow(ThreadPool& pool, const Visit& visit) const noexcept {
        forEachRun(pool, [&](Index at, Offsets offsets, Index rows, Index count) {
            for (; rows > 0; --rows, at += count) {
                visit(at, offsets, count);
                for (std::size_t input = 0; input < inputs_; ++input)
                    offsets[input] += rowStep(input);
            }
        });
    }

private:
    Shape extents_; ///< Of two axes at least.
    std::array<Shape, kMostInputs> strides_;
    std::size_t inputs_;
};

/// Fills `output` from elements that lie `strides` apart, starting at `source`.
void copyStrided(const std::byte* source, const Shape& strides, const TensorView& output,
                 ThreadPool& pool) noexcept;

/// Stands for every element type of its size, where elements are only moved.
using ElementSizes = TypeList<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>;

/// Calls `function.operator()<T>()` with the one of ElementSizes that is as large as `type`.
template <class Function>
void visitBySize(DataType type, const Function& function) {
    using enum DataType;
    const std::size_t size = byteSize(type);
    ElementSizes::visit(size == 1   ? UInt8
                        : size == 2 ? UInt16
                        : size == 4 ? UInt32
                                    : UInt64,
                        function);
}

/// Scratch for `count` elements of T, rounded up so that what follows it is aligned too.
template <class T>
constexpr std::size_t scratchFor(Index count) {
    return roundUp(count * Index{sizeof(T)}, kAlignment);
}

/// Cuts a kernel's scratch into arrays, each of the size that `scratchFor` gives.
class ScratchCutter {
public:
    explicit ScratchCutter(std::byte* scratch) noexcept : next_(scratch) {}

    template <class T>
    T* take(Index count) noexcept {
        return reinterpret_cast<T*>(std::exchange(next_, next_ + scratchFor<T>(count)));
    }

private:
    std::byte* next_;
};

} // namespace arenascope::cpu
