#include "engine/graph/ops/unary.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/reshaping.h"

#include <numbers>

namespace arenascope::cpu {
namespace {

using ops::Unary;

template <class T>
using UnaryFunction = T (*)(T x, const Unary& op);

template <class T>
T gelu(T x, const Unary& op) {
    if (op.approximate == Unary::Approximation::None)
        return x / 2 * (1 + std::erf(x / std::numbers::sqrt2_v<T>));
    const T scale = std::numbers::sqrt2_v<T> * std::numbers::inv_sqrtpi_v<T>;
    return x / 2 * (1 + std::tanh(scale * (x + T(0.044715) * x * x * x)));
}

// clang-format off
template <std::floating_point T>
UnaryFunction<T> realFunction(Unary::Kind kind) {
    using enum Unary::Kind;
    using Op = const Unary&;
    switch (kind) {
    case Acos: return [](T x, Op) { return std::acos(x); };
    case Acosh: return [](T x, Op) { return std::acosh(x); };
    case Asin: return [](T x, Op) { return std::asin(x); };
    case Asinh: return [](T x, Op) { return std::asinh(x); };
    case Atan: return [](T x, Op) { return std::atan(x); };
    case Atanh: return [](T x, Op) { return std::atanh(x); };
    case Ceil: return [](T x, Op) { return std::ceil(x); };
    case Celu: return [](T x, Op op) { return x > 0 ? x : op.alpha * std::expm1(x / op.alpha); };
    case Cos: return [](T x, Op) { return std::cos(x); };
    case Cosh: return [](T x, Op) { return std::cosh(x); };
    case Elu: return [](T x, Op op) { return x < 0 ? op.alpha * std::expm1(x) : x; };
    case Erf: return [](T x, Op) { return std::erf(x); };
    case Exp: return [](T x, Op) { return std::exp(x); };
    case Expm1: return [](T x, Op) { return std::expm1(x); };
    case Floor: return [](T x, Op) { return std::floor(x); };
    case Gelu: return gelu<T>;
    case HardSigmoid: return [](T x, Op op) { return unitClamp(op.alpha * x + op.beta); };
    case HardSwish: return [](T x, Op) { return x * unitClamp(x / 6 + T(0.5)); };
    case LeakyRelu: return [](T x, Op op) { return x < 0 ? op.alpha * x : x; };
    case Log: return [](T x, Op) { return std::log(x); };
    case Log1p: return [](T x, Op) { return std::log1p(x); };
    case Mish: return [](T x, Op) { return x * std::tanh(softplus(x)); };
    case Reciprocal: return [](T x, Op) { return 1 / x; };
    case Round: return [](T x, Op) { return std::nearbyint(x); };
    case Selu: return [](T x, Op op) { return op.beta * (x > 0 ? x : op.alpha * std::expm1(x)); };
    case Sigmoid: return [](T x, Op) { return logistic(x); };
    case Sin: return [](T x, Op) { return std::sin(x); };
    case Sinh: return [](T x, Op) { return std::sinh(x); };
    case Softplus: return [](T x, Op) { return softplus(x); };
    case Softsign: return [](T x, Op) { return x / (1 + std::abs(x)); };
    case Sqrt: return [](T x, Op) { return std::sqrt(x); };
    case Swish: return [](T x, Op op) { return x * logistic(op.alpha * x); };
    case Tan: return [](T x, Op) { return std::tan(x); };
    case Tanh: return [](T x, Op) { return std::tanh(x); };
    case ThresholdedRelu: return [](T x, Op op) { return x > op.alpha ? x : 0; };
    default: return nullptr;
    }
}
// clang-format on

template <class T>
T shrink(T x, const Unary& op) {
    const auto real = static_cast<double>(x);
    return fromReal<T>(real < -op.beta ? real + op.alpha : real > op.beta ? real - op.alpha : 0);
}

/// Null if the function does not take T.
template <class T>
UnaryFunction<T> unaryFunction(Unary::Kind kind) {
    using enum Unary::Kind;
    using Op = const Unary&;
    if constexpr (std::is_same_v<T, bool>) {
        return kind == Not ? +[](bool x, Op) { return !x; } : nullptr;
    } else {
        switch (kind) {
        case Abs: return [](T x, Op) { return magnitude(x); };
        case Neg: return [](T x, Op) { return times(x, static_cast<T>(-1)); };
        case Relu: return [](T x, Op) { return greater(x, T{0}); };
        case Shrink: return shrink<T>;
        case Sign:
            return [](T x, Op) { return isNan(x) ? x : static_cast<T>((x > 0) - isNegative(x)); };
        default: break;
        }
        if constexpr (std::is_floating_point_v<T>)
            return realFunction<T>(kind);
        else
            return kind == BitwiseNot ? +[](T x, Op) { return static_cast<T>(~x); } : nullptr;
    }
}

template <class T, class Function>
RunStatus mapElements(const RunContext& context, const Function& function) {
    const T* x = context.input(0).as<T>();
    T* y = context.output().as<T>();
    context.pool.forRanges(context.output().elements(), kGrain, [&](Index begin, Index end) {
        std::transform(x + begin, x + end, y + begin, function);
    });
    return {};
}

Result<Kernel> makeUnary(const Unary& op, const Site& site) {
    return site.forType<NumberTypes::With<bool>>(0, [&]<class T>() -> Result<Kernel> {
        const UnaryFunction<T> function = unaryFunction<T>(op.kind);
        if (function == nullptr)
            return site.refuseType();
        const auto run = [op, function](const RunContext& context) {
            return mapElements<T>(context, [&](T x) { return function(x, op); });
        };
        return Kernel{.run = run, .overwritableInputs = {0}};
    });
}

template <class T>
RunStatus runClip(const RunContext& context) {
    const T low = context.input(1).present() ? *context.input(1).as<T>() : kLowest<T>;
    const T high = context.input(2).present() ? *context.input(2).as<T>() : kHighest<T>;
    return mapElements<T>(context, [=](T x) { return lesser(greater(x, low), high); });
}

Result<Kernel> makeClip(const ops::Clip&, const Site& site) {
    return site.forType<NumberTypes>(
        0, []<class T> { return Kernel{.run = runClip<T>, .overwritableInputs = {0}}; });
}

RunStatus runCast(const ops::Cast& op, const RunContext& context) {
    context.pool.forRanges(context.output().elements(), kGrain, [&](Index begin, Index end) {
        const auto part = [&](const TensorView& whole) {
            return TensorView{
                whole.raw() + begin * byteSize(whole.type), whole.type, {end - begin}};
        };
        convertElements(part(context.input(0)), part(context.output()), op.narrowing);
    });
    return {};
}

Result<Kernel> makeCast(const ops::Cast& op, const Site& site) {
    TRY(checkedBytes(op.to, {}));
    return op.to == site.input(0).dtype ? viewKernel() : kernelOf(op, runCast);
}

} // namespace

void addUnaryKernels(KernelTable& table) {
    table.add(makeUnary);
    table.add(makeClip);
    table.add(makeCast);
}

} // namespace arenascope::cpu
