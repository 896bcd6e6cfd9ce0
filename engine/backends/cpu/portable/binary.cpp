#include "engine/backends/cpu/portable/binary.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/graph/ops/binary.h"

namespace arenascope::cpu {
namespace {

using ops::Binary;

template <class A, class B, auto Function>
void applyToRow(const void* a, Index stepA, const void* b, Index stepB, void* y, Index count) {
    using Y = decltype(Function(A(), B()));
    for (Index i = 0; i < count; ++i)
        static_cast<Y*>(y)[i] =
            Function(static_cast<const A*>(a)[i * stepA], static_cast<const B*>(b)[i * stepB]);
}

template <class T, auto Function>
constexpr BinaryRow kRow = applyToRow<T, T, Function>;

/// An integer divided by 0 gives 0, as in NumPy, rather than a trap.
template <class T>
T quotientOf(T a, T b) {
    if constexpr (std::is_integral_v<T>)
        if (b == 0 || (isNegative(b) && magnitude(b) == 1))
            return times(a, b);
    return a / b;
}

/// With the sign of the dividend.
template <class T>
T truncatedRemainder(T a, T b) {
    if constexpr (std::is_integral_v<T>)
        return b == 0 ? 0 : minus(a, times(quotientOf(a, b), b));
    else
        return std::fmod(a, b);
}

/// With the sign of the divisor.
template <class T>
T flooredRemainder(T a, T b) {
    const T remainder = truncatedRemainder(a, b);
    return remainder != 0 && isNegative(remainder) != isNegative(b) ? plus(remainder, b)
                                                                    : remainder;
}

template <class T, class Exponent>
T powerOf(T base, Exponent exponent) {
    if constexpr (std::is_integral_v<T> && std::is_integral_v<Exponent>) {
        if (!isNegative(exponent)) { // A double would round results above 2^53.
            T result = 1;
            for (; exponent != 0; exponent /= 2, base = times(base, base))
                result = exponent % 2 != 0 ? times(result, base) : result;
            return result;
        }
    } else if (exponent == 2) {
        return times(base, base);
    }
    return fromReal<T>(std::pow(static_cast<double>(base), static_cast<double>(exponent)));
}

template <class T>
BinaryRow powerRow(DataType exponent) {
    BinaryRow row = nullptr;
    if constexpr (sizeof(T) >= 4 && std::is_signed_v<T>)
        NumberTypes::visit(exponent, [&]<class E> { row = applyToRow<T, E, powerOf<T, E>>; });
    return row;
}

template <class T>
T shiftedLeft(T a, T bits) {
    return isNegative(bits) || std::cmp_greater_equal(bits, sizeof(T) * 8)
               ? 0
               : static_cast<T>(static_cast<Wrapping<T>>(a) << bits);
}

template <class T>
T shiftedRight(T a, T bits) {
    return isNegative(bits) || std::cmp_greater_equal(bits, sizeof(T) * 8) ? -isNegative(a)
                                                                           : a >> bits;
}

template <std::integral T>
BinaryRow bitRow(const Binary& op) {
    using enum Binary::Kind;
    switch (op.kind) {
    case BitwiseAnd: return kRow<T, std::bit_and<T>{}>;
    case BitwiseOr: return kRow<T, std::bit_or<T>{}>;
    case BitwiseXor: return kRow<T, std::bit_xor<T>{}>;
    case BitShift:
        return op.direction == Binary::Direction::Left ? kRow<T, shiftedLeft<T>>
                                                       : kRow<T, shiftedRight<T>>;
    default: return nullptr;
    }
}

template <class T>
T leakyOf(T x, T slope) {
    return isNegative(x) ? times(x, slope) : x;
}

/// Null if the function does not take T.
template <class T>
BinaryRow numberRow(const Binary& op, DataType second) {
    using enum Binary::Kind;
    switch (op.kind) {
    case Add: return kRow<T, plus<T>>;
    case Sub: return kRow<T, minus<T>>;
    case Mul: return kRow<T, times<T>>;
    case Div: return kRow<T, quotientOf<T>>;
    case Pow: return powerRow<T>(second);
    case Mod: return op.fmod ? kRow<T, truncatedRemainder<T>> : kRow<T, flooredRemainder<T>>;
    case Min: return kRow<T, lesser<T>>;
    case Max: return kRow<T, greater<T>>;
    case PRelu: return kRow<T, leakyOf<T>>;
    case Equal: return kRow<T, std::equal_to<T>{}>;
    case Greater: return kRow<T, std::greater<T>{}>;
    case GreaterOrEqual: return kRow<T, std::greater_equal<T>{}>;
    case Less: return kRow<T, std::less<T>{}>;
    case LessOrEqual: return kRow<T, std::less_equal<T>{}>;
    default: break;
    }
    if constexpr (std::is_integral_v<T>)
        return bitRow<T>(op);
    else
        return nullptr;
}

BinaryRow logicRow(Binary::Kind kind) {
    using enum Binary::Kind;
    switch (kind) {
    case And: return kRow<bool, std::logical_and<bool>{}>;
    case Or: return kRow<bool, std::logical_or<bool>{}>;
    case Xor: return kRow<bool, std::not_equal_to<bool>{}>;
    case Equal: return kRow<bool, std::equal_to<bool>{}>;
    default: return nullptr;
    }
}

Result<Kernel> makeBinary(const Binary& op, const Site& site) {
    const DataType type = site.input(0).dtype;
    BinaryRow row = type == DataType::Bool ? logicRow(op.kind) : nullptr;
    NumberTypes::visit(type, [&]<class T> { row = numberRow<T>(op, site.input(1).dtype); });
    if (row == nullptr)
        return site.refuseType();
    return broadcastingKernel(row);
}

RunStatus runWhere(const RunContext& context) {
    const TensorView& y = context.output();
    const auto strides = [&](int input) {
        return broadcastStrides(context.input(input).shape, y.rank());
    };
    const RowWalk walk(y.shape, {strides(0), strides(1), strides(2)});
    visitBySize(y.type, [&]<class T> {
        walk.forEachRow(context.pool, [&](Index at, const RowWalk::Offsets& from, Index count) {
            for (Index i = 0; i < count; ++i) {
                const int side = context.input(0).as<bool>()[from[0] + i * walk.step(0)] ? 1 : 2;
                y.as<T>()[at + i] = context.input(side).as<T>()[from[side] + i * walk.step(side)];
            }
        });
    });
    return {};
}

Result<Kernel> makeWhere(const ops::Where&, const Site&) {
    return Kernel{.run = runWhere, .overwritableInputs = {1, 2}};
}

} // namespace

Kernel broadcastingKernel(BinaryRow row) {
    const auto run = [row](const RunContext& context) -> RunStatus {
        const TensorView& a = context.input(0);
        const TensorView& b = context.input(1);
        const TensorView& y = context.output();
        const RowWalk walk(
            y.shape, {broadcastStrides(a.shape, y.rank()), broadcastStrides(b.shape, y.rank())});
        walk.forEachRow(context.pool, [&](Index at, const RowWalk::Offsets& from, Index count) {
            row(a.raw() + from[0] * byteSize(a.type), walk.step(0),
                b.raw() + from[1] * byteSize(b.type), walk.step(1), y.raw() + at * byteSize(y.type),
                count);
        });
        return {};
    };
    return {.run = run, .overwritableInputs = {0, 1}};
}

void addBinaryKernels(KernelTable& table) {
    table.add(makeBinary);
    table.add(makeWhere);
}

} // namespace arenascope::cpu
