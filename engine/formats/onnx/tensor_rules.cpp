#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/unary.h"

#include <cmath>

namespace arenascope::onnx {
namespace {

Outputs lowerPad(Call& call) {
    TRY(call.requireInputs(1, 4));
    TRY(call.moveToInput("pads", 1));
    if (const auto value = TRY(call.take<float>("value")))
        call.setInput(2, TRY(call.scalarLike(*value, call.input(0))));
    return call.emit();
}

Outputs lowerTopK(Call& call) {
    if (const auto count = TRY(call.take<Index>("k")))
        call.setInput(1, call.builder().integers({*count}));
    return call.emit();
}

Outputs lowerConstantOfShape(Call& call) {
    TRY(call.requireInputs(1, 1));
    const std::optional<Constant> given = TRY(call.take<Constant>("value"));
    if (given && given->elements() != 1)
        return invalid("the value has {} elements, but must have one", given->elements());
    const Tensor value = given ? TRY(given->read()).reshaped({}) : Tensor::scalar(0.0F);
    Formula f(call);
    return f.finish({f.apply(ops::Expand{}, {call.builder().literal(value), call.input(0)})});
}

Outputs lowerSize(Call& call) {
    TRY(call.requireInputs(1, 1));
    Formula f(call);
    return f.finish({f.reduceAway(ops::Reduce::Kind::Prod, f.shapeOf(call.input(0)))});
}

Outputs lowerCastLike(Call& call) {
    TRY(call.requireInputs(2, 2));
    call.op = "Cast";
    call.attributes["to"] = static_cast<Index>(call.builder().type(call.input(1)).dtype);
    call.inputs.pop_back();
    return call.emit();
}

Outputs lowerIsNaN(Call& call) {
    TRY(call.requireInputs(1, 1));
    Formula f(call);
    const ValueId isNumber = f.equal(call.input(0), call.input(0));
    return f.finish({f.apply(ops::Unary(ops::Unary::Kind::Not), {isNumber})});
}

Outputs lowerIsInf(Call& call) {
    TRY(call.requireInputs(1, 1));
    const bool negative = TRY(call.take<Index>("detect_negative")) != 0;
    const bool positive = TRY(call.take<Index>("detect_positive")) != 0;
    Formula f(call);
    ValueId x = call.input(0);
    const DataType type = call.builder().type(x).dtype;
    if (!isFloat(type))
        return unsupported("{} of {} is not supported", call.op, type);
    if (negative && positive)
        x = f.apply(ops::Unary(ops::Unary::Kind::Abs), {x});
    const double sought = positive ? INFINITY : negative ? -INFINITY : NAN;
    return f.finish({f.equal(x, f.scalar(sought, type))});
}

/// The attributes of DepthToSpace and SpaceToDepth.
struct PixelBlocks {
    Index size = 1;
    bool channelsOutermost = false; ///< In the depth, a channel's pixels lie side by side.
};

Result<PixelBlocks> takePixelBlocks(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Index size = TRY(call.take<Index>("blocksize")).value_or(0);
    const std::string mode = TRY(call.take<std::string>("mode")).value_or("DCR");
    if (size < 1 || size > INT32_MAX || (mode != "DCR" && mode != "CRD"))
        return invalid("{} cannot have a block size of {} and the mode {}", call.op, size, mode);
    if (const TensorType& type = call.builder().type(call.input(0)); type.rank() != 4)
        return invalid("{} needs four axes, not the shape {}", call.op, type.shape);
    return PixelBlocks{size, mode == "CRD"};
}

Outputs lowerDepthToSpace(Call& call) {
    const PixelBlocks blocks = TRY(takePixelBlocks(call));
    Formula f(call);
    const ValueId x = call.input(0);
    const ValueId b = f.integers({blocks.size});
    const ValueId n = f.extentOf(x, 0);
    const ValueId c = f.divide(f.extentOf(x, 1), f.multiply(b, b));
    const ValueId h = f.extentOf(x, 2);
    const ValueId w = f.extentOf(x, 3);
    const ValueId spread =
        blocks.channelsOutermost
            ? f.transpose(f.reshapeTo(x, {n, c, b, b, h, w}), {0, 1, 4, 2, 5, 3})
            : f.transpose(f.reshapeTo(x, {n, b, b, c, h, w}), {0, 3, 4, 1, 5, 2});
    return f.finish({f.reshapeTo(spread, {n, c, f.multiply(h, b), f.multiply(w, b)})});
}

Outputs lowerSpaceToDepth(Call& call) {
    const PixelBlocks blocks = TRY(takePixelBlocks(call));
    Formula f(call);
    const ValueId x = call.input(0);
    const ValueId b = f.integers({blocks.size});
    const ValueId n = f.extentOf(x, 0);
    const ValueId c = f.extentOf(x, 1);
    const ValueId h = f.divide(f.extentOf(x, 2), b);
    const ValueId w = f.divide(f.extentOf(x, 3), b);
    const ValueId cut = f.reshapeTo(x, {n, c, h, b, w, b});
    const ValueId stacked = blocks.channelsOutermost ? f.transpose(cut, {0, 1, 3, 5, 2, 4})
                                                     : f.transpose(cut, {0, 3, 5, 1, 2, 4});
    return f.finish({f.reshapeTo(stacked, {n, f.multiply(c, f.multiply(b, b)), h, w})});
}

} // namespace

void addTensorRules(Rules& rules) {
    rules["CastLike"] = lowerCastLike;
    rules["ConstantOfShape"] = lowerConstantOfShape;
    rules["DepthToSpace"] = lowerDepthToSpace;
    rules["IsInf"] = lowerIsInf;
    rules["IsNaN"] = lowerIsNaN;
    rules["Pad"] = lowerPad;
    rules["Size"] = lowerSize;
    rules["SpaceToDepth"] = lowerSpaceToDepth;
    rules["TopK"] = lowerTopK;
}

} // namespace arenascope::onnx
