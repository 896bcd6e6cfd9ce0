// Included once for each instruction set; this is Highway's form of include guard.
#if defined(ARENASCOPE_SIMD_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ARENASCOPE_SIMD_ROWS_INL_H
#undef ARENASCOPE_SIMD_ROWS_INL_H
#else
#define ARENASCOPE_SIMD_ROWS_INL_H
#endif

#include "engine/backends/cpu/simd/math-inl.h"

#include <cmath>
#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace arenascope::simd::HWY_NAMESPACE {

template <class Function>
HWY_INLINE void mapRow(const float* x, float* y, Index count, const Function& function) {
    forEachVector(0, count, [&](auto lanes) HWY_ATTR { lanes.store(function(lanes.load(x)), y); });
}

/// The sum of `term(lanes)` over a row. Blocks are added in double, so long rows stay accurate.
template <class Term>
HWY_INLINE double sumOverRow(Index count, const Term& term) {
    constexpr Index kBlock = 64 * kLanes;
    double total = 0;
    for (Index begin = 0; begin < count; begin += kBlock) {
        Vector sum = splat(0);
        forEachVector(begin, std::min(begin + kBlock, count), [&](auto lanes) HWY_ATTR {
            sum = hn::Add(sum, lanes.padWith(term(lanes), 0));
        });
        total += sumOfLanes(sum);
    }
    return total;
}

/// Rows of both `x` and `y` lie `stride` apart.
HWY_NOINLINE HWY_FLATTEN inline void activateRows(const Activation& activation, const float* x,
                                                  float* y, Index stride, Index rows, Index count) {
    using enum Activation::Kind;
    const float alpha = activation.alpha;
    const float beta = activation.beta;
    const auto map = [&](const auto& function) HWY_ATTR {
        for (Index row = 0; row < rows; ++row)
            mapRow(x + row * stride, y + row * stride, count, function);
    };
    switch (activation.kind) {
    case None:
        if (x != y)
            map([](Vector v) HWY_ATTR { return v; });
        break;
    case Clamp: map([=](Vector v) HWY_ATTR { return clamp(v, splat(alpha), splat(beta)); }); break;
    case LeakyRelu: map([=](Vector v) HWY_ATTR { return leakyReluOf(v, splat(alpha)); }); break;
    case PRelu:
        for (Index row = 0; row < rows; ++row, x += stride, y += stride)
            forEachVector(0, count, [&](auto lanes) HWY_ATTR {
                lanes.store(leakyReluOf(lanes.load(x), lanes.load(activation.slopes)), y);
            });
        break;
    case Sigmoid: map([](Vector v) HWY_ATTR { return timesSigmoid(splat(1), v); }); break;
    case Silu: map([](Vector v) HWY_ATTR { return timesSigmoid(v, v); }); break;
    case HardSigmoid: map([=](Vector v) HWY_ATTR { return hardSigmoidOf(v, alpha, beta); }); break;
    case HardSwish:
        map([](Vector v) HWY_ATTR { return hn::Mul(v, hardSigmoidOf(v, 1.0F / 6, 0.5F)); });
        break;
    case Tanh: map([](Vector v) HWY_ATTR { return tanhOf(v); }); break;
    case Gelu: map([](Vector v) HWY_ATTR { return geluOf(v); }); break;
    }
}

inline void activateRow(const Activation& activation, const float* x, float* y, Index count) {
    activateRows(activation, x, y, 0, 1, count);
}

/// Applies the activation if it is a clamp, which is cheap enough to repeat in every kernel.
template <std::size_t Count>
HWY_INLINE void clampInRegisters(const Activation& activation, VectorArray<Count>& sums) {
    if (activation.kind != Activation::Kind::Clamp)
        return;
    ARENASCOPE_UNROLLED
    for (std::size_t i = 0; i < Count; ++i)
        sums[i] = atLeast(sums[i], splat(activation.alpha));
    if (activation.beta == INFINITY)
        return;
    ARENASCOPE_UNROLLED
    for (std::size_t i = 0; i < Count; ++i)
        sums[i] = atMost(sums[i], splat(activation.beta));
}

