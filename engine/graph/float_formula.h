#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace arenascope {

/// Arithmetic that rounds as a model's own would: 10 × 0.7 is 7 in float32, and just under 7 in
/// float64. Its operands are given in the order in which they were joined into it.
class FloatFormula {
public:
    // clang-format off
    enum class Op {
        Operand, Constant,
        Add, Subtract, Multiply, Divide, Min, Max,
        Sqrt, Floor, Ceil, Truncate, Round, ToFloat32,
    };
    // clang-format on
    /// Both ends are NaN if a value between them may be.
    struct Range {
        double low = 0;
        double high = 0;
    };

    static constexpr std::size_t kMostSteps = 64;

    static FloatFormula operand();
    static FloatFormula constant(double value);
    FloatFormula then(Op unary) const;
    FloatFormula then(Op binary, const FloatFormula& right) const;

    std::size_t steps() const { return steps_.size(); }
    /// Holds every result for operands within these ranges, and is exact for single values.
    /// There may be no more than `kMostSteps`.
    Range evaluate(std::span<const Range> operands) const noexcept;
    std::string text(std::span<const std::string> operands) const;

    friend auto operator<=>(const FloatFormula&, const FloatFormula&) = default;

private:
    struct Step {
        Op op = Op::Operand;
        std::uint64_t constantBits = 0;
        friend auto operator<=>(const Step&, const Step&) = default;
    };

    std::vector<Step> steps_; ///< In postfix order.
};

} // namespace arenascope
