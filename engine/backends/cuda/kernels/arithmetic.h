#pragma once

#include "engine/backends/cuda/kernels/tail.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/unary.h"

namespace arenascope::cuda {

/// Of real numbers, but for Not. The functions that become an Activate are left to Finish.
struct Map {
    int count = 0;
    ops::Unary::Kind kind{};
    float alpha = 0;
    float beta = 0;
    Elements input;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        output.setReal(index, apply(input.real(index)));
    }

    ARENASCOPE_ANYWHERE float apply(float x) const {
        using Kind = ops::Unary::Kind;
        constexpr float kRootOfTwoOverPi = 0.79788456F;
        switch (kind) {
        case Kind::Abs: return fabsf(x);
        case Kind::Acos: return acosf(x);
        case Kind::Acosh: return acoshf(x);
        case Kind::Asin: return asinf(x);
        case Kind::Asinh: return asinhf(x);
        case Kind::Atan: return atanf(x);
        case Kind::Atanh: return atanhf(x);
        case Kind::Ceil: return ceilf(x);
        case Kind::Celu: return x > 0 ? x : alpha * expm1f(x / alpha);
        case Kind::Cos: return cosf(x);
        case Kind::Cosh: return coshf(x);
        case Kind::Elu: return x < 0 ? alpha * expm1f(x) : x;
        case Kind::Erf: return erff(x);
        case Kind::Exp: return expf(x);
        case Kind::Expm1: return expm1f(x);
        case Kind::Floor: return floorf(x);
        case Kind::Gelu: return x / 2 * (1 + tanhf(kRootOfTwoOverPi * (x + 0.044715F * x * x * x)));
        case Kind::Log: return logf(x);
        case Kind::Log1p: return log1pf(x);
        case Kind::Mish: return x * tanhf(softplus(x));
        case Kind::Neg: return -x;
        case Kind::Not: return x == 0 ? 1.0F : 0.0F;
        case Kind::Reciprocal: return 1 / x;
        case Kind::Round: return nearbyintf(x);
        case Kind::Selu: return beta * (x > 0 ? x : alpha * expm1f(x));
        case Kind::Shrink: return x < -beta ? x + alpha : x > beta ? x - alpha : 0;
        case Kind::Sign: return x > 0 ? 1 : x < 0 ? -1 : x;
        case Kind::Sin: return sinf(x);
        case Kind::Sinh: return sinhf(x);
        case Kind::Softplus: return softplus(x);
        case Kind::Softsign: return x / (1 + fabsf(x));
        case Kind::Sqrt: return sqrtf(x);
        case Kind::Swish: return x * logistic(alpha * x);
        case Kind::Tan: return tanf(x);
        case Kind::ThresholdedRelu: return x > alpha ? x : 0;
        default: return NAN;
        }
    }
};

/// Of two broadcast operands, into a dense output.
struct Combine {
    using Kind = ops::Binary::Kind;

    int count = 0;
    Kind kind{};
    Walk<2> walk;
    Elements left;
    Elements right;
    Elements output;
    float rightScale = 1; ///< For real numbers.

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const Row<int, 2> at = walk.offsets(index);
        if (left.isReal())
            output.setReal(index, ofReals(left.real(at[0]), rightScale * right.real(at[1])));
        else
            output.setWhole(index, ofWholes(left.whole(at[0]), right.whole(at[1])));
    }

    ARENASCOPE_ANYWHERE float ofReals(float a, float b) const {
        switch (kind) {
        case Kind::Add: return a + b;
        case Kind::Sub: return a - b;
        case Kind::Mul: return a * b;
        case Kind::Div: return a / b;
        case Kind::Pow: return b == 2 ? a * a : powf(a, b);
        case Kind::Min: return lesser(a, b);
        case Kind::Max: return greater(a, b);
        case Kind::PRelu: return a < 0 ? a * b : a;
        default: return holds(a, b) ? 1.0F : 0.0F;
        }
    }

    ARENASCOPE_ANYWHERE std::int64_t ofWholes(std::int64_t a, std::int64_t b) const {
        // Unsigned numbers wrap where signed ones would overflow.
        const auto x = static_cast<std::uint64_t>(a);
        const auto y = static_cast<std::uint64_t>(b);
        switch (kind) {
        case Kind::Add: return static_cast<std::int64_t>(x + y);
        case Kind::Sub: return static_cast<std::int64_t>(x - y);
        case Kind::Mul: return static_cast<std::int64_t>(x * y);
        case Kind::Div: return b == 0 || b == -1 ? static_cast<std::int64_t>(x * y) : a / b;
        case Kind::Min: return a < b ? a : b;
        case Kind::Max: return a > b ? a : b;
        case Kind::And:
        case Kind::BitwiseAnd: return a & b;
        case Kind::Or:
        case Kind::BitwiseOr: return a | b;
        case Kind::Xor:
        case Kind::BitwiseXor: return a ^ b;
        default: return holds(a, b);
        }
    }

    template <class T>
    ARENASCOPE_ANYWHERE bool holds(T a, T b) const {
        switch (kind) {
        case Kind::Greater: return a > b;
        case Kind::GreaterOrEqual: return a >= b;
        case Kind::Less: return a < b;
        case Kind::LessOrEqual: return a <= b;
        default: return a == b;
        }
    }
};

/// From real numbers to the codes that stand for them, or back. Scales go by channel.
struct Recode {
    int count = 0;
    int channels = 1;
    int inner = 1;
    Elements input;
    Elements scales;
    Elements zeroPoints;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const int channel = channels == 1 ? 0 : index / inner % channels;
        const float scale = scales.real(channel);
        const std::int64_t zero = zeroPoints.present() ? zeroPoints.whole(channel) : 0;
        output.setReal(index, input.isReal()
                                  ? nearbyintf(input.real(index) / scale) + static_cast<float>(zero)
                                  : static_cast<float>(input.whole(index) - zero) * scale);
    }
};

struct Choose {
    int count = 0;
    Walk<3> walk;
    Elements condition;
    Elements ifTrue;
    Elements ifFalse;
    Elements output;

    ARENASCOPE_ANYWHERE void operator()(int index) const {
        const Row<int, 3> at = walk.offsets(index);
        if (condition.whole(at[0]) != 0)
            output.set(index, ifTrue, at[1]);
        else
            output.set(index, ifFalse, at[2]);
    }
};

} // namespace arenascope::cuda
