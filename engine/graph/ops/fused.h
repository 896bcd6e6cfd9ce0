#pragma once

#include "engine/graph/ops/convolution.h"
#include "engine/graph/strided_view.h"

// Operators that only passes make. No file can name them. They compute in float32, but
// for a product that is `inBf16`: that rounds its data and its weights, and its data, its residual
// and its output may be stored in bfloat16.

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

/// In two dimensions, where the data may have either layout, or in three.
struct FusedConv {
    Conv conv;
    Activation activation;
    Layout outputLayout = Layout::AsWritten;
    bool isExact = false; ///< No transform, such as Winograd's, may add rounding to its sums.
    bool inBf16 = false;

    Signature signature() const { return {"FusedConv", 2, kFusedInputs}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const { return conv.macs(in, out); }
};

/// A 1×1 FusedConv of channels-last data that is never stored: activation(x·scale + shift), where x
/// is FusedData and any more parts, joined along the channels. The scale is a vector, or has four
/// axes and one pixel for each image.
struct InputFusedConv {
    enum Input { InputScale = kFusedInputs, InputShift, InputSlopes, MoreParts };
    static constexpr std::size_t kMostParts = 128;

    FusedConv fused;
    Activation inputActivation;

    Signature signature() const { return {"InputFusedConv", 2, Signature::kAny}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const { return fused.macs(in, out); }
};

/// FusedConv and Pool nodes on images of fixed sizes, each of which alone reads the one before.
/// Only the last may have a residual.
struct WindowChain {
    enum Input { Data, Residual };

    std::vector<Node> links; ///< Their operands are values of the graph that has the chain.
    TensorType output;
    Dim allMacs;

    Signature signature() const { return {"WindowChain", 1, 2}; }
    Result<Types> infer(Inference&) const { return Types{output}; }
    Dim macs(const Types&, const Types&) const { return allMacs; }
};

/// The data's last axis times a matrix.
struct FusedMatMul {
    bool transposedWeights = false; ///< They are stored as columns × depth.
    Activation activation;
    bool inBf16 = false;

    Signature signature() const { return {"FusedMatMul", 2, kFusedInputs}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;
};

/// Several reshapes, transpositions and cuts as one copy, of elements of any type.
struct Rearrange {
    StridedView view; ///< With no more digits than a tensor can have axes.
    TensorType output;

    Signature signature() const { return {"Rearrange"}; }
    Result<Types> infer(Inference&) const { return Types{output}; }
};

/// Matrices that lie anywhere within a tensor.
struct MatrixStack {
    Dim offset;
    StridedView::Axis stack; ///< From one matrix to the next.
    Dim stride;              ///< Between rows, or between columns if they are `transposed`.
    bool transposed = false;
};

/// valueScale·softmax(scoreScale·queries·keys + mask)·values, for each matrix of a stack. The keys
/// are columns. The mask is optional, and broadcasts along all axes of the scores but the last.
struct FusedAttention {
    enum Input { Queries, Keys, Values, Mask };

    MatrixStack queries;
    MatrixStack keys;
    MatrixStack values;
    MatrixStack results;
    SymbolicShape scores;
    Dim keySize;
    Dim valueSize;
    float scoreScale = 1;
    float valueScale = 1;
    bool zeroesNaNs = false; ///< Among the weights, as for a query whose keys are all masked.
    TensorType output;
    bool isTransposed = false; ///< The output's axes are in another order than the product's.

    Signature signature() const { return {"FusedAttention", 3, 4}; }
    Result<Types> infer(Inference&) const { return Types{output}; }
    Dim macs(const Types&, const Types&) const { return product(scores) * (keySize + valueSize); }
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
