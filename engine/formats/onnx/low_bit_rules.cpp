#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/low_bit.h"
#include "engine/graph/ops/quantization.h"

namespace arenascope::onnx {
namespace {

Outputs lowerMatMulNBits(Call& call) {
    call.refuseUnless("weight_prepacked", Index{0});
    return call.emit(ops::MatMulNBits{});
}

/// Gives each code of the last axis a byte of its own. They fill a byte from its lowest bits.
Expression unpackCodes(const Expression& bytes, Index bits) {
    if (!bytes.isPresent() || bits == 8)
        return bytes;
    std::vector<Expression> fields;
    for (Index shift = 0; shift < 8; shift += bits)
        fields.push_back(bytes / (Index{1} << shift));
    std::vector<Index> shape(bytes.rank(), 0);
    shape.back() = bytes.fixedDim(-1) * std::ssize(fields);
    return (stack(fields, bytes.rank()) % (Index{1} << bits)).reshape(shape);
}

/// Only what is gathered is dequantised, so a table of embeddings stays packed.
Outputs lowerGatherBlockQuantized(Call& call) {
    TRY(call.requireInputs(3, 4));
    const Expression table = call.input(0);
    const int gathered = table.axis(call.take<Index>("gather_axis", 0));
    const int blocked = table.axis(call.take<Index>("quantize_axis", 1));
    const auto blockSize = call.take<Index>("block_size", 128);
    const auto named = call.take<Index>("bits", 4);
    const bool isPacked = table.dtype() == DataType::UInt8;
    const Index bits = isPacked ? named : 8;
    if (!isPacked && table.dtype() != DataType::Int4 && table.dtype() != DataType::UInt4)
        return unsupported("{} of {} is not supported", call.op, table.dtype());
    if (bits != 2 && bits != 4 && bits != 8)
        return unsupported("codes of {} bits are not supported", bits);
    if (gathered == blocked || (bits < 8 && blocked != table.rank() - 1))
        return unsupported("{} with a quantize_axis of {} is not supported", call.op, blocked);

    const Index count = table.fixedDim(gathered);
    const Expression wanted = call.input(1).cast(DataType::Int64);
    const Expression indices = wanted.clip(-count, count - 1);
    const Expression scales = call.input(2).gather(gathered, indices);
    Expression zeroPoints;
    if (call.hasInput(3))
        zeroPoints = unpackCodes(call.input(3).gather(gathered, indices), bits)
                         .slice(-1, 0, scales.extent(-1));
    else if (isPacked)
        zeroPoints = table.constant(Index{1} << (bits - 1)).expandLike(scales);
    const Index axis = blocked < gathered ? blocked : blocked + indices.rank() - 1;
    const Expression rows =
        unpackCodes(table.gather(gathered, indices), bits)
            .apply(ops::DequantizeLinear{{axis, blockSize}}, {scales, zeroPoints});

    // An index outside the table gives zeros.
    const Expression isInside = wanted.equals(indices);
    const std::vector<Index> inner = rows.axesFrom(gathered + indices.rank());
    std::vector<Index> added(inner.size());
    std::ranges::transform(inner, added.begin(), [&](Index each) { return each - gathered; });
    return call.finish({where(isInside.unsqueeze(added), rows, 0.0)});
}

} // namespace

void addLowBitRules(Rules& rules) {
    rules["com.microsoft.GatherBlockQuantized"] = lowerGatherBlockQuantized;
    rules["com.microsoft.MatMulNBits"] = lowerMatMulNBits;
}

} // namespace arenascope::onnx
