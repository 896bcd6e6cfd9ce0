#pragma once

#include "engine/graph/ops/convolution.h"

// Operators that only passes make. No file can name them. All work on float32.

namespace arenascope::ops {

/// An element-wise function that a kernel can apply as it writes its result.
struct Activation {
    enum class Kind {
        None,
        Clamp,     ///< From alpha to beta.
        LeakyRelu, ///< With slope alpha.
        PRelu,     ///< With a slope for each channel.
        Sigmoid,
        Silu,
        HardSigmoid, ///< Of alpha·x + beta.
        HardSwish,
        Tanh,
        Gelu,
    };

    Kind kind = Kind::None;
    float alpha = 0;
    float beta = 0;
};

/// The inputs of FusedConv and FusedMatMul, which give activation(data ∘ weights + bias +
/// residual). Weights, bias and PRelu's slopes are constant. The residual has the output's type.
enum FusedInput { FusedData, FusedWeights, FusedBias, FusedResidual, FusedSlopes, kFusedInputs };

/// In two dimensions. The data may have either layout.
struct FusedConv {
    Conv conv;
    Activation activation;
    Layout outputLayout = Layout::AsWritten;

    Signature signature() const { return {"FusedConv", 2, kFusedInputs}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const { return conv.macs(in, out); }
};

/// The data's last axis times a matrix.
struct FusedMatMul {
    bool transposedWeights = false; ///< They are stored as columns × depth.
    Activation activation;

    Signature signature() const { return {"FusedMatMul", 2, kFusedInputs}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;
};

/// activation(data·scale + shift). Inputs: the data, then optional constants with one element for
/// each channel: scale, shift and PRelu's slopes. The channels are axis 1 as written.
struct Activate {
    enum Input { Data, Scale, Shift, Slopes };

    Activation activation;

    Signature signature() const { return {"Activate", 1, 4}; }
    Result<Types> infer(Inference& in) const { return Types{in[Data]}; }
};

} // namespace arenascope::ops
