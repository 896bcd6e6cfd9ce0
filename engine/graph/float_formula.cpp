#include "engine/graph/float_formula.h"

#include "engine/core/message.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace arenascope {
namespace {

using FloatOp = FloatFormula::Op;

bool takesTwo(FloatOp op) {
    return op >= FloatOp::Add && op <= FloatOp::Max;
}

/// A float64 result that is then rounded to float32 is the float32 result, for each of these.
double computeStep(FloatOp op, double a, double b) {
    switch (op) {
    case FloatOp::Add: return a + b;
    case FloatOp::Subtract: return a - b;
    case FloatOp::Multiply: return a * b;
    case FloatOp::Divide: return a / b;
    case FloatOp::Min: return std::min(a, b);
    case FloatOp::Max: return std::max(a, b);
    case FloatOp::Sqrt: return std::sqrt(a);
    case FloatOp::Floor: return std::floor(a);
    case FloatOp::Ceil: return std::ceil(a);
    case FloatOp::Truncate: return std::trunc(a);
    case FloatOp::Round: return std::nearbyint(a);
    default: return static_cast<float>(a);
    }
}

/// Each step is monotonic in each operand, but for a division across zero.
FloatFormula::Range rangeOfStep(FloatOp op, FloatFormula::Range a, FloatFormula::Range b) {
    const std::array corners{computeStep(op, a.low, b.low), computeStep(op, a.low, b.high),
                             computeStep(op, a.high, b.low), computeStep(op, a.high, b.high)};
    if (std::isnan(b.low) || (op == FloatOp::Divide && std::signbit(b.low) && b.high >= 0) ||
        std::ranges::any_of(corners, [](double corner) { return std::isnan(corner); }))
        return {NAN, NAN};
    const auto [low, high] = std::ranges::minmax(corners);
    return {low, high};
}

std::string stepText(FloatOp op, const std::string& a, const std::string& b) {
    constexpr std::array kNames{"+",    "-",     "*",    "÷",     "min",  "max",
                                "sqrt", "floor", "ceil", "trunc", "round"};
    if (op == FloatOp::ToFloat32)
        return a;
    const std::string name = kNames[static_cast<int>(op) - static_cast<int>(FloatOp::Add)];
    if (op <= FloatOp::Divide)
        return "(" + a + name + b + ")";
    if (takesTwo(op))
        return name + "(" + a + "," + b + ")";
    return a.starts_with('(') ? name + a : name + "(" + a + ")";
}

} // namespace

FloatFormula FloatFormula::operand() {
    FloatFormula formula;
    formula.steps_ = {{Op::Operand}};
    return formula;
}

FloatFormula FloatFormula::constant(double value) {
    FloatFormula formula;
    formula.steps_ = {{Op::Constant, std::bit_cast<std::uint64_t>(value)}};
    return formula;
}

FloatFormula FloatFormula::then(Op unary) const {
    return then(unary, {});
}

FloatFormula FloatFormula::then(Op binary, const FloatFormula& right) const {
    FloatFormula joined = *this;
    joined.steps_.insert(joined.steps_.end(), right.steps_.begin(), right.steps_.end());
    joined.steps_.push_back({binary});
    return joined;
}

FloatFormula::Range FloatFormula::evaluate(std::span<const Range> operands) const noexcept {
    std::array<Range, kMostSteps> stack;
    std::size_t depth = 0;
    auto next = operands.begin();
    for (const auto& [op, constantBits] : steps_) {
        if (op == Op::Operand) {
            stack[depth++] = *next++;
        } else if (op == Op::Constant) {
            const auto value = std::bit_cast<double>(constantBits);
            stack[depth++] = {value, value};
        } else {
            const Range right = takesTwo(op) ? stack[--depth] : Range();
            stack[depth - 1] = rangeOfStep(op, stack[depth - 1], right);
        }
    }
    return stack.front();
}

std::string FloatFormula::text(std::span<const std::string> operands) const {
    std::vector<std::string> stack;
    auto next = operands.begin();
    for (const auto& [op, constantBits] : steps_) {
        if (op == Op::Operand) {
            stack.push_back(*next++);
        } else if (op == Op::Constant) {
            stack.push_back(toText(std::bit_cast<double>(constantBits)));
        } else if (takesTwo(op)) {
            stack.end()[-2] = stepText(op, stack.end()[-2], stack.back());
            stack.pop_back();
        } else {
            stack.back() = stepText(op, stack.back(), {});
        }
    }
    return stack.front();
}

} // namespace arenascope
