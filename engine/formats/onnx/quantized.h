#pragma once

#include "engine/graph/expression.h"

namespace arenascope::onnx {

/// Integers that stand for (values − zero point)·scale. The zero point may be absent.
struct Quantized {
    Expression values;
    Expression scale;
    Expression zeroPoint;
};

Expression dequantize(const Quantized& x);

/// The matrix product of the numbers that `a` and `b` stand for, summed exactly in int32. `a` may
/// have a scale and a zero point for each row, and `b` for each column.
Expression quantizedProduct(const Quantized& a, const Quantized& b);

} // namespace arenascope::onnx
