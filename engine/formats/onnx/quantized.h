#pragma once

#include "engine/formats/onnx/formula.h"

namespace arenascope::onnx {

/// Integers that stand for (values − zero point)·scale. The zero point may be kAbsent.
struct Quantized {
    ValueId values = kAbsent;
    ValueId scale = kAbsent;
    ValueId zeroPoint = kAbsent;
};

ValueId dequantize(Formula& f, const Quantized& x);

/// The matrix product of the numbers that `a` and `b` stand for, summed exactly in int32. `a` may
/// have a scale and a zero point for each row, and `b` for each column.
ValueId quantizedProduct(Formula& f, const Quantized& a, const Quantized& b);

} // namespace arenascope::onnx
