#include "engine/graph/ops/binary.h"

#include "engine/graph/ops/shape_arithmetic.h"

namespace arenascope::ops {
namespace {

/// In the order of Binary::Kind.
constexpr auto kBinaryNames = std::to_array<std::string_view>({"Add",
                                                               "Sub",
                                                               "Mul",
                                                               "Div",
                                                               "Pow",
                                                               "Mod",
                                                               "Min",
                                                               "Max",
                                                               "PRelu",
                                                               "BitShift",
                                                               "BitwiseAnd",
                                                               "BitwiseOr",
                                                               "BitwiseXor",
                                                               "And",
                                                               "Or",
                                                               "Xor",
                                                               "Equal",
                                                               "Greater",
                                                               "GreaterOrEqual",
                                                               "Less",
                                                               "LessOrEqual"});
static_assert(kBinaryNames.size() == static_cast<std::size_t>(Binary::Kind::LessOrEqual) + 1);

} // namespace

Signature Binary::signature() const {
    return {kBinaryNames[static_cast<std::size_t>(kind)], 2, 2};
}

void Binary::describe(AttributeBinder& field) {
    if (kind == Kind::Mod)
        field("fmod", fmod);
    if (kind == Kind::BitShift) {
        field.require("direction");
        field("direction", direction, {"LEFT", "RIGHT"});
    }
}

Result<Types> Binary::infer(Inference& in) const {
    if (kind != Kind::Pow)
        TRY(in.requireSameType({0, 1}));
    const SymbolicShape shape = TRY(in.broadcast(in[0].shape, in[1].shape));
    followArithmetic(*this, in, shape);
    return Types{{compares() ? DataType::Bool : in[0].dtype, shape}};
}

Result<Types> Where::infer(Inference& in) const {
    if (in[0].dtype != DataType::Bool)
        return invalid("the condition holds {}, but must hold bool", in[0].dtype);
    TRY(in.requireSameType({1, 2}));
    const SymbolicShape choices = TRY(in.broadcast(in[1].shape, in[2].shape));
    const SymbolicShape shape = TRY(in.broadcast(in[0].shape, choices));
    followArithmetic(*this, in, shape);
    return Types{{in[1].dtype, shape}};
}

void registerBinary(OperatorRegistry& registry) {
    for (std::size_t kind = 0; kind < kBinaryNames.size(); ++kind)
        registry.add(Binary{static_cast<Binary::Kind>(kind)});
    registry.add(Where{});
}

} // namespace arenascope::ops
