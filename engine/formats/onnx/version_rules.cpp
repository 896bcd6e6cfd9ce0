#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"

#include <numeric>

namespace arenascope::onnx {
namespace {

Outputs lowerWithAxes(Call& call) {
    TRY(call.moveToInput("axes", 1));
    return call.emit();
}

Outputs lowerSplit(Call& call) {
    TRY(call.moveToInput("split", 1));
    return call.emit();
}

Outputs lowerSlice(Call& call) {
    TRY(call.moveToInput("starts", 1));
    TRY(call.moveToInput("ends", 2));
    TRY(call.moveToInput("axes", 3));
    return call.emit();
}

Outputs lowerClip(Call& call) {
    TRY(call.requireInputs(1, 3));
    for (const auto& [name, index] : {std::pair("min", 1), std::pair("max", 2)})
        if (const auto bound = TRY(call.take<float>(name)))
            call.setInput(index, TRY(call.scalarLike(*bound, call.input(0))));
    return call.emit();
}

/// The other operators' forms from before opset 7 have attributes that are refused.
Outputs lowerPRelu(Call& call) {
    if (call.opset < 7)
        return unsupported("PRelu from before opset 7 is not supported; upgrade the model with "
                           "ONNX's version converter");
    return call.emit();
}

/// Before opset 13, it works on all axes from `axis` on as if they were one.
Outputs lowerSoftmax(Call& call) {
    if (call.opset >= 13)
        return call.emit();
    TRY(call.requireInputs(1, 1));
    GraphBuilder& builder = call.builder();
    const ValueId data = call.input(0);
    const int rank = builder.type(data).rank();
    const int axis = TRY(checkedAxis(TRY(call.take<Index>("axis")).value_or(1), rank));
    if (axis == rank - 1)
        return call.emit();

    const ValueId shape = TRY(builder.apply(ops::ShapeOf{}, {data}));
    call.inputs[0] = TRY(builder.apply(ops::Flatten{axis}, {data}));
    call.outputs = {builder.graph().values[data].name + ":" + call.op};
    const ValueId rows = TRY(call.emit()).front();
    const ValueId result = TRY(builder.apply(ops::Reshape{.allowZero = true}, {rows, shape}));
    return std::vector{result};
}

/// From opset 29 on, A may have any rank.
Outputs lowerGemm(Call& call) {
    TRY(call.requireInputs(2, 3));
    Formula f(call);
    ValueId a = call.input(0);
    ValueId b = call.input(1);
    const int rank = f.type(a).rank();
    if (rank == 2 || f.type(b).rank() != 2)
        return call.emit();
    if (f.take<Index>("transA", 0) != 0 && rank > 2) {
        std::vector<Index> order(rank);
        std::iota(order.begin(), order.end(), 0);
        std::swap(order[rank - 2], order[rank - 1]);
        a = f.transpose(a, std::move(order));
    }
    if (f.take<Index>("transB", 0) != 0)
        b = f.transpose(b, {1, 0});
    const float alpha = f.take("alpha", 1.0F);
    const float beta = f.take("beta", 1.0F);
    if (isInteger(f.type(a).dtype) && (alpha != 1 || beta != 1))
        return unsupported("Gemm of integers is only supported with alpha and beta of 1");
    const ValueId term =
        call.input(2) == kAbsent || beta == 0 ? kAbsent : f.times(call.input(2), beta);
    return f.finish({f.add(f.times(f.matMul(a, b), alpha), term)});
}

/// Integers are blended as real numbers, and then rounded and saturated.
Outputs emitResize(Call& call) {
    const Operator resize = TRY(Operator(ops::Resize{}).with(call.attributes));
    Formula f(call);
    const DataType type = f.type(call.input(0)).dtype;
    if (!isInteger(type) || resize.as<ops::Resize>()->mode == ops::Resize::Mode::Nearest)
        return call.emit();
    call.attributes.clear();
    call.inputs[0] = f.cast(call.input(0), DataType::Float64);
    return f.finish({f.cast(f.apply(ops::Unary::Kind::Round, f.apply(resize, call.inputs)), type)});
}

/// Upsample, and Resize in opset 10: scales only, and no choice of coordinates.
Outputs lowerUpsample(Call& call) {
    if (auto scales = TRY(call.take<std::vector<float>>("scales")))
        call.setInput(1, call.builder().literal(Tensor::vector(std::move(*scales))));
    TRY(call.requireInputs(2, 2));
    const Tensor scales = TRY(call.builder().elementsOf(call.input(1)));
    bool enlarges = false;
    bool shrinks = false;
    for (Index axis = 0; axis < scales.elements(); ++axis) {
        enlarges = enlarges || scales.numberAt(axis) > 1;
        shrinks = shrinks || scales.numberAt(axis) < 1;
    }
    const std::string mode = TRY(call.take<std::string>("mode")).value_or("nearest");
    if (mode == "nearest" && enlarges && shrinks)
        return unsupported("opset 10's Resize cannot enlarge one axis and shrink another here");

    call.op = "Resize";
    call.inputs.insert(call.inputs.begin() + 1, kAbsent);
    call.attributes["mode"] = mode == "bilinear" ? "linear" : mode;
    call.attributes["coordinate_transformation_mode"] = "asymmetric";
    call.attributes["nearest_mode"] = shrinks ? "ceil" : "floor";
    return emitResize(call);
}

Outputs lowerResize(Call& call) {
    return call.opset < 11 ? lowerUpsample(call) : emitResize(call);
}

} // namespace

void addVersionRules(Rules& rules) {
    for (const char* op :
         {"Squeeze", "Unsqueeze", "ReduceSum", "ReduceMean", "ReduceMax", "ReduceMin", "ReduceProd",
          "ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceSumSquare"})
        rules[op] = lowerWithAxes;
    for (const char* op : {"Softmax", "LogSoftmax", "Hardmax"})
        rules[op] = lowerSoftmax;
    rules["Clip"] = lowerClip;
    rules["Gemm"] = lowerGemm;
    rules["PRelu"] = lowerPRelu;
    rules["Resize"] = lowerResize;
    rules["Slice"] = lowerSlice;
    rules["Split"] = lowerSplit;
    rules["Upsample"] = lowerUpsample;
}

} // namespace arenascope::onnx
