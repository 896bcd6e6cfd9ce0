#include "engine/graph/ops/fused.h"

namespace arenascope::ops {

Result<Types> FusedConv::infer(Inference& in) const {
    const TensorType output = TRY(conv.convolve(in, in[FusedData], in[FusedWeights]));
    return Types{ImageShape(output).asType(output.dtype, outputLayout)};
}

Result<Types> InputFusedConv::infer(Inference& in) const {
    TensorType output = in[FusedData];
    output.shape.back() = in[FusedWeights].shape[0];
    return Types{output};
}

Result<Types> FusedMatMul::infer(Inference& in) const {
    TensorType output = in[FusedData];
    output.shape.back() = in[FusedWeights].shape[transposedWeights ? 0 : 1];
    return Types{output};
}

Dim FusedMatMul::macs(const Types& in, const Types& out) const {
    return out[0].elements() * in[FusedData].shape.back();
}

} // namespace arenascope::ops
