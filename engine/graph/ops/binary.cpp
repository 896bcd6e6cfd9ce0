#include "engine/graph/ops/binary.h"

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

std::optional<Dim> truthOf(const Dim& a, Relation relation, const Dim& b) {
    const std::optional<bool> holds = Requirement{a, relation, b, "{} {}"}.decide();
    return holds ? std::optional(Dim(*holds)) : std::nullopt;
}

/// Null where the result is no Dim.
std::optional<Dim> applyToDims(Binary::Kind kind, DataType type, const Dim& a, const Dim& b) {
    using enum Binary::Kind;
    // Integer division truncates, which is rounding down only for these signs.
    const bool roundsDown = a.bounds().low >= 0 && b.bounds().low > 0;
    const auto quotient = [&] { return floorDivide(a, b); };
    switch (kind) {
    case Add: return a + b;
    case Sub: return a - b;
    case Mul: return a * b;
    case Min: return min(a, b);
    case Max: return max(a, b);
    case Div:
        return (roundsDown && isInteger(type)) || quotient() * b == a ? std::optional(quotient())
                                                                      : std::nullopt;
    case Mod: return roundsDown ? std::optional(a - quotient() * b) : std::nullopt;
    case Equal: return truthOf(a, Relation::Equal, b);
    case Greater: return truthOf(a, Relation::AtLeast, b + 1);
    case GreaterOrEqual: return truthOf(a, Relation::AtLeast, b);
    case Less: return truthOf(b, Relation::AtLeast, a + 1);
    case LessOrEqual: return truthOf(b, Relation::AtLeast, a);
    default: return std::nullopt;
    }
}

/// Each input's contents, stretched to `shape`. Empty unless all are known and no input needs
/// more than repeating its only element.
std::vector<std::vector<Dim>> stretchedContents(Inference& in, const SymbolicShape& shape) {
    const std::optional<Index> count = product(shape).constant();
    if (!in.followsShapes() || !count)
        return {};
    std::vector<std::vector<Dim>> operands;
    for (int input = 0; input < in.inputCount(); ++input) {
        std::optional<std::vector<Dim>> contents = in.contents(input);
        if (!contents || (contents->size() != 1 && std::ssize(*contents) != *count))
            return {};
        operands.push_back(std::move(*contents));
    }
    for (std::vector<Dim>& operand : operands)
        if (operand.size() == 1)
            operand.assign(*count, Dim(operand.front()));
    return operands;
}

void followBinary(Binary::Kind kind, Inference& in, const SymbolicShape& shape) {
    const auto operands = stretchedContents(in, shape);
    if (operands.empty())
        return;
    std::vector<Dim> results;
    for (std::size_t i = 0; i < operands[0].size(); ++i) {
        const auto result = applyToDims(kind, in[0].dtype, operands[0][i], operands[1][i]);
        if (!result)
            return;
        results.push_back(*result);
    }
    in.setContents(std::move(results));
}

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
    followBinary(kind, in, shape);
    return Types{{compares() ? DataType::Bool : in[0].dtype, shape}};
}

Result<Types> Where::infer(Inference& in) const {
    if (in[0].dtype != DataType::Bool)
        return invalid("the condition holds {}, but must hold bool", in[0].dtype);
    TRY(in.requireSameType({1, 2}));
    const SymbolicShape choices = TRY(in.broadcast(in[1].shape, in[2].shape));
    const SymbolicShape shape = TRY(in.broadcast(in[0].shape, choices));

    const auto operands = stretchedContents(in, shape);
    if (!operands.empty() && std::ranges::all_of(operands[0], &Dim::isConstant)) {
        std::vector<Dim> chosen(operands[0].size());
        for (std::size_t i = 0; i < chosen.size(); ++i)
            chosen[i] = operands[operands[0][i] == 0 ? 2 : 1][i];
        in.setContents(std::move(chosen));
    }
    return Types{{in[1].dtype, shape}};
}

void registerBinary(OperatorRegistry& registry) {
    for (std::size_t kind = 0; kind < kBinaryNames.size(); ++kind)
        registry.add(Binary{static_cast<Binary::Kind>(kind)});
    registry.add(Where{});
}

} // namespace arenascope::ops
