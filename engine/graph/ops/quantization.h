#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// The types that tuned kernels compute in.
constexpr bool isCode(DataType type) {
    return type == DataType::UInt8 || type == DataType::Int8;
}

/// Which elements share a scale and a zero point: all, those at one place along `axis`, or each
/// block of that many neighbours along it.
struct Granularity {
    Index axis = 1;
    Index blockSize = 0;

    void describe(AttributeBinder& field);
    /// For the inputs data, scale and optional zero point.
    Status check(Inference& in) const;
};

/// round(data / scale) + zero point, saturated. Ties go to the even number. A narrow float is
/// rounded to its own precision, not to a whole number.
struct QuantizeLinear {
    Granularity granularity;
    DataType outputType = DataType::Undefined; ///< By default the zero point's, or else uint8.
    DataType precision = DataType::Undefined;  ///< Of the quotient. By default the scale's.
    std::optional<Index> saturate;             ///< With 0, an 8-bit float overflows instead.

    Signature signature() const { return {"QuantizeLinear", 2, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// (data − zero point)·scale, in the scale's type.
struct DequantizeLinear {
    Granularity granularity;

    Signature signature() const { return {"DequantizeLinear", 2, 3}; }
    void describe(AttributeBinder& field) { granularity.describe(field); }
    Result<Types> infer(Inference& in) const;
};

void registerQuantization(OperatorRegistry& registry);

} // namespace arenascope::ops
