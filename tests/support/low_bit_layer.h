#pragma once

#include "engine/core/random.h"
#include "tests/support/model_writer.h"

namespace arenascope::test {

inline Tensor randomBytes(const Shape& shape) {
    Random random(shape.elements());
    std::vector<std::uint8_t> bytes(shape.elements());
    std::ranges::generate(bytes, [&] { return random.integer(0, UINT8_MAX); });
    return Tensor::of(std::move(bytes), shape);
}

/// Of a MatMulNBits with codes of 4 bits.
inline Attributes inBlocksOf32(Index depth, Index columns) {
    return {{"K", depth}, {"N", columns}, {"block_size", Index{32}}};
}

/// A 4-bit product, a rotation and grouped attention, on a prompt of N × tokens × 64.
inline std::shared_ptr<const Model> lowBitLayer(Index tokens) {
    ModelWriter m;
    const std::string x = m.input("x", {"N", tokens, 64});
    const std::string scales =
        m.node("Mul", {m.weight({128, 2}), m.constant(Tensor::scalar(0.05F))});
    const std::string packed =
        m.node("com.microsoft.MatMulNBits", {x, m.constant(randomBytes({128, 2, 16})), scales},
               inBlocksOf32(64, 128));
    const std::string rotated =
        m.node("com.microsoft.RotaryEmbedding",
               {packed, m.integers({1}), m.weight({9, 8}), m.weight({9, 8})});
    const auto length = static_cast<std::int32_t>(tokens);
    const std::string last = m.node("Expand", {m.constant(Tensor::scalar(length - 1)),
                                               m.node("Shape", {x}, {{"end", Index{1}}})});
    return m.finish({m.node("com.microsoft.GroupQueryAttention",
                            {rotated, "", "", "", "", last, m.constant(Tensor::scalar(length))},
                            {{"num_heads", Index{4}}, {"kv_num_heads", Index{2}}})});
}

} // namespace arenascope::test