/// Applies any other activation, to rows that a kernel has just written.
HWY_INLINE void activateUnlessClamp(const Activation& activation, float* first, Index stride,
                                    Index rows, Index columns) {
    if (activation.kind == Activation::Kind::None || activation.kind == Activation::Kind::Clamp)
        return;
    if (stride == columns && activation.kind != Activation::Kind::PRelu)
        activateRow(activation, first, first, rows * columns);
    else
        activateRows(activation, first, first, stride, rows, columns);
}

HWY_FLATTEN inline void expRow(const float* x, float* y, Index count) {
    mapRow(x, y, count, [](Vector v) HWY_ATTR { return expOf(v); });
}

HWY_FLATTEN inline void erfRow(const float* x, float* y, Index count) {
    mapRow(x, y, count, [](Vector v) HWY_ATTR { return erfOf(v); });
}

HWY_INLINE float largestNumberIn(const float* x, Index count) {
    Vector largest = splat(-INFINITY);
    forEachVector(0, count, [&](auto lanes) HWY_ATTR {
        largest = larger(lanes.padWith(lanes.load(x), -INFINITY), largest);
    });
    return hn::GetLane(hn::MaxOfLanes(Floats(), largest));
}

/// Each stage goes over several rows, since within one it would wait for the stage before.
HWY_FLATTEN inline void softmaxOfRows(const float* x, float* y, Index rows, Index count) {
    std::array<float, 16> ofRow;
    const Index atOnce = std::clamp<Index>(2048 / count, 1, ofRow.size());
    for (; rows > 0; rows -= atOnce, x += atOnce * count, y += atOnce * count) {
        const Index height = std::min(rows, atOnce);
        for (Index row = 0; row < height; ++row)
            ofRow[row] = largestNumberIn(x + row * count, count);
        for (Index row = 0; row < height; ++row) {
            const Vector largest = splat(ofRow[row]);
            ofRow[row] = 1 / sumOverRow(count, [&](auto lanes) HWY_ATTR {
                             const Vector power =
                                 expOf(hn::Sub(lanes.load(x + row * count), largest));
                             lanes.store(power, y + row * count);
                             return power;
                         });
        }
        for (Index row = 0; row < height; ++row) {
            const Vector scale = splat(ofRow[row]);
            mapRow(y + row * count, y + row * count, count,
                   [&](Vector v) HWY_ATTR { return hn::Mul(v, scale); });
        }
    }
}

HWY_FLATTEN inline float extremeOfRow(const float* x, Index count, bool largest) {
    const float sign = largest ? 1 : -1;
    Vector best = splat(-INFINITY);
    auto sawNan = hn::FirstN(Floats(), 0);
    forEachVector(0, count, [&](auto lanes) HWY_ATTR {
        const Vector value = lanes.padWith(hn::Mul(lanes.load(x), splat(sign)), -INFINITY);
        best = larger(value, best);
        sawNan = hn::Or(sawNan, hn::IsNaN(value));
    });
    return hn::AllFalse(Floats(), sawNan) ? sign * hn::GetLane(hn::MaxOfLanes(Floats(), best))
                                          : NAN;
}

template <class Lanes>
HWY_INLINE Vector scaledAndShifted(Vector x, Lanes lanes, const float* scale, const float* shift) {
    if (scale != nullptr)
        x = hn::Mul(x, lanes.load(scale));
    return shift != nullptr ? hn::Add(x, lanes.load(shift)) : x;
}

HWY_NOINLINE inline RowStatistics layerNormInDouble(const float* x, const float* scale,
                                                    const float* bias, float epsilon, float* y,
                                                    Index count) {
    const double mean = std::accumulate(x, x + count, 0.0) / count;
    double squares = 0;
    for (Index i = 0; i < count; ++i)
        squares += (x[i] - mean) * (x[i] - mean);
    const double inverse = 1 / std::sqrt(squares / count + epsilon);
    for (Index i = 0; i < count; ++i)
        y[i] = static_cast<float>((x[i] - mean) * inverse * (scale != nullptr ? scale[i] : 1) +
                                  (bias != nullptr ? bias[i] : 0));
    return {static_cast<float>(mean), static_cast<float>(inverse)};
}

