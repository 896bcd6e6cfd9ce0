#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/reshaping.h"
#include "engine/backends/cpu/portable/resize_taps.h"

namespace arenascope::cpu {
namespace {

using ops::Resize;

std::array<ResizedAxis, kMaxRank> resizedAxes(const Resize& op, const RunContext& context) {
    const Shape& from = context.input(Resize::Data).shape;
    const TensorView& scales = context.input(Resize::Scales);
    const TensorView& region = context.input(Resize::Region);
    const Index count = op.axes.empty() ? from.rank() : std::ssize(op.axes);
    std::array<ResizedAxis, kMaxRank> axes;
    for (Index i = 0; i < count; ++i) {
        const int at = op.axisAt(i, from.rank());
        ResizedAxis& axis = axes[at] = {from[at], context.output().shape[at]};
        if (scales.present() && scales.elements() > 0)
            axis.scale = scales.numberAt(i);
        else if (op.aspectPolicy != Resize::AspectPolicy::Stretch)
            axis.scale = op.commonScale(from, context.input(Resize::Sizes));
        else
            axis.scale = static_cast<double>(axis.output) / static_cast<double>(axis.input);
        if (op.coordinates == Resize::Coordinates::TfCropAndResize) {
            axis.regionStart = region.numberAt(i);
            axis.regionEnd = region.numberAt(count + i);
        }
    }
    return axes;
}

template <class T>
void blendRun(const Resize& op, std::span<const Tap> taps, const T* x, Index inner, T* y) {
    if (taps.empty()) {
        std::fill_n(y, inner, fromReal<T>(op.extrapolationValue));
    } else if (taps.size() == 1) {
        std::copy_n(x + taps[0].source * inner, inner, y);
    } else if constexpr (std::is_floating_point_v<T>) {
        const auto term = [&](const Tap& tap) {
            return [weight = static_cast<T>(tap.weight), run = x + tap.source * inner](Index i) {
                return weight * run[i];
            };
        };
        const auto first = term(taps[0]);
        const auto second = term(taps[1]);
        for (Index i = 0; i < inner; ++i)
            y[i] = first(i) + second(i);
        for (const Tap& tap : taps.subspan(2)) {
            const auto next = term(tap);
            for (Index i = 0; i < inner; ++i)
                y[i] += next(i);
        }
    }
}

/// Each thread has room for `tapRoom` taps.
template <class T>
void resizeAlong(const Resize& op, const ResizedAxis& axis, const AxisSplit& split, const T* x,
                 T* y, Tap* taps, Index tapRoom, ThreadPool& pool) {
    // A position's taps are worked out once for a block of rows that is small enough to stay
    // cached.
    const Index rowsPerBlock = grainOf(4 * axis.output * split.inner);
    const Index blocks = ceilDivide(split.outer, rowsPerBlock);
    const Index spans = blocks < pool.threads() && rowsPerBlock == 1 ? pool.threads() : 1;
    pool.forEach(blocks * spans, [&](Index task, int thread) {
        const Index firstRow = task / spans * rowsPerBlock;
        const Index span = task % spans;
        for (Index at = axis.output * span / spans; at < axis.output * (span + 1) / spans; ++at) {
            const std::span<const Tap> own = tapsFor(op, axis, at, taps + thread * tapRoom);
            for (Index row = firstRow; row < std::min(firstRow + rowsPerBlock, split.outer); ++row)
                blendRun(op, own, x + row * axis.input * split.inner, split.inner,
                         y + (row * axis.output + at) * split.inner);
        }
    });
}

/// The filters are separable, so the axes are resized one after another, from the last, with the
/// results in between going to two stages of scratch in turn.
struct ResizePlan {
    std::vector<int> axes;
    std::array<Index, 2> stageElements{};
    Index tapRoom = 1;
};

Result<ResizePlan> planResize(const Resize& op, const Site& site) {
    const SymbolicShape& from = site.input(0).shape;
    const SymbolicShape& to = site.output().shape;
    // An axis that keeps its extent may still be cropped, or be scaled by a little more than 1.
    Shape mayChange = Shape::filled(site.input(0).rank(), 0);
    const Constant* known = site.graph.constant(site.node.input(Resize::Scales));
    const Tensor scales = known != nullptr ? TRY(known->read()) : Tensor();
    const bool bySizes = site.has(Resize::Sizes) && site.input(Resize::Sizes).elements() != 0;
    for (Index i = 0; i < (op.axes.empty() ? std::ssize(from) : std::ssize(op.axes)); ++i)
        mayChange[op.axisAt(i, mayChange.rank())] =
            op.coordinates == Resize::Coordinates::TfCropAndResize ||
            (bySizes ? op.aspectPolicy != Resize::AspectPolicy::Stretch
                     : !scales.present() || scales.numberAt(i) != 1);

    ResizePlan plan;
    Shape shape = largest(from);
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        if (from[axis] == to[axis] && mayChange[axis] == 0)
            continue;
        if (!plan.axes.empty()) {
            Index& stage = plan.stageElements[(plan.axes.size() - 1) % 2];
            stage = std::max<Index>(stage, TRY(checkedBytes(DataType::UInt8, shape)));
        }
        plan.axes.push_back(axis);
        plan.tapRoom = std::max(plan.tapRoom, shape[axis]);
        shape[axis] = largest(to)[axis];
    }
    return plan;
}

template <class T>
RunStatus runResize(const Resize& op, const ResizePlan& plan, const RunContext& context) {
    const auto axes = resizedAxes(op, context);
    ScratchCutter scratch(context.scratch);
    Tap* taps = scratch.take<Tap>(plan.tapRoom * context.pool.threads());
    T* stage = scratch.take<T>(plan.stageElements[0]);
    T* otherStage = scratch.take<T>(plan.stageElements[1]);

    Shape shape = context.input(Resize::Data).shape;
    const T* x = context.input(Resize::Data).as<T>();
    for (const int at : plan.axes) {
        T* y = at == plan.axes.back() ? context.output().as<T>() : stage;
        if (axes[at].changes())
            resizeAlong(op, axes[at], AxisSplit(shape, at), x, y, taps, plan.tapRoom, context.pool);
        else
            std::copy_n(x, shape.elements(), y);
        shape[at] = axes[at].output;
        x = y;
        std::swap(stage, otherStage);
    }
    return {};
}

Result<Kernel> makeResize(const Resize& op, const Site& site) {
    const ResizePlan plan = TRY(planResize(op, site));
    if (plan.axes.empty()) {
        Kernel view = viewKernel();
        view.unreadInputs = {Resize::Region, Resize::Scales, Resize::Sizes};
        return view;
    }
    if (op.mode != Resize::Mode::Nearest && !isFloat(site.input(0).dtype))
        return site.refuseType();
    return site.forType<NumberTypes>(0, [&]<class T> {
        Kernel kernel{
            [op, plan](const RunContext& context) { return runResize<T>(op, plan, context); }};
        kernel.scratchBytes = scratchFor<Tap>(plan.tapRoom * site.threads) +
                              scratchFor<T>(plan.stageElements[0]) +
                              scratchFor<T>(plan.stageElements[1]);
        if (op.aspectPolicy == Resize::AspectPolicy::Stretch)
            kernel.unreadInputs = {Resize::Sizes};
        return kernel;
    });
}

} // namespace

void addResizeKernels(KernelTable& table) {
    table.add(makeResize);
}

} // namespace arenascope::cpu
