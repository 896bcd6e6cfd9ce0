#include "engine/graph/ops/pooling.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/windows.h"

namespace arenascope::cpu {
namespace {

using ops::PoolKind;

/// Takes one window's elements, and gives what the pooling makes of them.
template <class T>
class PoolAccumulator {
public:
    PoolAccumulator(PoolKind kind, Index p) : kind_(kind), p_(static_cast<double>(p)) {}

    void add(T element, Index offset) {
        ++count_;
        if (kind_ != PoolKind::Max)
            sum_ += kind_ == PoolKind::Lp ? std::pow(std::abs(static_cast<double>(element)), p_)
                                          : element;
        else if (element > highest_ || (highestAt_ < 0 && element == highest_))
            std::tie(highest_, highestAt_) = std::pair(element, offset);
    }

    Index count() const { return count_; }
    Index highestAt() const { return highestAt_; }
    T result(Index divisor) const {
        if (kind_ == PoolKind::Max)
            return highest_;
        return fromReal<T>(kind_ == PoolKind::Lp ? std::pow(sum_, 1 / p_)
                                                 : sum_ / static_cast<double>(divisor));
    }

private:
    PoolKind kind_;
    double p_;
    double sum_ = 0;
    Index count_ = 0;
    T highest_ = kLowest<T>;
    Index highestAt_ = -1;
};

/// The taps on the input or its padding, which leaves out what ceil_mode lets overhang.
Index paddedTaps(const ops::WindowGeometry& geometry, const Shape& output) {
    Index taps = 1;
    for (int axis = 0; axis < output.rank(); ++axis) {
        const Index room = geometry.input[axis] + geometry.padsAfter[axis] -
                           tapPosition(geometry, axis, output[axis], 0);
        taps *= std::min(geometry.kernel[axis], ceilDivide(room, geometry.dilations[axis]));
    }
    return taps;
}

/// Calls `visit` with the offset of each tap that falls on the input. Padding can be of any size,
/// so the taps in it are not walked through.
template <class Visit>
void forEachTapInside(const ops::WindowGeometry& geometry, const Shape& output,
                      const Visit& visit) {
    Shape first;
    Shape counts;
    for (int axis = 0; axis < output.rank(); ++axis) {
        const Index start = tapPosition(geometry, axis, output[axis], 0);
        const Index step = geometry.dilations[axis];
        const Index begin = std::max<Index>(ceilDivide(-start, step), 0);
        const Index end =
            std::min(ceilDivide(geometry.input[axis] - start, step), geometry.kernel[axis]);
        if (end <= begin)
            return;
        first.append(start + begin * step);
        counts.append(end - begin);
    }
    Shape tap = Shape::filled(output.rank(), 0);
    do {
        Index offset = 0;
        for (int axis = 0; axis < output.rank(); ++axis)
            offset =
                offset * geometry.input[axis] + first[axis] + tap[axis] * geometry.dilations[axis];
        visit(offset);
    } while (advance(tap, counts));
}

Index columnMajorOffset(Index rowMajor, const Shape& extents) {
    const Shape position = positionOf(rowMajor, extents);
    Index offset = 0;
    for (int axis = extents.rank() - 1; axis >= 0; --axis)
        offset = offset * extents[axis] + position[axis];
    return offset;
}

template <class T>
RunStatus runPool(const ops::Pool& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    auto* indices = context.output(1).as<Index>();
    const ops::WindowGeometry geometry =
        op.window.at(spatialOf(x), spatialOf(y), Shape(op.window.kernel));
    const Shape origin = Shape::filled(geometry.kernel.rank(), 0);

    context.pool.forEach(y.shape[0] * y.shape[1], [&](Index plane, int) {
        const Index planeStart = plane * geometry.input.elements();
        Index at = plane * geometry.output.elements();
        Shape output = origin;
        do {
            PoolAccumulator<T> window(op.kind, op.p);
            forEachTapInside(geometry, output, [&](Index offset) {
                window.add(x.as<T>()[planeStart + offset], offset);
            });

            y.as<T>()[at] =
                window.result(op.countIncludePad ? paddedTaps(geometry, output) : window.count());
            if (const Index found = window.highestAt(); indices != nullptr)
                indices[at] = planeStart + (op.columnMajorIndices && found >= 0
                                                ? columnMajorOffset(found, geometry.input)
                                                : found);
            ++at;
        } while (advance(output, geometry.output));
    });
    return {};
}

template <class T>
RunStatus runGlobalPool(const ops::GlobalPool& op, const RunContext& context) {
    const Index area = spatialOf(context.input(0)).elements();
    context.pool.forRanges(context.output().elements(), grainOf(area), [&](Index plane, Index end) {
        for (; plane < end; ++plane) {
            PoolAccumulator<T> window(op.kind, op.p);
            for (Index offset = 0; offset < area; ++offset)
                window.add(context.input(0).as<T>()[plane * area + offset], offset);
            context.output().as<T>()[plane] = window.result(area);
        }
    });
    return {};
}

Result<Kernel> makePool(const ops::Pool& op, const Site& site) {
    if (site.node.output() == kAbsent)
        return unsupported("MaxPool must give its values as well as its indices");
    return site.forType<FloatTypes::With<std::int8_t, std::uint8_t>>(
        0, [&]<class T> { return kernelOf(op, runPool<T>); });
}

Result<Kernel> makeGlobalPool(const ops::GlobalPool& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runGlobalPool<T>); });
}

} // namespace

void addPoolingKernels(KernelTable& table) {
    table.add(makePool);
    table.add(makeGlobalPool);
}

} // namespace arenascope::cpu
