#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cuda/steps/epilogue.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/quantization.h"

namespace arenascope::cuda {
namespace {

Result<Kernel> makeActivate(const ops::Activate& op, Site& site) {
    const Operand data = TRY(site.operand(ops::Activate::Data, site.output().dtype));
    const Operand scale = TRY(site.operand(ops::Activate::Scale));
    const Operand shift = TRY(site.operand(ops::Activate::Shift));
    const Operand slopes = TRY(site.operand(ops::Activate::Slopes));
    const auto run = [=, channelAxis = channelAxisOf(site.output())](const RunContext& context) {
        return finish(context, data.in(context), channelAxis,
                      {.activation = op.activation,
                       .scale = elementsOf(scale.in(context)),
                       .shift = elementsOf(shift.in(context)),
                       .slopes = elementsOf(slopes.in(context))});
    };
    return Kernel{.run = run, .overwritableInputs = {0}};
}

Result<Kernel> makeUnary(const ops::Unary& op, Site& site) {
    using enum ops::Unary::Kind;
    const DataType type = site.input(0).dtype;
    if (op.kind == BitwiseNot || (op.kind == Not ? type != DataType::Bool : !isFloat(type)))
        return site.refuseType();
    const Operand data = TRY(site.operand(0));
    const auto run = [=](const RunContext& context) {
        return launch(context, Map{narrow(context.output().elements()), op.kind, op.alpha, op.beta,
                                   elementsOf(data.in(context)), elementsOf(context.output())});
    };
    return Kernel{.run = run, .overwritableInputs = {0}};
}

bool takesType(const ops::Binary& op, DataType type) {
    using enum ops::Binary::Kind;
    switch (op.kind) {
    case Mod:
    case BitShift: return false;
    case Pow:
    case PRelu: return isFloat(type);
    case BitwiseAnd:
    case BitwiseOr:
    case BitwiseXor: return isInteger(type);
    case And:
    case Or:
    case Xor: return type == DataType::Bool;
    case Equal: return true;
    default: return type != DataType::Bool;
    }
}

Shape spreadOver(const TensorView& output, const TensorView& input) {
    return cpu::broadcastStrides(input.shape, output.rank());
}

Result<Kernel> makeBinary(const ops::Binary& op, Site& site) {
    if (!takesType(op, site.input(0).dtype))
        return site.refuseType();
    const Operand left = TRY(site.operand(0));
    const Operand right = TRY(site.operand(1));
    const auto run = [=](const RunContext& context) {
        const TensorView& a = left.in(context);
        const TensorView& b = right.in(context);
        const TensorView& y = context.output();
        return launch(context, Combine{narrow(y.elements()), op.kind,
                                       walkOf<2>(y.shape, {spreadOver(y, a), spreadOver(y, b)}),
                                       elementsOf(a), elementsOf(b), elementsOf(y)});
    };
    return Kernel{.run = run, .overwritableInputs = {0, 1}};
}

Result<Kernel> makeWhere(const ops::Where&, Site& site) {
    const Operand condition = TRY(site.operand(0));
    const Operand ifTrue = TRY(site.operand(1));
    const Operand ifFalse = TRY(site.operand(2));
    const auto run = [=](const RunContext& context) {
        const TensorView& c = condition.in(context);
        const TensorView& a = ifTrue.in(context);
        const TensorView& b = ifFalse.in(context);
        const TensorView& y = context.output();
        return launch(context, Choose{narrow(y.elements()),
                                      walkOf<3>(y.shape, {spreadOver(y, c), spreadOver(y, a),
                                                          spreadOver(y, b)}),
                                      elementsOf(c), elementsOf(a), elementsOf(b), elementsOf(y)});
    };
    return Kernel{.run = run, .overwritableInputs = {1, 2}};
}

Result<Kernel> recodingStep(Site& site, const ops::Granularity& granularity) {
    if (granularity.blockSize != 0)
        return unsupported(
            "the card takes one scale for a tensor or for a channel, not for a block");
    if (site.input(1).dtype != DataType::Float32 || site.constant(1) == nullptr)
        return unsupported("the card takes only constant float32 scales");
    const Operand data = TRY(site.operand(0));
    const Operand scales = TRY(site.operand(1));
    const Operand zeroPoints = TRY(site.operand(2));
    return Kernel{[=](const RunContext& context) {
        const TensorView& x = data.in(context);
        Recode recode{.count = narrow(x.elements()),
                      .channels = narrow(scales.in(context).elements()),
                      .input = elementsOf(x),
                      .scales = elementsOf(scales.in(context)),
                      .zeroPoints = elementsOf(zeroPoints.in(context)),
                      .output = elementsOf(context.output())};
        if (recode.channels > 1)
            recode.inner =
                narrow(x.shape.elements(wrapAxis(granularity.axis, x.rank()) + 1, x.rank()));
        return launch(context, recode);
    }};
}

Result<Kernel> makeQuantize(const ops::QuantizeLinear& op, Site& site) {
    TRY(site.requireReal());
    if (op.precision != DataType::Undefined && op.precision != DataType::Float32)
        return site.refuseType();
    return recodingStep(site, op.granularity);
}

Result<Kernel> makeDequantize(const ops::DequantizeLinear& op, Site& site) {
    return recodingStep(site, op.granularity);
}

} // namespace

void addArithmeticSteps(StepTable& table) {
    table.add(makeActivate);
    table.add(makeUnary);
    table.add(makeBinary);
    table.add(makeWhere);
    table.add(makeQuantize);
    table.add(makeDequantize);
}

} // namespace arenascope::cuda
