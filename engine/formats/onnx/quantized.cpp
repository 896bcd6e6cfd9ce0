#include "engine/formats/onnx/quantized.h"

#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/quantization.h"

#include <numeric>

// Products are summed in int32, and so are exact. All else happens between a DequantizeLinear and
// a QuantizeLinear.

namespace arenascope::onnx {
namespace {

/// An operand whose scale and zero point are the two inputs after it.
Quantized operandAt(const Call& call, std::size_t first) {
    return {call.input(first), call.input(first + 1), call.input(first + 2)};
}

/// Shapes a list of scales or zero points so that it runs along the axis that has `after` axes
/// after it. One that has a shape of its own already broadcasts as it should.
ValueId alongAxis(Formula& f, ValueId parameter, int after) {
    if (f.type(parameter).rank() != 1)
        return parameter;
    std::vector<Index> shape;
    if (f.type(parameter).elements() != 1) {
        shape.assign(std::max(after, 0) + 1, 1);
        shape.front() = -1;
    }
    return f.reshape(parameter, std::move(shape));
}

ValueId centred(Formula& f, const Quantized& x, int axesAfterZeroPoints) {
    const DataType type = f.type(x.values).dtype;
    if (type != DataType::Int8 && type != DataType::UInt8)
        f.fail(unsupported("quantised operands of {} are not supported", type));
    const ValueId zeroPoint = alongAxis(f, x.zeroPoint, axesAfterZeroPoints);
    return f.subtract(f.cast(x.values, DataType::Int32), f.cast(zeroPoint, DataType::Int32));
}

ValueId integerProduct(Formula& f, const Quantized& a, const Quantized& b) {
    return f.matMul(centred(f, a, 1), centred(f, b, 0));
}

/// What one unit of `integerProduct` stands for.
ValueId productScale(Formula& f, const Quantized& a, const Quantized& b) {
    return f.multiply(f.cast(alongAxis(f, a.scale, 1), DataType::Float32),
                      f.cast(alongAxis(f, b.scale, 0), DataType::Float32));
}

ValueId integerConvolution(Formula& f, const Quantized& x, const Quantized& w, ValueId bias) {
    if (f.type(x.zeroPoint).elements() != 1)
        f.fail(invalid("the input must have one zero point"));
    return f.apply(f.configured(ops::Conv{}),
                   {centred(f, x, 0), centred(f, w, f.type(w.values).rank() - 1), bias});
}

/// `like` gives the type, since the zero point is optional.
ValueId quantizeLike(Formula& f, ValueId x, ValueId scale, ValueId zeroPoint, ValueId like) {
    return f.apply(ops::QuantizeLinear{.outputType = f.type(like).dtype}, {x, scale, zeroPoint});
}

/// Joins the scales before it multiplies, as ONNX's reference does, so that ties fall alike.
ValueId requantize(Formula& f, ValueId sums, ValueId unit, ValueId scale, ValueId zeroPoint) {
    const ValueId factor = f.divide(unit, f.cast(alongAxis(f, scale, 1), DataType::Float32));
    const ValueId y = f.multiply(f.cast(sums, DataType::Float32), factor);
    return f.apply(ops::QuantizeLinear{}, {y, f.number(1, y), zeroPoint});
}

/// To uint8, over the smallest range that holds both zero and every element.
Quantized quantizeDynamically(Formula& f, ValueId x) {
    using ops::Binary;
    using ops::Reduce;
    const ValueId zero = f.number(0, x);
    const ValueId low =
        f.apply(Binary::Kind::Min, f.apply(Reduce{Reduce::Kind::Min, false}, {x}), zero);
    const ValueId high =
        f.apply(Binary::Kind::Max, f.apply(Reduce{Reduce::Kind::Max, false}, {x}), zero);
    const ValueId scale = f.where(f.apply(Binary::Kind::Equal, low, high), f.number(1, x),
                                  f.divide(f.subtract(high, low), f.number(255, x)));
    const ValueId zeroPoint = f.apply(ops::QuantizeLinear{}, {f.subtract(zero, low), scale});
    return {f.apply(ops::QuantizeLinear{}, {x, scale, zeroPoint}), scale, zeroPoint};
}

Outputs lowerQuantizeLinear(Call& call) {
    TRY(call.requireInputs(2, 3));
    Formula f(call);
    ops::QuantizeLinear op = *f.configured(ops::QuantizeLinear{}).as<ops::QuantizeLinear>();
    if (op.precision == DataType::Undefined && isHalf(f.type(call.input(1)).dtype))
        op.precision = f.type(call.input(1)).dtype; // It must outlast the scale's widening.
    const DataType type = isHalf(op.precision) ? op.precision : DataType::Float32;
    if (op.precision != DataType::Undefined && op.precision != type)
        return unsupported("dividing in {} is not supported", op.precision);
    return f.finish(
        {f.apply(op, {f.cast(call.input(0), type), f.cast(call.input(1), type), call.input(2)})});
}

Outputs lowerDequantizeLinear(Call& call) {
    TRY(call.requireInputs(2, 3));
    Formula f(call);
    const DataType scaleType = f.type(call.input(1)).dtype;
    const DataType type = f.takeType("output_dtype", scaleType);
    const DataType product =
        isNarrow(scaleType) ? DataType::Float32 : type; // A half lacks the range.
    const ValueId y = f.apply(f.configured(ops::DequantizeLinear{}),
                              {call.input(0), f.cast(call.input(1), product), call.input(2)});
    return f.finish({f.cast(y, type)});
}

Outputs lowerDynamicQuantizeLinear(Call& call) {
    TRY(call.requireInputs(1, 1));
    Formula f(call);
    const Quantized y = quantizeDynamically(f, call.input(0));
    return f.finish({y.values, y.scale, y.zeroPoint});
}

Outputs lowerConvInteger(Call& call) {
    TRY(call.requireInputs(2, 4));
    Formula f(call);
    return f.finish({integerConvolution(f, {call.input(0), kAbsent, call.input(2)},
                                        {call.input(1), kAbsent, call.input(3)}, kAbsent)});
}

Outputs lowerMatMulInteger(Call& call) {
    TRY(call.requireInputs(2, 4));
    Formula f(call);
    return f.finish({integerProduct(f, {call.input(0), kAbsent, call.input(2)},
                                    {call.input(1), kAbsent, call.input(3)})});
}

Outputs lowerQLinearConv(Call& call) {
    TRY(call.requireInputs(8, 9));
    Formula f(call);
    const Quantized x = operandAt(call, 0);
    const Quantized w = operandAt(call, 3);
    const ValueId sums = integerConvolution(f, x, w, call.input(8));
    const ValueId unit =
        f.multiply(f.reshape(x.scale, {}), alongAxis(f, w.scale, f.type(sums).rank() - 2));
    return f.finish({requantize(f, sums, unit, call.input(6), call.input(7))});
}

Outputs lowerQLinearMatMul(Call& call) {
    TRY(call.requireInputs(8, 8));
    Formula f(call);
    const Quantized a = operandAt(call, 0);
    const Quantized b = operandAt(call, 3);
    return f.finish({requantize(f, integerProduct(f, a, b), productScale(f, a, b), call.input(6),
                                call.input(7))});
}

/// The result is float32 unless the node has a scale for it.
Outputs lowerQGemm(Call& call) {
    TRY(call.requireInputs(2, 9));
    Formula f(call);
    Quantized a = operandAt(call, 0);
    Quantized b = operandAt(call, 3);
    if (f.take<Index>("transA", 0) != 0)
        a.values = f.transpose(a.values, {1, 0});
    if (f.take<Index>("transB", 0) != 0)
        b.values = f.transpose(b.values, {1, 0});
    const ValueId sums = f.add(integerProduct(f, a, b), call.input(6));
    const ValueId unit = f.times(productScale(f, a, b), f.take("alpha", 1.0F));
    return f.finish({call.input(7) == kAbsent
                         ? f.multiply(f.cast(sums, DataType::Float32), unit)
                         : requantize(f, sums, unit, call.input(7), call.input(8))});
}

Outputs lowerDynamicQuantizeMatMul(Call& call) {
    TRY(call.requireInputs(3, 5));
    Formula f(call);
    const Quantized a = quantizeDynamically(f, call.input(0));
    return f.finish({f.add(quantizedProduct(f, a, operandAt(call, 1)), call.input(4))});
}

Outputs lowerMatMulIntegerToFloat(Call& call) {
    TRY(call.requireInputs(4, 7));
    Formula f(call);
    const ValueId product = quantizedProduct(f, {call.input(0), call.input(2), call.input(4)},
                                             {call.input(1), call.input(3), call.input(5)});
    return f.finish({f.add(product, call.input(6))});
}

template <ops::Binary::Kind Kind>
Outputs lowerQLinearBinary(Call& call) {
    TRY(call.requireInputs(2, 8));
    Formula f(call);
    const ValueId y =
        f.apply(Kind, dequantize(f, operandAt(call, 0)), dequantize(f, operandAt(call, 3)));
    return f.finish({quantizeLike(f, y, call.input(6), call.input(7), call.input(0))});
}

/// Applies `op`, with the node's attributes, to one quantised input.
Outputs lowerQLinear(Call& call, const Operator& op) {
    TRY(call.requireInputs(2, 5));
    Formula f(call);
    const bool channelsLast = f.take<Index>("channels_last", 0) != 0;
    std::vector<Index> toFirst(f.type(call.input(0)).rank());
    std::iota(toFirst.begin(), toFirst.end(), 0);
    std::vector<Index> toLast = toFirst;
    if (toFirst.size() > 2) {
        std::rotate(toFirst.begin() + 1, toFirst.end() - 1, toFirst.end());
        std::rotate(toLast.begin() + 1, toLast.begin() + 2, toLast.end());
    }
    const ValueId x = dequantize(f, operandAt(call, 0));
    const ValueId y =
        channelsLast ? f.transpose(f.apply(f.configured(op), {f.transpose(x, toFirst)}), toLast)
                     : f.apply(f.configured(op), {x});
    return f.finish({quantizeLike(f, y, call.input(3), call.input(4), call.input(0))});
}

Outputs lowerQLinearConcat(Call& call) {
    TRY(call.requireInputs(3, SIZE_MAX));
    Formula f(call);
    std::vector<ValueId> parts;
    for (std::size_t first = 2; first < call.inputs.size(); first += 3)
        parts.push_back(dequantize(f, operandAt(call, first)));
    const ValueId y = f.apply(f.configured(ops::Concat{}), parts);
    return f.finish({quantizeLike(f, y, call.input(0), call.input(1), call.input(2))});
}

} // namespace

ValueId dequantize(Formula& f, const Quantized& x) {
    return f.apply(ops::DequantizeLinear{}, {x.values, x.scale, x.zeroPoint});
}

ValueId quantizedProduct(Formula& f, const Quantized& a, const Quantized& b) {
    const ValueId product =
        f.multiply(f.cast(integerProduct(f, a, b), DataType::Float32), productScale(f, a, b));
    return f.cast(product, f.type(a.scale).dtype);
}

void addQuantizationRules(Rules& rules) {
    using ops::Unary;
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
    rules["com.microsoft.QLinearAdd"] = lowerQLinearBinary<ops::Binary::Kind::Add>;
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
    rules["com.microsoft.QLinearMul"] = lowerQLinearBinary<ops::Binary::Kind::Mul>;
    rules["com.microsoft.QLinearSigmoid"] = [](Call& call) {
        return lowerQLinear(call, Unary(Unary::Kind::Sigmoid));
    };
    rules["com.microsoft.QLinearSoftmax"] = [](Call& call) -> Outputs {
        const Index opset = TRY(call.take<Index>("opset")).value_or(13);
        const Index axis = TRY(call.take<Index>("axis")).value_or(-1);
        TRY(call.requireInputs(2, 5));
        if (opset < 13 && axis != -1 && axis != call.builder().type(call.input(0)).rank() - 1)
            return unsupported("a quantised softmax over several axes is not supported");
        return lowerQLinear(call, ops::Softmax{.axis = axis});
    };
}

} // namespace arenascope::onnx
