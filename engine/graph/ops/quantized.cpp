#include "engine/graph/ops/quantized.h"

namespace arenascope::ops {

Result<Types> QuantizedProduct::infer(Inference& in) const {
    if (conv) {
        const TensorType sums = TRY(conv->convolve(in, in[QuantizedData], in[QuantizedFilters]));
        return Types{ImageShape(sums).asType(epilogue.type(), outputLayout)};
    }
    TensorType output{epilogue.type(), in[QuantizedData].shape};
    output.shape.back() = in[QuantizedFilters].shape[transposedWeights ? 0 : 1];
    return Types{output};
}

Result<Types> Rescale::infer(Inference& in) const {
    return Types{{epilogue.type(), in[QuantizedData].shape, in[QuantizedData].layout}};
}

Result<Types> QuantizedAverage::infer(Inference& in) const {
    Types types = TRY(pool ? pool->infer(in) : GlobalPool{}.infer(in));
    types.front().dtype = to.type;
    return types;
}

Result<Types> Lookup::infer(Inference& in) const {
    TensorType output = in[0];
    output.dtype = tables.front().type;
    for (int part = 1; part < in.inputCount(); ++part)
        output.shape.back() = output.shape.back() + in[part].shape.back();
    return Types{output};
}

} // namespace arenascope::ops
