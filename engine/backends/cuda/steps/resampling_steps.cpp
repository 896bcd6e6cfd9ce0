#include "engine/backends/cpu/portable/resize_taps.h"
#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/pooling.h"

// Pooling and resizing.

namespace arenascope::cuda {
namespace {

using ops::Resize;

Result<Kernel> makePool(const ops::Pool& op, Site& site) {
    TRY(site.requireReal());
    TRY(site.requireOneOutput());
    TRY(checkSweep(op.window, site.input(0)));
    if (op.kind == ops::PoolKind::Lp)
        return site.refuseType();
    const Pool::Kind kind = op.kind == ops::PoolKind::Max ? Pool::Kind::Max
                            : op.countIncludePad          ? Pool::Kind::AverageWithPadding
                                                          : Pool::Kind::Average;
    const Operand data = TRY(site.operand(0, site.output().dtype));
    return Kernel{[=, layout = site.output().layout](const RunContext& context) {
        const TensorView& x = data.in(context);
        const TensorView& y = context.output();
        const Images from(x.shape, layout);
        const Sweep sweep = sweepOf(
            op.window.at(from.spatial, Images(y.shape, layout).spatial, Shape(op.window.kernel)));
        const int lanes = lanesWithin(from.inner());
        return launch(context, Pool{narrow(y.elements() / lanes), lanes, from.inner(), kind, sweep,
                                    elementsOf(x), elementsOf(y)});
    }};
}

/// One axis of a Resize.
struct BlendPass {
    int axis = 0;
    Index to = 0;
    int taps = 1;
    Operand sources;
    Operand weights;
    std::size_t scratchOffset = 0; ///< Of its result, unless it is the last.
};

/// The CPU's own taps, so that every mode means the same on both.
Result<BlendPass> planPass(const Resize& op, int at, const cpu::ResizedAxis& axis, Site& site) {
    BlendPass pass{at, axis.output};
    if (site.loader == nullptr)
        return pass;
    std::vector<cpu::Tap> room(axis.input);
    for (Index position = 0; position < axis.output; ++position)
        pass.taps =
            std::max(pass.taps, narrow(std::ssize(cpu::tapsFor(op, axis, position, room.data()))));
    std::vector<std::int32_t> sources(axis.output * pass.taps, -1);
    std::vector<float> weights(sources.size());
    for (Index position = 0; position < axis.output; ++position) {
        for (Index slot = position * pass.taps;
             const cpu::Tap& tap : cpu::tapsFor(op, axis, position, room.data())) {
            sources[slot] = narrow(tap.source);
            weights[slot++] = static_cast<float>(tap.weight);
        }
    }
    pass.sources = TRY(site.hold(Tensor::vector(std::move(sources))));
    pass.weights = TRY(site.hold(Tensor::vector(std::move(weights))));
    return pass;
}

Result<std::vector<BlendPass>> planPasses(const Resize& op, Site& site) {
    const bool byScales = site.has(Resize::Scales) && site.input(Resize::Scales).elements() != 0;
    if (op.coordinates == Resize::Coordinates::TfCropAndResize ||
        (byScales ? site.constant(Resize::Scales) == nullptr
                  : op.aspectPolicy != Resize::AspectPolicy::Stretch))
        return unsupported("the card resizes only by constant scales, or to given sizes");
    const Tensor scales = byScales ? TRY(site.constant(Resize::Scales)->read()) : Tensor();

    const int rank = site.input(0).rank();
    std::vector<BlendPass> passes;
    for (Index i = (op.axes.empty() ? rank : std::ssize(op.axes)) - 1; i >= 0; --i) {
        const int at = op.axisAt(i, rank);
        const Dim& from = site.input(0).shape[at];
        const Dim& to = site.output().shape[at];
        if (from == to && (!byScales || scales.numberAt(i) == 1))
            continue;
        if (from.constant().value_or(0) == 0 || to.constant().value_or(0) == 0)
            return unsupported("the card resizes only axes of a fixed size");
        cpu::ResizedAxis axis{*from.constant(), *to.constant()};
        axis.scale = byScales ? scales.numberAt(i)
                              : static_cast<double>(axis.output) / static_cast<double>(axis.input);
        passes.push_back(TRY(planPass(op, at, axis, site)));
    }
    return passes;
}

Result<Kernel> makeResize(const Resize& op, Site& site) {
    TRY(site.requireReal());
    std::vector<BlendPass> passes = TRY(planPasses(op, site));
    std::size_t scratchBytes = 0;
    Shape stage = largest(site.input(0).shape);
    for (std::size_t i = 0; i + 1 < passes.size(); ++i) {
        stage[passes[i].axis] = passes[i].to;
        if (stage.checkedElements().value_or(INT64_MAX) > kMostElements)
            return unsupported("a tensor on the card may have at most {} elements", kMostElements);
        passes[i].scratchOffset = std::exchange(
            scratchBytes, scratchBytes + alignedBytes(stage.elements(), site.output().dtype));
    }

    const Operand data = TRY(site.operand(Resize::Data));
    const auto run = [=, outside = op.extrapolationValue](const RunContext& context) -> RunStatus {
        TensorView x = data.in(context);
        if (passes.empty())
            return copy(context, x.shape, dense(x), dense(context.output()));
        for (const BlendPass& pass : passes) {
            TensorView y{&pass == &passes.back() ? context.output().data
                                                 : context.scratch + pass.scratchOffset,
                         context.output().type, x.shape};
            y.shape[pass.axis] = pass.to;
            TRY(launch(context,
                       Blend{narrow(y.elements()), narrow(x.shape[pass.axis]), narrow(pass.to),
                             narrow(x.shape.elements(pass.axis + 1, x.rank())), pass.taps,
                             elementsOf(pass.sources.in(context)),
                             elementsOf(pass.weights.in(context)), outside, elementsOf(x),
                             elementsOf(y)}));
            x = y;
        }
        return {};
    };
    return Kernel{.run = run, .scratchBytes = scratchBytes};
}

} // namespace

void addResamplingSteps(StepTable& table) {
    table.add(makePool);
    table.add(makeResize);
}

} // namespace arenascope::cuda
