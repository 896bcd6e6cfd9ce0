#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"

namespace arenascope::onnx {
namespace {

Outputs lowerWithAxes(Call& call) {
    call.moveToInput("axes", 1);
    return call.emit();
}

Outputs lowerSplit(Call& call) {
    call.moveToInput("split", 1);
    return call.emit();
}

Outputs lowerSlice(Call& call) {
    call.moveToInput("starts", 1);
    call.moveToInput("ends", 2);
    call.moveToInput("axes", 3);
    return call.emit();
}

Outputs lowerClip(Call& call) {
    TRY(call.requireInputs(1, 3));
    for (const auto& [name, index] : {std::pair("min", 1), std::pair("max", 2)})
        if (const auto bound = call.take<float>(name))
            call.setInput(index, call.input(0).constant(*bound));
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
template <ops::Softmax::Kind Kind>
Outputs lowerSoftmax(Call& call) {
    if (call.opset >= 13)
        return call.emit();
    TRY(call.requireInputs(1, 1));
    const Expression x = call.input(0);
    const int axis = x.axis(call.take<Index>("axis", 1));
    if (axis == x.rank() - 1)
        return call.emit();
    return call.finish({x.apply(ops::Flatten{axis}).apply(ops::Softmax{Kind}).reshapeLike(x)});
}

/// From opset 29 on, A may have any rank.
Outputs lowerGemm(Call& call) {
    TRY(call.requireInputs(2, 3));
    Expression a = call.input(0);
    Expression b = call.input(1);
    if (a.rank() == 2 || b.rank() != 2)
        return call.emit();
    if (call.takeFlag("transA") && a.rank() > 2)
        a = a.moveAxis(-2, -1);
    if (call.takeFlag("transB"))
        b = b.transpose({1, 0});
    const float alpha = call.take("alpha", 1.0F);
    const float beta = call.take("beta", 1.0F);
    if (isInteger(a.dtype()) && (alpha != 1 || beta != 1))
        return unsupported("Gemm of integers is only supported with alpha and beta of 1");
    const Expression term =
        call.hasInput(2) && beta != 0 ? call.input(2).scaled(beta) : Expression();
    return call.finish({a.matMul(b).scaled(alpha).plusOptional(term)});
}

/// Integers are blended as real numbers, and then rounded and saturated.
Outputs emitResize(Call& call) {
    const Operator resize = TRY(Operator(ops::Resize{}).with(call.attributes));
    const DataType type = call.input(0).dtype();
    if (!isInteger(type) || resize.as<ops::Resize>()->mode == ops::Resize::Mode::Nearest)
        return call.emit();
    call.attributes.clear();
    call.setInput(0, call.input(0).cast(DataType::Float64));
    return call.finish({call.apply(resize, call.inputs).apply(Unary::Kind::Round).cast(type)});
}

/// Upsample, and Resize in opset 10: scales only, and no choice of coordinates.
Outputs lowerUpsample(Call& call) {
    if (auto scales = call.take<std::vector<float>>("scales"))
        call.setInput(1, call.constant(Tensor::vector(std::move(*scales))));
    TRY(call.requireInputs(2, 2));
    const Tensor scales = TRY(call.graphBuilder().elementsOf(call.input(1).id()));
    bool enlarges = false;
    bool shrinks = false;
    for (Index axis = 0; axis < scales.elements(); ++axis) {
        enlarges = enlarges || scales.numberAt(axis) > 1;
        shrinks = shrinks || scales.numberAt(axis) < 1;
    }
    const auto mode = call.take<std::string>("mode", "nearest");
    if (mode == "nearest" && enlarges && shrinks)
        return unsupported("opset 10's Resize cannot enlarge one axis and shrink another here");

    call.op = "Resize";
    call.inputs.insert(call.inputs.begin() + 1, call.value(kAbsent));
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
    rules["Softmax"] = lowerSoftmax<ops::Softmax::Kind::Softmax>;
    rules["LogSoftmax"] = lowerSoftmax<ops::Softmax::Kind::LogSoftmax>;
    rules["Hardmax"] = lowerSoftmax<ops::Softmax::Kind::Hardmax>;
    rules["Clip"] = lowerClip;
    rules["Gemm"] = lowerGemm;
    rules["PRelu"] = lowerPRelu;
    rules["Resize"] = lowerResize;
    rules["Slice"] = lowerSlice;
    rules["Split"] = lowerSplit;
    rules["Upsample"] = lowerUpsample;
}

} // namespace arenascope::onnx
