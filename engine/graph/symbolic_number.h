#pragma once

#include "engine/core/data_type.h"
#include "engine/graph/dim.h"
#include "engine/graph/float_formula.h"

namespace arenascope {

/// An element of a small tensor that is computed from shapes: a whole number, or a float on its way
/// to one, as in floor(height × 0.7).
class SymbolicNumber {
public:
    using Op = FloatFormula::Op;

    SymbolicNumber(Dim whole = 0) : numerator_(std::move(whole)) {}
    static SymbolicNumber ofFloat(double value);

    /// As a tensor of `type` would compute it. Each rounding gives a whole number.
    static SymbolicNumber compute(Op op, DataType type, const SymbolicNumber& a,
                                  const SymbolicNumber& b = {});

    /// False once it is not finite, or has grown past any use.
    bool valid() const;
    bool isConstant() const;
    bool dependsOn(int symbolId) const;
    /// Null unless it is known to be a whole number.
    std::optional<Dim> whole() const;
    double evaluate(std::span<const Index> symbols) const noexcept;

private:
    struct Computed {
        FloatFormula formula;
        std::vector<Dim> operands;
    };

    static SymbolicNumber of(Computed computed);
    static SymbolicNumber ratio(const Dim& numerator, const Dim& denominator, DataType type);
    static std::optional<SymbolicNumber>
    computeExactly(Op op, DataType type, const SymbolicNumber& a, const SymbolicNumber& b);
    /// Whether it is its ratio with no rounding, as halves and quarters are.
    bool isExact() const;
    Computed computed() const;

    // A ratio, where it is one, rounds to a Dim that equals those of other routes to that size.
    Dim numerator_;
    std::optional<Dim> denominator_ = 1;       ///< Positive. Null if it is no ratio.
    std::shared_ptr<const Computed> computed_; ///< Null for a whole number.
};

using SymbolicNumbers = std::vector<SymbolicNumber>;

/// Null unless each is known to be whole.
std::optional<std::vector<Dim>> wholeNumbers(const std::optional<SymbolicNumbers>& numbers);

struct TensorView;
/// Fills a tensor that has as many elements.
void evaluateInto(const SymbolicNumbers& numbers, std::span<const Index> symbols,
                  const TensorView& tensor) noexcept;

} // namespace arenascope