HWY_FLATTEN inline RowStatistics layerNormRow(const float* x, const float* scale, const float* bias,
                                              float epsilon, float* y, Index count) {
    const double sum = sumOverRow(count, [&](auto lanes) HWY_ATTR { return lanes.load(x); });
    const auto mean = static_cast<float>(sum / count);
    const double squares = sumOverRow(count, [&](auto lanes) HWY_ATTR {
        const Vector centred = hn::Sub(lanes.load(x), splat(mean));
        return hn::Mul(centred, centred);
    });
    // In float, huge values overflow, and the rounding of a large mean swamps the deviations.
    constexpr double kMostMeanInDeviations = 256;
    const double leastDeviation = mean / kMostMeanInDeviations;
    if (!std::isfinite(squares) || squares < leastDeviation * leastDeviation * count)
        return layerNormInDouble(x, scale, bias, epsilon, y, count);
    const auto inverse = static_cast<float>(1 / std::sqrt(squares / count + epsilon));
    forEachVector(0, count, [&](auto lanes) HWY_ATTR {
        const Vector normal = hn::Mul(hn::Sub(lanes.load(x), splat(mean)), splat(inverse));
        lanes.store(scaledAndShifted(normal, lanes, scale, bias), y);
    });
    return {mean, inverse};
}

HWY_FLATTEN inline void scaleAndShiftPixels(const ScaledPixels& shared) {
    const ScaledPixels job = shared; // A copy, which stores to the output cannot change.
    const bool clamps = job.activation.kind == Activation::Kind::Clamp;
    const Vector low = splat(clamps ? job.activation.alpha : -INFINITY);
    const Vector high = splat(clamps ? job.activation.beta : INFINITY);
    const Index ahead = job.pixels * job.xStride;
    forEachVector(0, job.channels, [&](auto lanes) HWY_ATTR {
        const Vector scale = job.scale != nullptr ? lanes.load(job.scale) : splat(1);
        const Vector shift = job.shift != nullptr ? lanes.load(job.shift) : splat(-0.0F);
        const float* x = job.x;
        float* y = job.y;
        for (Index pixel = 0; pixel < job.pixels; ++pixel, x += job.xStride, y += job.yStride) {
            prefetchLine(x + lanes.at + ahead);
            lanes.store(clamp(hn::MulAdd(lanes.load(x), scale, shift), low, high), y);
        }
    });
    activateUnlessClamp(shared.activation, job.y, job.yStride, job.pixels, job.channels);
}

/// Each operand is a row or a scalar.
template <class A, class B>
HWY_FLATTEN void combineOperands(Arithmetic operation, A a, B b, float* y, Index count) {
    const auto read = [](auto lanes, auto operand) HWY_ATTR {
        if constexpr (std::is_pointer_v<decltype(operand)>)
            return lanes.load(operand);
        else
            return splat(operand);
    };
    const auto zip = [&](const auto& function) HWY_ATTR {
        forEachVector(0, count, [&](auto lanes) HWY_ATTR {
            lanes.store(function(read(lanes, a), read(lanes, b)), y);
        });
    };
    using enum Arithmetic;
    switch (operation) {
    case Add: zip([](Vector u, Vector v) HWY_ATTR { return hn::Add(u, v); }); break;
    case Subtract: zip([](Vector u, Vector v) HWY_ATTR { return hn::Sub(u, v); }); break;
    case Multiply: zip([](Vector u, Vector v) HWY_ATTR { return hn::Mul(u, v); }); break;
    case Divide: zip([](Vector u, Vector v) HWY_ATTR { return hn::Div(u, v); }); break;
    }
}

} // namespace arenascope::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
