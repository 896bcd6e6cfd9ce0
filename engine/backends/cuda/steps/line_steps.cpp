#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/standardization.h"

// Reductions and normalisations.

namespace arenascope::cuda {
namespace {

/// Long lines that are too few to fill a card are cut into parts, with up to this many in all.
constexpr int kMostParts = 512;
constexpr int kShortestPart = 4096;

/// Reduces the parts into the scratch, and then their results.
RunStatus reduceInParts(const RunContext& context, const Reduce& whole, int parts) {
    using enum ops::Reduce::Kind;
    Reduce first = whole;
    first.length = narrow(ceilDivide(whole.length, parts));
    first.parts = narrow(ceilDivide(whole.length, first.length));
    first.count *= first.parts;
    first.kind = whole.kind == LogSum ? Sum : whole.kind;
    first.output = {context.scratch, DataType::Float32};
    TRY(launch(context, first));

    const bool adds = whole.kind == Mean || whole.kind == SumSquare;
    return launch(context,
                  Reduce{whole.count, first.parts, adds ? Sum : whole.kind,
                         walkOf<1>({whole.count}, {Shape{first.parts}}),
                         walkOf<1>({first.parts}, {Shape{1}}), first.output, whole.output});
}

/// `reduced` has 1 for each axis that goes.
Result<Kernel> reductionStep(Site& site, ops::Reduce::Kind kind, const Shape& reduced) {
    TRY(site.requireReal());
    const Operand data = TRY(site.operand(0));
    const auto run = [=](const RunContext& context) {
        const TensorView& x = data.in(context);
        Shape kept = x.shape;
        Shape along = x.shape;
        for (int axis = 0; axis < x.rank(); ++axis)
            (reduced[axis] != 0 ? kept : along)[axis] = 1;
        const Reduce whole{narrow(kept.elements()),
                           narrow(along.elements()),
                           kind,
                           walkOf<1>(kept, {x.shape.strides()}),
                           walkOf<1>(along, {x.shape.strides()}),
                           elementsOf(x),
                           elementsOf(context.output())};
        const int parts = std::min(whole.length / kShortestPart, kMostParts / whole.count);
        return parts > 1 ? reduceInParts(context, whole, parts) : launch(context, whole);
    };
    return Kernel{.run = run, .scratchBytes = kMostParts * sizeof(float)};
}

Result<Kernel> makeReduce(const ops::Reduce& op, Site& site) {
    const std::vector<Index> axes = TRY(site.integers(1));
    Shape reduced = Shape::filled(site.input(0).rank(), axes.empty() && !op.noopWithEmptyAxes);
    for (const Index axis : axes)
        reduced[wrapAxis(axis, reduced.rank())] = 1;
    return reductionStep(site, op.kind, reduced);
}

Result<Kernel> makeGlobalPool(const ops::GlobalPool& op, Site& site) {
    using enum ops::Reduce::Kind;
    if (op.kind == ops::PoolKind::Lp && op.p > 2)
        return unsupported("the card has only the norms 1 and 2");
    Shape reduced = Shape::filled(site.input(0).rank(), 1);
    reduced[0] = reduced[channelAxisOf(site.input(0))] = 0;
    const auto norm = op.p == 1 ? L1 : L2;
    return reductionStep(site,
                         op.kind == ops::PoolKind::Lp    ? norm
                         : op.kind == ops::PoolKind::Max ? Max
                                                         : Mean,
                         reduced);
}

struct StandardizedLines {
    Index length = 0;
    Walk<2> walk;
};

/// `linesOf(data, scale, bias)` takes their shapes.
template <class LinesOf>
Result<Kernel> standardizingStep(Site& site, float epsilon, LinesOf linesOf) {
    TRY(site.requireReal());
    TRY(site.requireOneOutput());
    const Operand data = TRY(site.operand(0, site.output().dtype));
    const Operand scale = TRY(site.operand(1));
    const Operand bias = TRY(site.operand(2));
    const auto run = [=](const RunContext& context) {
        const TensorView& x = data.in(context);
        const StandardizedLines lines =
            linesOf(x.shape, scale.in(context).shape, bias.in(context).shape);
        Standardize body{narrow(x.elements() / lines.length),
                         narrow(lines.length),
                         epsilon,
                         lines.walk,
                         elementsOf(x),
                         elementsOf(scale.in(context)),
                         elementsOf(bias.in(context)),
                         elementsOf(context.output())};
        body.lanes = body.mostLanes();
        return launch(context, body);
    };
    return Kernel{.run = run, .overwritableInputs = {0}};
}

Result<Kernel> makeLayerNormalization(const ops::LayerNormalization& op, Site& site) {
    return standardizingStep(
        site, op.epsilon, [op](const Shape& x, const Shape& scale, const Shape& bias) {
            return StandardizedLines{x.elements(wrapAxis(op.axis, x.rank()), x.rank()),
                                     walkOf<2>(x, {cpu::broadcastStrides(scale, x.rank()),
                                                   cpu::broadcastStrides(bias, x.rank())})};
        });
}

Result<Kernel> makeGroupNormalization(const ops::GroupNormalization& op, Site& site) {
    return standardizingStep(site, op.epsilon, [op](const Shape& x, const Shape&, const Shape&) {
        const cpu::AxisSplit split(x, 1);
        const Shape byChannel{0, 1, 0};
        return StandardizedLines{
            op.channelsPerGroup(split.extent) * split.inner,
            walkOf<2>({split.outer, split.extent, split.inner}, {byChannel, byChannel})};
    });
}

/// `run(context, input, split)` gets the input as lines along `axis`.
template <class Run>
Result<Kernel> axisStep(Site& site, Index axis, const Run& run) {
    TRY(site.requireReal());
    const Operand data = TRY(site.operand(0, site.output().dtype));
    return Kernel{[=](const RunContext& context) {
        const TensorView& x = data.in(context);
        return run(context, x, cpu::AxisSplit(x.shape, wrapAxis(axis, x.rank())));
    }};
}

Result<Kernel> makeLpNormalization(const ops::LpNormalization& op, Site& site) {
    return axisStep(
        site, op.axis,
        [op](const RunContext& context, const TensorView& x, const cpu::AxisSplit& split) {
            return launch(context, Normalize{narrow(split.lines()), narrow(split.extent),
                                             narrow(split.inner), op.p == 2, elementsOf(x),
                                             elementsOf(context.output())});
        });
}

Result<Kernel> makeLocalResponse(const ops::LocalResponseNormalization& op, Site& site) {
    if (op.size > INT16_MAX)
        return unsupported("the card takes no window, stride or padding above {}", INT16_MAX);
    return axisStep(
        site, 1, [op](const RunContext& context, const TensorView& x, const cpu::AxisSplit& split) {
            return launch(context,
                          LocalResponse{narrow(x.elements()), narrow(split.extent),
                                        narrow(split.inner), narrow(op.size), op.alpha, op.beta,
                                        op.bias, elementsOf(x), elementsOf(context.output())});
        });
}

Result<Kernel> makeSoftmax(const ops::Softmax& op, Site& site) {
    if (op.kind == ops::Softmax::Kind::Hardmax)
        return site.refuseType();
    // As for a product, further lines lie in the operands' own room.
    const std::span<const Dim> shape = site.input(0).shape;
    const int axis = wrapAxis(op.axis, site.input(0).rank());
    std::vector<Index> planned;
    if (product(shape.subspan(axis)).isConstant())
        planned = site.plannedValues(product(shape.first(axis))).value_or(planned);
    const auto run = [=](const RunContext& context, const TensorView& x,
                         const cpu::AxisSplit& split) {
        return queueOf(context).libraries().softmax(
            {x.type, op.kind == ops::Softmax::Kind::LogSoftmax,
             narrow(roundedUp(planned, split.outer)), narrow(split.extent), narrow(split.inner),
             x.data, context.output().data});
    };
    Kernel kernel = TRY(axisStep(site, axis, run));
    kernel.name = "cuDNN softmax";
    kernel.reason = Message("cuDNN has it");
    return kernel;
}

} // namespace

void addLineSteps(StepTable& table) {
    table.add(makeReduce);
    table.add(makeGlobalPool);
    table.add(makeLayerNormalization);
    table.add(makeGroupNormalization);
    table.add(makeLpNormalization);
    table.add(makeLocalResponse);
    table.add(makeSoftmax);
}

} // namespace arenascope::cuda
