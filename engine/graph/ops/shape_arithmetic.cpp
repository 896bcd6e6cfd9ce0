#include "engine/graph/ops/shape_arithmetic.h"

namespace arenascope::ops {
namespace {

using MaybeNumber = std::optional<SymbolicNumber>;
using NumberOp = SymbolicNumber::Op;

/// `rule` gets one element of each input, with 0 for an input that was left out. An input is
/// followed if it has the output's elements, or only one.
template <class Rule>
void followEach(Inference& in, const SymbolicShape& shape, const Rule& rule) {
    const std::optional<Index> count =
        in.followsShapes() ? product(shape).constant() : std::nullopt;
    if (!count || *count > kMostFollowedElements)
        return;
    std::vector<SymbolicNumbers> byElement(*count);
    for (int input = 0; input < in.inputCount(); ++input) {
        const auto contents = in.has(input) ? in.contents(input) : SymbolicNumbers(1);
        if (!contents || (contents->size() != 1 && std::ssize(*contents) != *count))
            return;
        for (Index i = 0; i < *count; ++i)
            byElement[i].push_back((*contents)[contents->size() == 1 ? 0 : i]);
    }
    SymbolicNumbers results;
    for (const SymbolicNumbers& operands : byElement) {
        const MaybeNumber result = rule(operands);
        if (!result)
            return;
        results.push_back(*result);
    }
    in.setContents(std::move(results));
}

/// 1 where `dim` is at least 0, and else 0.
Dim isAtLeastZero(const Dim& dim) {
    return min(max(dim + 1, 0), 1);
}

MaybeNumber followComparison(Binary::Kind kind, DataType type, const SymbolicNumber& a,
                             const SymbolicNumber& b) {
    using enum Binary::Kind;
    const auto atLeast = [&](const SymbolicNumber& x, const SymbolicNumber& y) {
        const SymbolicNumber gap = SymbolicNumber::compute(NumberOp::Subtract, type, x, y);
        return SymbolicNumber::compute(NumberOp::Floor, type, gap).whole();
    };
    const std::optional<Dim> above = atLeast(a, b);
    const std::optional<Dim> below = atLeast(b, a);
    if (!above || !below)
        return std::nullopt;
    Dim notLess = isAtLeastZero(*above);
    Dim notGreater = isAtLeastZero(*below);
    switch (kind) {
    case Equal: return min(notLess, notGreater);
    case Greater: return 1 - notGreater;
    case GreaterOrEqual: return notLess;
    case Less: return 1 - notLess;
    default: return notGreater;
    }
}

MaybeNumber followWholeNumbers(const Binary& op, const Dim& a, const Dim& b) {
    using enum Binary::Kind;
    switch (op.kind) {
    case Div: return truncatedDivide(a, b);
    case Mod:
        if (!op.fmod || (a.bounds().low >= 0 && b.bounds().low >= 0))
            return modulo(a, b);
        return b.bounds().low > 0 ? MaybeNumber(a - truncatedDivide(a, b) * b) : std::nullopt;
    case And: return min(a, b);
    case Or: return max(a, b);
    case Xor: return max(a, b) - min(a, b);
    default: return std::nullopt;
    }
}

MaybeNumber followPower(DataType type, const SymbolicNumber& base, const SymbolicNumber& exponent) {
    const double power = exponent.isConstant() ? exponent.evaluate({}) : 0;
    if (power == 2)
        return SymbolicNumber::compute(NumberOp::Multiply, type, base, base);
    if (power == 0.5 && isFloat(type))
        return SymbolicNumber::compute(NumberOp::Sqrt, type, base);
    return std::nullopt;
}

MaybeNumber followBinary(const Binary& op, DataType type, const SymbolicNumber& a,
                         const SymbolicNumber& b) {
    using Kind = Binary::Kind;
    static const std::map<Kind, NumberOp> alike{{Kind::Add, NumberOp::Add},
                                                {Kind::Sub, NumberOp::Subtract},
                                                {Kind::Mul, NumberOp::Multiply},
                                                {Kind::Min, NumberOp::Min},
                                                {Kind::Max, NumberOp::Max}};
    if (alike.contains(op.kind))
        return SymbolicNumber::compute(alike.at(op.kind), type, a, b);
    if (op.kind == Kind::Div && isFloat(type))
        return SymbolicNumber::compute(NumberOp::Divide, type, a, b);
    if (op.kind == Kind::Pow)
        return followPower(type, a, b);
    if (op.compares())
        return followComparison(op.kind, type, a, b);
    return a.whole() && b.whole() ? followWholeNumbers(op, *a.whole(), *b.whole()) : std::nullopt;
}

MaybeNumber followUnary(Unary::Kind kind, DataType type, const SymbolicNumber& x) {
    using enum Unary::Kind;
    const auto negated = [&] { return SymbolicNumber::compute(NumberOp::Subtract, type, {}, x); };
    switch (kind) {
    case Floor: return SymbolicNumber::compute(NumberOp::Floor, type, x);
    case Ceil: return SymbolicNumber::compute(NumberOp::Ceil, type, x);
    case Round: return SymbolicNumber::compute(NumberOp::Round, type, x);
    case Sqrt: return SymbolicNumber::compute(NumberOp::Sqrt, type, x);
    case Reciprocal: return SymbolicNumber::compute(NumberOp::Divide, type, Dim(1), x);
    case Not: return SymbolicNumber::compute(NumberOp::Subtract, type, Dim(1), x);
    case Relu: return SymbolicNumber::compute(NumberOp::Max, type, x, {});
    case Abs: return SymbolicNumber::compute(NumberOp::Max, type, x, negated());
    case Neg: return negated();
    case Sign: return x.whole() ? MaybeNumber(min(max(*x.whole(), -1), 1)) : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

void followArithmetic(const Binary& op, Inference& in, const SymbolicShape& shape) {
    followEach(in, shape,
               [&](const SymbolicNumbers& x) { return followBinary(op, in[0].dtype, x[0], x[1]); });
}

void followArithmetic(const Where& /*op*/, Inference& in, const SymbolicShape& shape) {
    followEach(in, shape, [](const SymbolicNumbers& x) -> MaybeNumber {
        const Dim holds = *x[0].whole();
        if (holds.isConstant())
            return x[holds == 0 ? 2 : 1];
        if (!x[1].whole() || !x[2].whole())
            return std::nullopt;
        return choose(holds - 1, *x[1].whole(), *x[2].whole());
    });
}

void followArithmetic(const Unary& op, Inference& in) {
    followEach(in, in[0].shape,
               [&](const SymbolicNumbers& x) { return followUnary(op.kind, in[0].dtype, x[0]); });
}

void followArithmetic(const Clip& /*op*/, Inference& in) {
    followEach(in, in[0].shape, [&](const SymbolicNumbers& x) {
        SymbolicNumber clipped = x[0];
        if (in.has(1))
            clipped = SymbolicNumber::compute(NumberOp::Max, in[0].dtype, clipped, x[1]);
        if (in.has(2))
            clipped = SymbolicNumber::compute(NumberOp::Min, in[0].dtype, clipped, x[2]);
        return clipped;
    });
}

void followArithmetic(const Cast& op, Inference& in) {
    followEach(in, in[0].shape, [&](const SymbolicNumbers& x) -> MaybeNumber {
        if (op.to == DataType::Bool && x[0].whole())
            return min(max(*x[0].whole(), *x[0].whole() * -1), 1);
        if (byteSize(op.to) < 4) // Narrower types would wrap or round a size.
            return std::nullopt;
        if (op.to == DataType::Float64)
            return x[0];
        return SymbolicNumber::compute(isFloat(op.to) ? NumberOp::ToFloat32 : NumberOp::Truncate,
                                       DataType::Float64, x[0]);
    });
}

} // namespace arenascope::ops
