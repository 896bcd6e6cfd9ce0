#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

// No step here is a view of a part of its input, since the libraries want aligned operands.

namespace arenascope::cuda {
namespace {

/// The elements stay in their order. They are copied only to change their type, or from a constant.
template <class Op>
Result<Kernel> makeInOrder(const Op&, Site& site) {
    const Operand data = TRY(site.operand(0));
    Kernel kernel{[=](const RunContext& context) {
        const TensorView& x = data.in(context);
        const TensorView& y = context.output();
        return x.data == y.data
                   ? RunStatus()
                   : copy(context, {y.elements()}, {elementsOf(x), {1}}, {elementsOf(y), {1}});
    }};
    if (site.constant(0) == nullptr && site.input(0).dtype == site.output().dtype)
        kernel.viewOffsets = {0};
    return kernel;
}

/// `locate(input, context)` says where in the input the output's elements are.
template <class Locate>
Result<Kernel> stridedStep(Site& site, const Locate& locate) {
    const Operand data = TRY(site.operand(0));
    return Kernel{[=](const RunContext& context) {
        return copy(context, context.output().shape, locate(data.in(context), context),
                    dense(context.output()));
    }};
}

Result<Kernel> makeTranspose(const ops::Transpose& op, Site& site) {
    return stridedStep(site, [op](const TensorView& x, const RunContext&) {
        Strided source{elementsOf(x)};
        for (const Index axis : op.order(x.rank()))
            source.strides.append(x.shape.strides()[axis]);
        return source;
    });
}

Result<Kernel> makeExpand(const ops::Expand&, Site& site) {
    return stridedStep(site, [](const TensorView& x, const RunContext& context) {
        return Strided{elementsOf(x), cpu::broadcastStrides(x.shape, context.output().rank())};
    });
}

Result<Kernel> makeSlice(const ops::Slice&, Site& site) {
    const std::vector<Dim> starts = TRY(site.dims(1));
    const std::vector<Index> axes = TRY(site.integers(3));
    const std::vector<Index> steps = TRY(site.integers(4));
    return stridedStep(site, [=](const TensorView& x, const RunContext& context) {
        Shape strides = x.shape.strides();
        Index first = 0;
        for (Index i = 0; i < std::ssize(starts); ++i) {
            const int axis = wrapAxis(axes.empty() ? i : axes[i], x.rank());
            const Index extent = x.shape[axis];
            const Index start = starts[i].evaluate(context.symbols);
            first += strides[axis] *
                     std::clamp<Index>(start < 0 ? start + extent : start, 0, extent - 1);
            strides[axis] *= steps.empty() ? 1 : std::clamp(steps[i], -extent, extent);
        }
        return Strided{elementsOf(x, first), strides};
    });
}

Result<Kernel> makeRearrange(const ops::Rearrange& op, Site& site) {
    const Operand data = TRY(site.operand(0));
    return Kernel{[=](const RunContext& context) {
        Shape extents;
        Strided source{elementsOf(data.in(context), op.view.offset().evaluate(context.symbols))};
        for (const auto& [extent, stride] : op.view.digits()) {
            extents.append(extent.evaluate(context.symbols));
            source.strides.append(stride.evaluate(context.symbols));
        }
        return copy(context, extents, source, {elementsOf(context.output()), extents.strides()});
    }};
}

/// The stretch of `whole` that starts at `start` along an axis.
Strided partOf(const TensorView& whole, int axis, Index start) {
    const Shape strides = whole.shape.strides();
    return {elementsOf(whole, start * strides[axis]), strides};
}

Result<Kernel> makeConcat(const ops::Concat& op, Site& site) {
    std::vector<Operand> parts(site.node.inputs.size());
    for (int index = 0; Operand & part : parts)
        part = TRY(site.operand(index++));
    return Kernel{[parts, axis = wrapAxis(op.axis, site.output().rank())](
                      const RunContext& context) -> RunStatus {
        Index start = 0;
        for (const Operand& part : parts) {
            const TensorView& x = part.in(context);
            TRY(copy(context, x.shape, dense(x), partOf(context.output(), axis, start)));
            start += x.shape[axis];
        }
        return {};
    }};
}

Result<Kernel> makeSplit(const ops::Split& op, Site& site) {
    if (std::ranges::count(site.node.outputs, kAbsent) != 0)
        return unsupported("Split must name all of its outputs");
    const Operand data = TRY(site.operand(0));
    return Kernel{[data, axis = wrapAxis(op.axis, site.input(0).rank())](
                      const RunContext& context) -> RunStatus {
        Index start = 0;
        for (const TensorView& y : context.outputs) {
            TRY(copy(context, y.shape, partOf(data.in(context), axis, start), dense(y)));
            start += y.shape[axis];
        }
        return {};
    }};
}

Result<Kernel> makeGather(const ops::Gather& op, Site& site) {
    const Operand data = TRY(site.operand(0));
    const Operand indices = TRY(site.operand(1));
    return Kernel{[=](const RunContext& context) {
        const TensorView& x = data.in(context);
        const cpu::AxisSplit split(x.shape, wrapAxis(op.axis, x.rank()));
        return launch(context, Gather{narrow(context.output().elements()), narrow(split.extent),
                                      narrow(indices.in(context).elements()), narrow(split.inner),
                                      elementsOf(x), elementsOf(indices.in(context)),
                                      elementsOf(context.output()), queueOf(context).fault()});
    }};
}

/// `pads` has those before each of `axes`, then those after. A Tile wraps round, with none.
Result<Kernel> paddingStep(Site& site, ops::Pad::Mode mode, const std::vector<Dim>& pads,
                           const std::vector<Index>& axes, const Operand& value) {
    const Operand data = TRY(site.operand(0));
    return Kernel{[=](const RunContext& context) -> RunStatus {
        const TensorView& x = data.in(context);
        const TensorView& y = context.output();
        const Shape strides = x.shape.strides();
        Pad pad{
            .count = narrow(y.elements()), .rank = y.rank(), .mode = mode, .output = elementsOf(y)};
        for (int axis = 0; axis < y.rank(); ++axis)
            pad.axes[axis] = {narrow(y.shape[axis]), 0, narrow(x.shape[axis]),
                              narrow(strides[axis])};

        Index first = 0;
        for (Index i = 0, count = std::ssize(pads) / 2; i < count; ++i) {
            const int at = wrapAxis(axes.empty() ? i : axes[i], y.rank());
            const Index before = pads[i].evaluate(context.symbols);
            const Index cut = std::clamp<Index>(-before, 0, x.shape[at]);
            const Index kept =
                x.shape[at] - cut + std::min<Index>(pads[count + i].evaluate(context.symbols), 0);
            if (kept < 1 && mode != ops::Pad::Mode::Constant)
                return runFailure("axis {} has no elements to pad with", at);
            pad.axes[at].before = narrow(std::clamp<Index>(before, 0, y.shape[at]));
            pad.axes[at].kept = narrow(std::max<Index>(kept, 0));
            first += kept > 0 ? cut * strides[at] : 0;
        }
        pad.input = elementsOf(x, first);
        if (value.in(context).elements() > 0)
            pad.fill = elementsOf(value.in(context));
        return launch(context, pad);
    }};
}

Result<Kernel> makePad(const ops::Pad& op, Site& site) {
    const std::vector<Dim> pads = TRY(site.dims(ops::Pad::Pads));
    const std::vector<Index> axes = TRY(site.integers(ops::Pad::Axes));
    return paddingStep(site, op.mode, pads, axes, TRY(site.operand(ops::Pad::Fill)));
}

Result<Kernel> makeTile(const ops::Tile&, Site& site) {
    return paddingStep(site, ops::Pad::Mode::Wrap, {}, {}, {});
}

} // namespace

void addMovementSteps(StepTable& table) {
    table.add(makeInOrder<ops::Cast>);
    table.add(makeInOrder<ops::Flatten>);
    table.add(makeInOrder<ops::Identity>);
    table.add(makeInOrder<ops::Reshape>);
    table.add(makeInOrder<ops::Squeeze>);
    table.add(makeInOrder<ops::Unsqueeze>);
    table.add(makeTranspose);
    table.add(makeExpand);
    table.add(makeSlice);
    table.add(makeRearrange);
    table.add(makeConcat);
    table.add(makeSplit);
    table.add(makeGather);
    table.add(makePad);
    table.add(makeTile);
}

} // namespace arenascope::cuda
