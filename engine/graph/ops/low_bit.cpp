#include "engine/graph/ops/low_bit.h"

#include <bit>

namespace arenascope::ops {

void MatMulNBits::describe(AttributeBinder& field) {
    for (const std::string_view name : {"K", "N", "block_size"})
        field.require(name);
    field("K", depth);
    field("N", columns);
    field("bits", bits);
    field("block_size", blockSize);
    field("accuracy_level", accuracyLevel);
}

Result<Types> MatMulNBits::infer(Inference& in) const {
    if (bits != 2 && bits != 4 && bits != 8)
        return unsupported("codes of {} bits are not supported", bits);
    if (in.has(GroupIndices))
        return unsupported("the input {} is not supported", "g_idx");
    if (blockSize < 16 || blockSize > INT32_MAX ||
        !std::has_single_bit(static_cast<std::uint64_t>(blockSize)))
        return invalid("a block of {} codes is not a power of two from 16 up", blockSize);
    if (std::min(depth, columns) < 1 || std::max(depth, columns) > INT32_MAX)
        return invalid("a matrix of codes cannot have {} rows and {} columns", depth, columns);
    if (in[Codes].elements() == 0)
        return unsupported("MatMulNBits with empty weights is not supported");
    if (in[Codes].dtype != DataType::UInt8)
        return invalid("packed codes must be uint8, not {}", in[Codes].dtype);
    TRY(in.requireSameType({Data, Scales, Bias}));
    TRY(in.requireRank(Data, 1));
    TRY(in.require(in[Data].shape.back(), Relation::Equal, depth,
                   "the left matrix has {} columns, but the right one has {} rows"));

    // Exporters differ in how many axes they give these.
    TRY(in.require(in[Codes].elements(), Relation::Equal, columns * codeBytesPerColumn(),
                   "the codes take {} bytes, but must take {}"));
    TRY(in.require(in[Scales].elements(), Relation::Equal, columns * blocks(),
                   "there are {} scales for {} blocks"));
    if (in.has(ZeroPoints)) {
        const bool packed = in[ZeroPoints].dtype == DataType::UInt8;
        if (!packed)
            TRY(in.requireSameType({Data, ZeroPoints}));
        TRY(in.require(in[ZeroPoints].elements(), Relation::Equal,
                       columns * (packed ? zeroPointBytesPerColumn() : blocks()),
                       "the zero points have {} elements, but must have {}"));
    }
    TRY(in.requireShape(Bias, {columns}));

    TensorType product = in[Data];
    product.shape.back() = columns;
    return Types{product};
}

Dim MatMulNBits::macs(const Types&, const Types& out) const {
    return out[0].elements() * depth;
}

void registerLowBit(OperatorRegistry& registry) {
    registry.add(MatMulNBits{});
}

} // namespace arenascope::ops
