#include "engine/graph/symbolic_number.h"

#include "engine/core/tensor.h"

#include <cmath>

namespace arenascope {
namespace {

/// Multiples of one over this are kept as ratios.
constexpr Index kFinestFraction = 1024;

/// With a bit to spare, which keeps a quotient from being rounded up to a whole number. Where no
/// size is planned, one that fits is taken for granted, so that shapes can be read and compared.
bool fitsIn(DataType type, const Dim& whole) {
    const Index most = type == DataType::Float32 ? Index{1} << 23 : Index{1} << 52;
    const auto [low, high] = whole.bounds();
    return !isFloat(type) || (low >= -most && high <= most) || whole.dependsOnAnySize();
}

bool roundsToWhole(FloatFormula::Op op) {
    return op >= FloatFormula::Op::Floor && op <= FloatFormula::Op::Round;
}

FloatFormula storedAs(DataType type, const FloatFormula& formula) {
    return type == DataType::Float32 ? formula.then(FloatFormula::Op::ToFloat32) : formula;
}

} // namespace

SymbolicNumber SymbolicNumber::ofFloat(double value) {
    for (Index denominator = 1; denominator <= kFinestFraction; denominator *= 2) {
        const double numerator = value * static_cast<double>(denominator);
        // 123456.7 is a multiple of 1/128 in float32 too, but only because it was rounded.
        const double largest = denominator == 1 ? 0x1p53 : 0x1p12;
        if (numerator == std::floor(numerator) && std::abs(numerator) <= largest)
            return ratio(static_cast<Index>(numerator), denominator, DataType::Float64);
    }
    return of({FloatFormula::constant(value)});
}

SymbolicNumber SymbolicNumber::of(Computed computed) {
    SymbolicNumber number;
    number.denominator_.reset();
    number.computed_ = std::make_shared<const Computed>(std::move(computed));
    return number;
}

SymbolicNumber SymbolicNumber::ratio(const Dim& numerator, const Dim& denominator, DataType type) {
    if (const Dim quotient = floorDivide(numerator, denominator);
        !quotient.valid() || quotient * denominator == numerator)
        return quotient;
    const FloatFormula formula = FloatFormula::operand().then(Op::Divide, FloatFormula::operand());
    SymbolicNumber number = of({storedAs(type, formula), {numerator, denominator}});
    number.numerator_ = numerator;
    number.denominator_ = denominator;
    return number;
}

bool SymbolicNumber::isExact() const {
    const std::optional<Index> denominator = denominator_ ? denominator_->constant() : std::nullopt;
    return denominator && kFinestFraction % *denominator == 0;
}

SymbolicNumber::Computed SymbolicNumber::computed() const {
    return computed_ ? *computed_ : Computed{FloatFormula::operand(), {numerator_}};
}

std::optional<SymbolicNumber> SymbolicNumber::computeExactly(Op op, DataType type,
                                                             const SymbolicNumber& a,
                                                             const SymbolicNumber& b) {
    // One division's rounding cannot carry a ratio of sizes across a whole number.
    if (a.denominator_ && op == Op::Floor)
        return floorDivide(a.numerator_, *a.denominator_);
    if (a.denominator_ && op == Op::Ceil)
        return ceilDivide(a.numerator_, *a.denominator_);
    if (a.denominator_ && op == Op::Truncate)
        return truncatedDivide(a.numerator_, *a.denominator_);
    if (!a.isExact() || !b.isExact())
        return std::nullopt;

    const Index first = *a.denominator_->constant();
    const Index second = *b.denominator_->constant();
    const Index common = std::max(first, second);
    const Dim x = a.numerator_ * (common / first);
    const Dim y = b.numerator_ * (common / second);
    const auto ifItFits = [&](const Dim& numerator, const Dim& denominator) {
        return fitsIn(type, numerator) && fitsIn(type, denominator)
                   ? std::optional(ratio(numerator, denominator, type))
                   : std::nullopt;
    };
    switch (op) {
    case Op::Add: return ifItFits(x + y, common);
    case Op::Subtract: return ifItFits(x - y, common);
    case Op::Multiply: return ifItFits(a.numerator_ * b.numerator_, first * second);
    case Op::Min: return ratio(min(x, y), common, type);
    case Op::Max: return ratio(max(x, y), common, type);
    case Op::Divide:
        if (y.bounds().high < 0)
            return ifItFits(x * -1, y * -1);
        if (y.bounds().low > 0 || floorDivide(x, y) * y == x)
            return ifItFits(x, y);
        return std::nullopt;
    case Op::Round: return first == 1 ? std::optional(a) : std::nullopt;
    case Op::ToFloat32: return fitsIn(DataType::Float32, x) ? std::optional(a) : std::nullopt;
    default: return std::nullopt;
    }
}

SymbolicNumber SymbolicNumber::compute(Op op, DataType type, const SymbolicNumber& a,
                                       const SymbolicNumber& b) {
    if (!a.valid() || !b.valid())
        return a.valid() ? b : a;
    if (std::optional<SymbolicNumber> exact = computeExactly(op, type, a, b))
        return std::move(*exact);

    Computed result = a.computed();
    const Computed right = op <= Op::Max ? b.computed() : Computed();
    result.formula = result.formula.then(op, right.formula);
    std::ranges::copy(right.operands, std::back_inserter(result.operands));
    if (roundsToWhole(op))
        return Dim(result.formula, std::move(result.operands));
    result.formula = storedAs(type, result.formula);
    return of(std::move(result));
}

bool SymbolicNumber::valid() const {
    if (!computed_)
        return numerator_.valid();
    return computed_->formula.steps() <= FloatFormula::kMostSteps &&
           (!isConstant() || std::isfinite(evaluate({})));
}

bool SymbolicNumber::isConstant() const {
    return computed_ ? std::ranges::all_of(computed_->operands, &Dim::isConstant)
                     : numerator_.isConstant();
}

bool SymbolicNumber::dependsOn(int symbolId) const {
    return std::ranges::any_of(computed().operands,
                               [&](const Dim& operand) { return operand.dependsOn(symbolId); });
}

std::optional<Dim> SymbolicNumber::whole() const {
    return computed_ ? std::nullopt : std::optional(numerator_);
}

double SymbolicNumber::evaluate(std::span<const Index> symbols) const noexcept {
    if (!computed_)
        return static_cast<double>(numerator_.evaluate(symbols));
    std::array<FloatFormula::Range, FloatFormula::kMostSteps / 2> operands;
    for (std::size_t i = 0; i < computed_->operands.size(); ++i)
        operands[i].low = operands[i].high =
            static_cast<double>(computed_->operands[i].evaluate(symbols));
    return computed_->formula.evaluate(operands).low;
}

std::optional<std::vector<Dim>> wholeNumbers(const std::optional<SymbolicNumbers>& numbers) {
    if (!numbers)
        return std::nullopt;
    std::vector<Dim> dims;
    for (const SymbolicNumber& number : *numbers) {
        const std::optional<Dim> whole = number.whole();
        if (!whole)
            return std::nullopt;
        dims.push_back(*whole);
    }
    return dims;
}

void evaluateInto(const SymbolicNumbers& numbers, std::span<const Index> symbols,
                  const TensorView& tensor) noexcept {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const TensorView element{tensor.raw() + i * byteSize(tensor.type), tensor.type, {}};
        if (const std::optional<Dim> dim = numbers[i].whole()) {
            Index whole = dim->evaluate(symbols); // A double would round INT64_MAX.
            convertElements({&whole, DataType::Int64, {}}, element);
        } else {
            double real = numbers[i].evaluate(symbols);
            convertElements({&real, DataType::Float64, {}}, element);
        }
    }
}

} // namespace arenascope
