#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// data·W + bias, where W is (code − zero point)·scale. Each of its columns is stored as blocks
/// with one scale and one zero point each. Codes fill a byte from its lowest bits.
struct MatMulNBits {
    /// Zero points are floats, or are packed as codes are, with each column starting a byte.
    enum Input { Data, Codes, Scales, ZeroPoints, GroupIndices, Bias };

    Index depth = 0;
    Index columns = 0;
    Index bits = 4;
    Index blockSize = 0;
    Index accuracyLevel = 0;

    /// Whether each block of a row of data is first rounded to the nearest multiples of a 127th of
    /// its largest magnitude. Level 4 allows that, and this is where ONNX Runtime always does it.
    bool roundsData(DataType zeroPoints) const {
        return accuracyLevel == 4 && bits >= 4 && blockSize <= 256 && !isFloat(zeroPoints);
    }

    Index blocks() const { return ceilDivide(depth, blockSize); }
    Index codeBytesPerColumn() const { return blocks() * blockSize * bits / 8; }
    Index zeroPointBytesPerColumn() const { return ceilDivide(blocks() * bits, 8); }
    int defaultZeroPoint() const { return 1 << (bits - 1); }
    int codeAt(const std::uint8_t* packed, Index index) const {
        return (packed[index * bits / 8] >> (index * bits % 8)) & ((1 << bits) - 1);
    }

    Signature signature() const { return {"com.microsoft.MatMulNBits", 3, 6}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;
};

void registerLowBit(OperatorRegistry& registry);

} // namespace arenascope::ops
