#include "engine/formats/onnx/call.h"
#include "engine/graph/rearrangements.h"

#include <cmath>

namespace arenascope::onnx {
namespace {

Outputs lowerPad(Call& call) {
    TRY(call.requireInputs(1, 4));
    call.moveToInput("pads", 1);
    if (const auto value = call.take<float>("value"))
        call.setInput(2, call.input(0).constant(*value));
    return call.emit();
}

Outputs lowerTopK(Call& call) {
    if (const auto count = call.take<Index>("k"))
        call.setInput(1, call.indexVector({*count}));
    return call.emit();
}

Outputs lowerConstantOfShape(Call& call) {
    TRY(call.requireInputs(1, 1));
    const std::optional<Constant> given = call.take<Constant>("value");
    if (given && given->elements() != 1)
        return invalid("the value has {} elements, but must have one", given->elements());
    const Tensor value = given ? TRY(given->read()).reshaped({}) : Tensor::scalar(0.0F);
    return call.finish({call.constant(value).expand({call.input(0)})});
}

Outputs lowerSize(Call& call) {
    TRY(call.requireInputs(1, 1));
    return call.finish({call.input(0).extents().reduceAll(Reduce::Kind::Prod)});
}

Outputs lowerCastLike(Call& call) {
    TRY(call.requireInputs(2, 2));
    call.op = "Cast";
    call.attributes["to"] = static_cast<Index>(call.input(1).dtype());
    call.inputs.pop_back();
    return call.emit();
}

Outputs lowerIsNaN(Call& call) {
    TRY(call.requireInputs(1, 1));
    return call.finish({!call.input(0).equals(call.input(0))});
}

Outputs lowerIsInf(Call& call) {
    TRY(call.requireInputs(1, 1));
    const bool negative = call.takeFlag("detect_negative", true);
    const bool positive = call.takeFlag("detect_positive", true);
    const Expression x = call.input(0);
    if (!isFloat(x.dtype()))
        return unsupported("{} of {} is not supported", call.op, x.dtype());
    const double sought = positive ? INFINITY : negative ? -INFINITY : NAN;
    return call.finish({(negative && positive ? x.apply(Unary::Kind::Abs) : x).equals(sought)});
}

/// DepthToSpace and SpaceToDepth.
template <auto Rearrange>
Outputs lowerPixelBlocks(Call& call) {
    TRY(call.requireInputs(1, 1));
    const auto size = call.take<Index>("blocksize", 0);
    const auto mode = call.take<std::string>("mode", "DCR");
    if (size < 1 || size > INT32_MAX || (mode != "DCR" && mode != "CRD"))
        return invalid("{} cannot have a block size of {} and the mode {}", call.op, size, mode);
    const Expression x = call.input(0);
    if (x.rank() != 4)
        return invalid("{} needs four axes, not the shape {}", call.op, x.shape());
    const DepthOrder order = mode == "CRD" ? DepthOrder::ChannelFirst : DepthOrder::BlockFirst;
    return call.finish({Rearrange(x, size, order)});
}

} // namespace

void addTensorRules(Rules& rules) {
    rules["CastLike"] = lowerCastLike;
    rules["ConstantOfShape"] = lowerConstantOfShape;
    rules["DepthToSpace"] = lowerPixelBlocks<depthToSpace>;
    rules["IsInf"] = lowerIsInf;
    rules["IsNaN"] = lowerIsNaN;
    rules["Pad"] = lowerPad;
    rules["Size"] = lowerSize;
    rules["SpaceToDepth"] = lowerPixelBlocks<spaceToDepth>;
    rules["TopK"] = lowerTopK;
}

} // namespace arenascope::onnx
