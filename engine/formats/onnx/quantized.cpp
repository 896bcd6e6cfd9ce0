#include "engine/formats/onnx/quantized.h"

#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/quantization.h"

// Products are summed in int32, and so are exact. All else happens between a DequantizeLinear and
// a QuantizeLinear.

namespace arenascope::onnx {
namespace {

/// An operand whose scale and zero point are the two inputs after it.
Quantized operandAt(Call& call, std::size_t first) {
    return {call.input(first), call.input(first + 1), call.input(first + 2)};
}

/// Shapes a list of scales or zero points so that it runs along the axis that has `axesAfter` axes
/// after it. One that has a shape of its own already broadcasts as it should.
Expression broadcastable(const Expression& parameter, int axesAfter) {
    if (parameter.rank() != 1)
        return parameter;
    return parameter.dim(0) == 1 ? parameter.reshape({})
                                 : parameter.alongAxis(0, std::max(axesAfter, 0) + 1);
}

Expression minusZeroPoint(const Quantized& x, int axesAfterZeroPoints) {
    const DataType type = x.values.dtype();
    if (type != DataType::Int8 && type != DataType::UInt8)
        x.values.builder().fail(unsupported("quantised operands of {} are not supported", type));
    const Expression zeroPoint =
        broadcastable(x.zeroPoint, axesAfterZeroPoints).cast(DataType::Int32);
    const Expression wide = x.values.cast(DataType::Int32);
    return zeroPoint.isPresent() ? wide - zeroPoint : wide;
}

Expression integerProduct(const Quantized& a, const Quantized& b) {
    return minusZeroPoint(a, 1).matMul(minusZeroPoint(b, 0));
}

/// What one unit of `integerProduct` stands for.
Expression productScale(const Quantized& a, const Quantized& b) {
    return broadcastable(a.scale, 1).cast(DataType::Float32) *
           broadcastable(b.scale, 0).cast(DataType::Float32);
}

Expression integerConvolution(Call& call, const Quantized& x, const Quantized& w,
                              const Expression& bias) {
    if (x.zeroPoint.type().elements() != 1)
        call.fail(invalid("the input must have one zero point"));
    return call.apply(call.withAttributes(ops::Conv{}),
                      {minusZeroPoint(x, 0), minusZeroPoint(w, w.values.rank() - 1), bias});
}

/// `like` gives the type, since the zero point is optional.
Expression quantizeLike(const Expression& x, const Expression& scale, const Expression& zeroPoint,
                        const Expression& like) {
    return x.apply(ops::QuantizeLinear{.outputType = like.dtype()}, {scale, zeroPoint});
}

/// Joins the scales before it multiplies, as ONNX's reference does, so that ties fall alike.
Expression requantize(const Expression& sums, const Expression& sumScale, const Expression& scale,
                      const Expression& zeroPoint) {
    const Expression factor = sumScale / broadcastable(scale, 1).cast(DataType::Float32);
    const Expression y = sums.cast(DataType::Float32) * factor;
    return y.apply(ops::QuantizeLinear{}, {y.constant(1), zeroPoint});
}

/// To uint8, over the smallest range that holds both zero and every element.
Quantized quantizeDynamically(const Expression& x) {
    const Expression zero = x.constant(0);
    const Expression low = x.reduceAll(Reduce::Kind::Min).atMost(zero);
    const Expression high = x.reduceAll(Reduce::Kind::Max).atLeast(zero);
    const Expression scale = where(low.equals(high), x.constant(1), (high - low) / 255);
    const Expression zeroPoint = (zero - low).apply(ops::QuantizeLinear{}, {scale});
    return {x.apply(ops::QuantizeLinear{}, {scale, zeroPoint}), scale, zeroPoint};
}

Outputs lowerQuantizeLinear(Call& call) {
    TRY(call.requireInputs(2, 3));
    const Expression scale = call.input(1);
    ops::QuantizeLinear op = *call.withAttributes(ops::QuantizeLinear{}).as<ops::QuantizeLinear>();
    if (op.precision == DataType::Undefined && isHalf(scale.dtype()))
        op.precision = scale.dtype(); // It must outlast the scale's widening.
    const DataType type = isHalf(op.precision) ? op.precision : DataType::Float32;
    if (op.precision != DataType::Undefined && op.precision != type)
        return unsupported("dividing in {} is not supported", op.precision);
    return call.finish({call.input(0).cast(type).apply(op, {scale.cast(type), call.input(2)})});
}

Outputs lowerDequantizeLinear(Call& call) {
    TRY(call.requireInputs(2, 3));
    const Expression scale = call.input(1);
    const DataType type = call.takeType("output_dtype", scale.dtype());
    const DataType product =
        isNarrow(scale.dtype()) ? DataType::Float32 : type; // A half lacks the range.
    const Expression y = call.apply(call.withAttributes(ops::DequantizeLinear{}),
                                    {call.input(0), scale.cast(product), call.input(2)});
    return call.finish({y.cast(type)});
}

Outputs lowerDynamicQuantizeLinear(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Quantized y = quantizeDynamically(call.input(0));
    return call.finish({y.values, y.scale, y.zeroPoint});
}

Outputs lowerConvInteger(Call& call) {
    TRY(call.requireInputs(2, 4));
    return call.finish({integerConvolution(call, {call.input(0), {}, call.input(2)},
                                           {call.input(1), {}, call.input(3)}, {})});
}

Outputs lowerMatMulInteger(Call& call) {
    TRY(call.requireInputs(2, 4));
    return call.finish(
        {integerProduct({call.input(0), {}, call.input(2)}, {call.input(1), {}, call.input(3)})});
}

Outputs lowerQLinearConv(Call& call) {
    TRY(call.requireInputs(8, 9));
    const Quantized x = operandAt(call, 0);
    const Quantized w = operandAt(call, 3);
    const Expression sums = integerConvolution(call, x, w, call.input(8));
    const Expression sumScale = x.scale.reshape({}) * broadcastable(w.scale, sums.rank() - 2);
    return call.finish({requantize(sums, sumScale, call.input(6), call.input(7))});
}

Outputs lowerQLinearMatMul(Call& call) {
    TRY(call.requireInputs(8, 8));
    const Quantized a = operandAt(call, 0);
    const Quantized b = operandAt(call, 3);
    return call.finish(
        {requantize(integerProduct(a, b), productScale(a, b), call.input(6), call.input(7))});
}

/// The result is float32 unless the node has a scale for it.
Outputs lowerQGemm(Call& call) {
    TRY(call.requireInputs(2, 9));
    Quantized a = operandAt(call, 0);
    Quantized b = operandAt(call, 3);
    if (call.takeFlag("transA"))
        a.values = a.values.transpose({1, 0});
    if (call.takeFlag("transB"))
        b.values = b.values.transpose({1, 0});
    const Expression sums = integerProduct(a, b).plusOptional(call.input(6));
    const Expression sumScale = productScale(a, b).scaled(call.take("alpha", 1.0F));
    return call.finish({call.hasInput(7) ? requantize(sums, sumScale, call.input(7), call.input(8))
                                         : sums.cast(DataType::Float32) * sumScale});
}

Outputs lowerDynamicQuantizeMatMul(Call& call) {
    TRY(call.requireInputs(3, 5));
    const Quantized a = quantizeDynamically(call.input(0));
    return call.finish({quantizedProduct(a, operandAt(call, 1)).plusOptional(call.input(4))});
}

Outputs lowerMatMulIntegerToFloat(Call& call) {
    TRY(call.requireInputs(4, 7));
    const Expression product = quantizedProduct({call.input(0), call.input(2), call.input(4)},
                                                {call.input(1), call.input(3), call.input(5)});
    return call.finish({product.plusOptional(call.input(6))});
}

template <Binary::Kind Kind>
Outputs lowerQLinearBinary(Call& call) {
    TRY(call.requireInputs(2, 8));
    const Expression y = dequantize(operandAt(call, 0)).apply(Kind, dequantize(operandAt(call, 3)));
    return call.finish({quantizeLike(y, call.input(6), call.input(7), call.input(0))});
}

/// Applies `op`, with the node's attributes, to one quantised input.
Outputs lowerQLinear(Call& call, const Operator& op) {
    TRY(call.requireInputs(2, 5));
    const Expression x = dequantize(operandAt(call, 0));
    const bool channelsLast = call.takeFlag("channels_last") && x.rank() > 2;
    const Operator configured = call.withAttributes(op);
    const Expression y =
        channelsLast ? x.moveAxis(-1, 1).apply(configured).moveAxis(1, -1) : x.apply(configured);
    return call.finish({quantizeLike(y, call.input(3), call.input(4), call.input(0))});
}

Outputs lowerQLinearConcat(Call& call) {
    TRY(call.requireInputs(3, SIZE_MAX));
    std::vector<Expression> parts;
    for (std::size_t first = 2; first < call.inputs.size(); first += 3)
        parts.push_back(dequantize(operandAt(call, first)));
    const Expression y = call.apply(call.withAttributes(ops::Concat{}), parts);
    return call.finish({quantizeLike(y, call.input(0), call.input(1), call.input(2))});
}

} // namespace

Expression dequantize(const Quantized& x) {
    return x.values.apply(ops::DequantizeLinear{}, {x.scale, x.zeroPoint});
}

Expression quantizedProduct(const Quantized& a, const Quantized& b) {
    return (integerProduct(a, b).cast(DataType::Float32) * productScale(a, b))
        .cast(a.scale.dtype());
}

void addQuantizationRules(Rules& rules) {
    rules["ConvInteger"] = lowerConvInteger;
    rules["DequantizeLinear"] = rules["com.microsoft.DequantizeLinear"] = lowerDequantizeLinear;
    rules["DynamicQuantizeLinear"] = lowerDynamicQuantizeLinear;
    rules["MatMulInteger"] = lowerMatMulInteger;
    rules["QLinearConv"] = lowerQLinearConv;
    rules["QLinearMatMul"] = lowerQLinearMatMul;
    rules["QuantizeLinear"] = rules["com.microsoft.QuantizeLinear"] = lowerQuantizeLinear;
    rules["com.microsoft.DynamicQuantizeMatMul"] = lowerDynamicQuantizeMatMul;
    rules["com.microsoft.MatMulIntegerToFloat"] = lowerMatMulIntegerToFloat;
    rules["com.microsoft.QGemm"] = lowerQGemm;
    rules["com.microsoft.QLinearAdd"] = lowerQLinearBinary<Binary::Kind::Add>;
    rules["com.microsoft.QLinearAveragePool"] = [](Call& call) {
        return lowerQLinear(call, ops::Pool{ops::PoolKind::Average});
    };
    rules["com.microsoft.QLinearConcat"] = lowerQLinearConcat;
    rules["com.microsoft.QLinearGlobalAveragePool"] = [](Call& call) {
        return lowerQLinear(call, ops::GlobalPool{});
    };
    rules["com.microsoft.QLinearLeakyRelu"] = [](Call& call) {
        return lowerQLinear(call, Unary(Unary::Kind::LeakyRelu));
    };
    rules["com.microsoft.QLinearMul"] = lowerQLinearBinary<Binary::Kind::Mul>;
    rules["com.microsoft.QLinearSigmoid"] = [](Call& call) {
        return lowerQLinear(call, Unary(Unary::Kind::Sigmoid));
    };
    rules["com.microsoft.QLinearSoftmax"] = [](Call& call) -> Outputs {
        const auto opset = call.take<Index>("opset", 13);
        const auto axis = call.take<Index>("axis", -1);
        TRY(call.requireInputs(2, 5));
        if (opset < 13 && axis != -1 && axis != call.input(0).rank() - 1)
            return unsupported("a quantised softmax over several axes is not supported");
        return lowerQLinear(call, ops::Softmax{.axis = axis});
    };
}

} // namespace arenascope::onnx
