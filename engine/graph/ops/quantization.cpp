#include "engine/graph/ops/quantization.h"

namespace arenascope::ops {

void Granularity::describe(AttributeBinder& field) {
    field("axis", axis);
    field("block_size", blockSize);
}

Status Granularity::check(Inference& in) const {
    if (blockSize < 0)
        return invalid("the block size cannot be {}", blockSize);
    if (in.has(2))
        TRY(in.require(in[2].elements(), Relation::Equal, in[1].elements(),
                       "there are {} zero points, but {} scales"));
    if (in[1].elements() == 1)
        return {};
    const int along = TRY(checkedAxis(axis, in[0].rank()));
    SymbolicShape blocks = in[0].shape;
    if (blockSize == 0)
        return in.requireShape(1, {blocks[along]});
    blocks[along] = ceilDivide(blocks[along], blockSize);
    return in.requireShape(1, blocks);
}

void QuantizeLinear::describe(AttributeBinder& field) {
    granularity.describe(field);
    field("output_dtype", outputType);
    field("precision", precision);
    field("saturate", saturate);
}

Result<Types> QuantizeLinear::infer(Inference& in) const {
    TRY(granularity.check(in));
    const DataType type = outputType != DataType::Undefined ? outputType
                          : in.has(2)                       ? in[2].dtype
                                                            : DataType::UInt8;
    if (in.has(2) && in[2].dtype != type)
        return invalid("the zero point is {}, but the output is {}", in[2].dtype, type);
    return Types{{type, in[0].shape}};
}

Result<Types> DequantizeLinear::infer(Inference& in) const {
    TRY(in.requireSameType({0, 2}));
    TRY(granularity.check(in));
    return Types{{in[1].dtype, in[0].shape}};
}

void registerQuantization(OperatorRegistry& registry) {
    registry.add(QuantizeLinear{});
    registry.add(DequantizeLinear{});
}

} // namespace arenascope::ops
