#include "engine/graph/ops/unary.h"

#include "engine/graph/ops/shape_arithmetic.h"

namespace arenascope::ops {
namespace {

struct UnaryParameter {
    std::string_view name;
    float byDefault = 0;
};

struct UnaryEntry {
    std::string_view name;
    UnaryParameter alpha;
    UnaryParameter beta;
};

/// In the order of Unary::Kind.
constexpr auto kUnaryEntries = std::to_array<UnaryEntry>({
    {"Abs"},
    {"Acos"},
    {"Acosh"},
    {"Asin"},
    {"Asinh"},
    {"Atan"},
    {"Atanh"},
    {"BitwiseNot"},
    {"Ceil"},
    {"Celu", {"alpha", 1}},
    {"Cos"},
    {"Cosh"},
    {"Elu", {"alpha", 1}},
    {"Erf"},
    {"Exp"},
    {"Expm1"},
    {"Floor"},
    {"Gelu"},
    {"HardSigmoid", {"alpha", 0.2F}, {"beta", 0.5F}},
    {"HardSwish"},
    {"LeakyRelu", {"alpha", 0.01F}},
    {"Log"},
    {"Log1p"},
    {"Mish"},
    {"Neg"},
    {"Not"},
    {"Reciprocal"},
    {"Relu"},
    {"Round"},
    {"Selu", {"alpha", 1.67326319F}, {"gamma", 1.05070102F}},
    {"Shrink", {"bias", 0}, {"lambd", 0.5F}},
    {"Sigmoid"},
    {"Sign"},
    {"Sin"},
    {"Sinh"},
    {"Softplus"},
    {"Softsign"},
    {"Sqrt"},
    {"Swish", {"alpha", 1}},
    {"Tan"},
    {"Tanh"},
    {"ThresholdedRelu", {"alpha", 1}},
});
static_assert(kUnaryEntries.size() == static_cast<std::size_t>(Unary::Kind::ThresholdedRelu) + 1);

const UnaryEntry& entryOf(Unary::Kind kind) {
    return kUnaryEntries[static_cast<std::size_t>(kind)];
}

} // namespace

Unary::Unary(Kind function)
    : kind(function), alpha(entryOf(kind).alpha.byDefault), beta(entryOf(kind).beta.byDefault) {}

Signature Unary::signature() const {
    return {entryOf(kind).name};
}

void Unary::describe(AttributeBinder& field) {
    const UnaryEntry& entry = entryOf(kind);
    if (!entry.alpha.name.empty())
        field(entry.alpha.name, alpha);
    if (!entry.beta.name.empty())
        field(entry.beta.name, beta);
    if (kind == Kind::Gelu)
        field("approximate", approximate, {"none", "tanh"});
}

Result<Types> Unary::infer(Inference& in) const {
    followArithmetic(*this, in);
    return Types{in[0]};
}

Result<Types> Clip::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    for (const int bound : {1, 2})
        if (in.has(bound))
            TRY(in.require(in[bound].elements(), Relation::Equal, 1,
                           "a bound has {} elements, but must have {}"));
    followArithmetic(*this, in);
    return Types{in[0]};
}

void Cast::describe(AttributeBinder& field) {
    field.require("to");
    field("to", to);
    // Each is written only where it has an effect, since older opsets lack them.
    if (isNarrow(to))
        field("saturate", narrowing.saturate);
    else
        field.ignore("saturate");
    if (to == DataType::Float8E8M0)
        field("round_mode", narrowing.exponentRounding, {"up", "down", "nearest"});
    else
        field.ignore("round_mode");
}

Result<Types> Cast::infer(Inference& in) const {
    followArithmetic(*this, in);
    return Types{{to, in[0].shape, in[0].layout}};
}

void registerUnary(OperatorRegistry& registry) {
    for (std::size_t kind = 0; kind < kUnaryEntries.size(); ++kind)
        registry.add(Unary(static_cast<Unary::Kind>(kind)));
    registry.add(Clip{});
    registry.add(Cast{});
}

} // namespace arenascope::ops
