#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

template <class T>
void copyRows(const T* x, Index rowStep, Index step, Index rows, Index count, T* y) {
    constexpr Index kShortRow = 8;
    constexpr Index kRowsAtOnce = 256;
    if (count <= kShortRow) { // The inner loop then runs down the rows, which are more.
        for (Index first = 0; first < rows; first += kRowsAtOnce) {
            const Index end = std::min(first + kRowsAtOnce, rows);
            for (Index i = 0; i < count; ++i)
                for (Index row = first; row < end; ++row)
                    y[row * count + i] = x[row * rowStep + i * step];
        }
        return;
    }
    for (; rows > 0; --rows, x += rowStep, y += count) {
        if (step == 1)
            std::copy_n(x, count, y);
        else
            for (Index i = 0; i < count; ++i)
                y[i] = x[i * step];
    }
}

} // namespace

Shape broadcastStrides(const Shape& shape, int rank) noexcept {
    const Shape dense = shape.strides();
    Shape strides = Shape::filled(rank, 0);
    for (int axis = 0; axis < shape.rank(); ++axis)
        strides[rank - shape.rank() + axis] = shape[axis] == 1 ? 0 : dense[axis];
    return strides;
}

RowWalk::RowWalk(const Shape& extents, std::initializer_list<Shape> inputStrides) noexcept
    : inputs_(inputStrides.size()) {
    const Shape* given = inputStrides.begin();
    for (int axis = 0; axis < extents.rank(); ++axis) {
        if (extents[axis] == 1)
            continue;
        bool merges = extents_.rank() > 0;
        for (std::size_t input = 0; merges && input < inputs_; ++input)
            merges = step(input) == given[input][axis] * extents[axis];
        if (!merges) {
            extents_.append(1);
            std::ranges::for_each(strides_, [](Shape& strides) { strides.append(0); });
        }
        const int last = extents_.rank() - 1;
        extents_[last] *= extents[axis];
        for (std::size_t input = 0; input < inputs_; ++input)
            strides_[input][last] = given[input][axis];
    }
    if (extents_.rank() == 0) {
        extents_ = {1};
        strides_.fill({1});
    }
    if (extents_.rank() == 1) {
        extents_ = {1, extents_[0]};
        for (Shape& strides : strides_)
            strides = {0, strides[0]};
    }
}

void copyStrided(const std::byte* source, const Shape& strides, const TensorView& output,
                 ThreadPool& pool) noexcept {
    const RowWalk walk(output.shape, {strides});
    const Index step = walk.step(0);
    const Index rowStep = walk.rowStep(0);
    visitBySize(output.type, [&]<class T> {
        walk.forEachRun(pool, [&](Index at, const RowWalk::Offsets& from, Index rows, Index count) {
            copyRows(reinterpret_cast<const T*>(source) + from[0], rowStep, step, rows, count,
                     output.as<T>() + at);
        });
    });
}

} // namespace arenascope::cpu
