#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

// Arithmetic as tensors have it: integers wrap round, and NaN spreads.

namespace arenascope::cpu {

/// The type in which to add and multiply T, since signed overflow is undefined.
template <class T>
using Wrapping = std::conditional_t<std::is_integral_v<T>, std::uint64_t, T>;

template <class T>
constexpr T plus(T a, T b) {
    return static_cast<T>(static_cast<Wrapping<T>>(a) + static_cast<Wrapping<T>>(b));
}

template <class T>
constexpr T minus(T a, T b) {
    return static_cast<T>(static_cast<Wrapping<T>>(a) - static_cast<Wrapping<T>>(b));
}

template <class T>
constexpr T times(T a, T b) {
    return static_cast<T>(static_cast<Wrapping<T>>(a) * static_cast<Wrapping<T>>(b));
}

template <class T>
constexpr bool isNegative(T x) {
    if constexpr (std::is_signed_v<T>)
        return x < 0;
    else
        return false;
}

template <class T>
constexpr T magnitude(T x) {
    if constexpr (std::is_floating_point_v<T>)
        return std::abs(x);
    else
        return isNegative(x) ? minus(T{0}, x) : x;
}

template <class T>
constexpr bool isNan(T x) {
    if constexpr (std::is_floating_point_v<T>)
        return std::isnan(x);
    else
        return false;
}

template <class T>
constexpr T greater(T a, T b) {
    return a > b || isNan(a) ? a : b;
}

template <class T>
constexpr T lesser(T a, T b) {
    return a < b || isNan(a) ? a : b;
}

template <class T>
T logistic(T x) {
    return 1 / (1 + std::exp(-x));
}

template <class T>
T softplus(T x) {
    return greater(x, T{0}) + std::log1p(std::exp(-std::abs(x)));
}

template <class T>
T unitClamp(T x) {
    return lesser(greater(x, T{0}), T{1});
}

/// Below and above every other value of T.
template <class T>
inline constexpr T kLowest =
    std::numeric_limits<T>::has_infinity ? static_cast<T>(-std::numeric_limits<double>::infinity())
                                         : std::numeric_limits<T>::lowest();
template <class T>
inline constexpr T kHighest =
    std::numeric_limits<T>::has_infinity ? std::numeric_limits<T>::infinity()
                                         : std::numeric_limits<T>::max();

/// An integer type truncates and saturates, with 0 for NaN.
template <class T>
constexpr T fromReal(double x) {
    if constexpr (std::is_integral_v<T>) {
        if (std::isnan(x))
            return 0;
        if (x >= static_cast<double>(kHighest<T>) || x <= static_cast<double>(kLowest<T>))
            return x > 0 ? kHighest<T> : kLowest<T>;
    }
    return static_cast<T>(x);
}

} // namespace arenascope::cpu
