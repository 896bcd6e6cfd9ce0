#pragma once

#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/quantization.h"

#include <cmath>

// Operators on 8-bit codes, which only passes make. No file can name them.

namespace arenascope::ops {

/// A tensor's codes stand for (code − zeroPoint)·scale.
struct Coding {
    DataType type = DataType::UInt8;
    int zeroPoint = 0;
    float scale = 1;

    friend bool operator==(const Coding&, const Coding&) = default;
};

/// A function of a code, by its byte.
struct CodeTable {
    std::array<std::uint8_t, 256> bytes{};
    DataType type = DataType::UInt8; ///< Of the results.
};

/// Clamps a number. For a type of code it then rounds, with a tie to even, and adds the zero point.
struct Rounding {
    DataType type = DataType::Float32;
    int zeroPoint = 0;
    float low = -INFINITY;
    float high = INFINITY;

    bool clamps() const { return low != -INFINITY || high != INFINITY; }
};

/// y = own·ownScale + what the codes of another tensor stand for.
struct ResidualSum {
    Coding other;
    float ownScale = 1;
    Rounding ownRounding; ///< Comes first, without its zero point.
};

/// What becomes of integers: x·scale + shift, a residual sum, a rounding and a table, in this
/// order. With a rounding to int32 they stay as they are.
struct Epilogue {
    /// As many of one as of the other: one for each channel, or one for all.
    std::vector<float> scales{1};
    std::vector<float> shifts{0};
    std::optional<ResidualSum> residual;
    Rounding rounding;
    std::optional<CodeTable> table;

    DataType type() const { return table ? table->type : rounding.type; }
};

/// The inputs of QuantizedProduct and Rescale. Factors are float32 that are only known during a
/// run, and multiply the epilogue's scales. The residual has the output's shape.
enum QuantizedInput {
    QuantizedData,
    QuantizedFilters,
    QuantizedBias,
    QuantizedResidual,
    QuantizedZeroPoint,
    QuantizedFactors,
    kQuantizedInputs,
};

/// Exact int32 sums of (data − zero point) ∘ weights + bias, and an epilogue. The weights and the
/// bias are int32 constants, and the weights lie from −255 to 255. The zero point is one code.
/// There is one factor, or one for each channel.
struct QuantizedProduct {
    std::optional<Conv> conv;       ///< In two dimensions. With none, the last axis times a matrix.
    bool transposedWeights = false; ///< That matrix is stored as columns × depth.
    Epilogue epilogue;
    Layout outputLayout = Layout::AsWritten;

    Signature signature() const {
        return {conv ? "QuantizedConv" : "QuantizedMatMul", 2, kQuantizedInputs};
    }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const {
        return conv ? conv->macs(in, out) : out[0].elements() * in[QuantizedData].shape.back();
    }
};

/// The epilogue of data − zero point. Channels are the last axis as stored, and factors are a gate:
/// one for each channel of each image.
struct Rescale {
    int zeroPoint = 0;
    Epilogue epilogue;
    bool needsChannelsLast = false; ///< Its channels are axis 1 as written.

    Signature signature() const { return {"Rescale", 1, kQuantizedInputs}; }
    Result<Types> infer(Inference& in) const;
};

/// An average over windows of two axes, or over each whole image.
struct QuantizedAverage {
    std::optional<Pool> pool;
    Coding from;
    Coding to;

    Signature signature() const { return {"QuantizedAverage"}; }
    Result<Types> infer(Inference& in) const;
};

/// Each input's codes through a table of its own, joined along the last axis.
struct Lookup {
    std::vector<CodeTable> tables;

    Signature signature() const { return {"Lookup", 1, Signature::kAny}; }
    Result<Types> infer(Inference& in) const;
};

} // namespace arenascope::ops
