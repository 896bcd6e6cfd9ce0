#include "engine/graph/ops/filling.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

using ops::Pad;

/// One axis of an output that holds a stretch of the input, and goes on beyond it.
struct PaddedAxis {
    Index before = 0; ///< Where in the output the stretch starts.
    Index first = 0;  ///< Where in the input it does.
    Index kept = 0;

    /// The input position that an output position takes, or -1 for the fill value.
    Index source(Index position, Pad::Mode mode) const {
        const Index at = position - before;
        if (at >= 0 && at < kept)
            return first + at;
        if (mode == Pad::Mode::Constant)
            return -1;
        if (mode == Pad::Mode::Edge)
            return first + std::clamp<Index>(at, 0, kept - 1);
        const Index period = mode == Pad::Mode::Wrap ? kept : std::max<Index>(2 * kept - 2, 1);
        const Index phase = at - floorDivide(at, period) * period;
        return first + (phase < kept ? phase : period - phase);
    }
};

using PaddedAxes = std::array<PaddedAxis, kMaxRank>;

PaddedAxes wholeAxes(const Shape& shape) {
    PaddedAxes axes;
    for (int axis = 0; axis < shape.rank(); ++axis)
        axes[axis].kept = shape[axis];
    return axes;
}

/// Writes the output in lines along `axis`, which is the last that differs from the input's.
template <class T>
void padLines(const PaddedAxes& axes, int axis, Pad::Mode mode, T fill, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    const Shape strides = x.shape.strides();
    const Shape lines = y.shape.slice(0, axis);
    const AxisSplit split(y.shape, axis);
    const PaddedAxis& along = axes[axis];
    const Index length = split.extent * split.inner;
    context.pool.forRanges(split.outer, grainOf(length), [&](Index line, Index end) {
        for (Shape position = positionOf(line, lines); line < end;
             ++line, advance(position, lines)) {
            Index offset = 0;
            for (int outer = 0; outer < axis && offset >= 0; ++outer) {
                const Index source = axes[outer].source(position[outer], mode);
                offset = source < 0 ? -1 : offset + source * strides[outer];
            }
            T* to = y.as<T>() + line * length;
            if (offset < 0) {
                std::fill_n(to, length, fill);
                continue;
            }
            for (Index at = 0, count = 0; at < split.extent; at += count) {
                const Index source = along.source(at, mode);
                const bool runsOn =
                    source == along.first && (at == along.before || mode == Pad::Mode::Wrap);
                count = runsOn ? std::min(along.kept, split.extent - at) : 1;
                if (source < 0)
                    std::fill_n(to + at * split.inner, split.inner, fill);
                else
                    std::copy_n(x.as<T>() + offset + source * split.inner, count * split.inner,
                                to + at * split.inner);
            }
        }
    });
}

void padWith(const PaddedAxes& axes, Pad::Mode mode, const TensorView& fill,
             const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& y = context.output();
    int last = x.rank() - 1;
    while (last >= 0 && axes[last].kept == x.shape[last] && y.shape[last] == x.shape[last])
        --last;
    if (last < 0) {
        std::copy_n(x.raw(), x.bytes(), y.raw());
        return;
    }
    visitBySize(x.type, [&]<class T> {
        const T value = fill.present() && fill.elements() > 0 ? *fill.as<T>() : T{0};
        padLines(axes, last, mode, value, context);
    });
}

RunStatus runPad(const Pad& op, const RunContext& context) {
    const Shape& shape = context.input(Pad::Data).shape;
    const TensorView& pads = context.input(Pad::Pads);
    const TensorView& named = context.input(Pad::Axes);
    const Index count = pads.elements() / 2;
    PaddedAxes axes = wholeAxes(shape);
    for (Index i = 0; i < count; ++i) {
        const int at = wrapAxis(named.present() ? named.integerAt(i) : i, shape.rank());
        PaddedAxis& axis = axes[at];
        axis.before = std::max<Index>(pads.integerAt(i), 0);
        axis.first = axis.before - pads.integerAt(i);
        axis.kept += std::min<Index>(pads.integerAt(count + i), 0) - axis.first;
        if (axis.kept < 1 && op.mode != Pad::Mode::Constant)
            return runFailure("axis {} has no elements to pad with", at);
    }
    padWith(axes, op.mode, context.input(Pad::Fill), context);
    return {};
}

Result<Kernel> makePad(const Pad& op, const Site&) {
    return kernelOf(op, runPad);
}

RunStatus runTile(const RunContext& context) {
    padWith(wholeAxes(context.input(0).shape), Pad::Mode::Wrap, {}, context);
    return {};
}

Result<Kernel> makeTile(const ops::Tile&, const Site&) {
    return Kernel{.run = runTile, .unreadInputs = {1}};
}

template <class T>
RunStatus runRange(const RunContext& context) {
    using Wide = std::conditional_t<std::is_floating_point_v<T>, double, Index>;
    const Wide start = *context.input(0).as<T>();
    const Wide delta = *context.input(2).as<T>();
    Wide steps = 0;
    for (T& element : context.output().values<T>())
        element = static_cast<T>(plus(start, times(steps++, delta)));
    return {};
}

Result<Kernel> makeRange(const ops::Range&, const Site& site) {
    return site.forType<FloatTypes::With<std::int16_t, std::int32_t, std::int64_t>>(
        0, []<class T> { return Kernel{.run = runRange<T>, .unreadInputs = {1}}; });
}

} // namespace

void addFillingKernels(KernelTable& table) {
    table.add(makePad);
    table.add(makeTile);
    table.add(makeRange);
}

} // namespace arenascope::cpu
