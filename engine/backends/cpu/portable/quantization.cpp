#include "engine/graph/ops/quantization.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

using QuantizedTypes =
    TypeList<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t, std::uint32_t>;

/// Calls `convert(position, scale, zeroPoint)` for each element. Q is the zero points' type.
template <class Q, class Convert>
RunStatus forEachScaled(const ops::Granularity& granularity, const RunContext& context,
                        const Convert& convert) {
    const TensorView& x = context.input(0);
    const float* scales = context.input(1).as<float>();
    const Q* zeroPoints = context.input(2).as<Q>();
    const bool shared = context.input(1).elements() == 1;
    const Index block = shared ? 0 : granularity.blockSize;
    const AxisSplit split = shared ? AxisSplit({1, x.elements()}, 0)
                                   : AxisSplit(x.shape, wrapAxis(granularity.axis, x.rank()));
    context.pool.forRanges(x.elements(), kGrain, [&](Index at, Index end) {
        while (at < end) {
            const Index row = at / split.inner;
            Index which = row % split.extent;
            if (block != 0)
                which = (row / split.extent * ceilDivide(split.extent, block) + which / block) *
                            split.inner +
                        at % split.inner;
            for (const Index last = std::min(end, (row + 1) * split.inner); at < last; ++at) {
                convert(at, scales[which], zeroPoints != nullptr ? Index{zeroPoints[which]} : 0);
                which += block != 0 ? 1 : 0;
            }
        }
    });
    return {};
}

float roundedTo(DataType precision, float x) {
    return precision == DataType::Float16    ? static_cast<float>(Float16(x))
           : precision == DataType::BFloat16 ? static_cast<float>(BFloat16(x))
                                             : x;
}

template <class Q>
RunStatus runQuantize(const ops::QuantizeLinear& op, const RunContext& context) {
    const float* x = context.input(0).as<float>();
    Q* y = context.output().as<Q>();
    return forEachScaled<Q>(op.granularity, context, [&](Index at, float scale, Index zeroPoint) {
        y[at] = fromReal<Q>(std::nearbyint(roundedTo(op.precision, x[at] / scale)) +
                            static_cast<double>(zeroPoint));
    });
}

template <class Q>
RunStatus runDequantize(const ops::DequantizeLinear& op, const RunContext& context) {
    const Q* x = context.input(0).as<Q>();
    auto* y = context.output().as<float>();
    return forEachScaled<Q>(op.granularity, context, [&](Index at, float scale, Index zeroPoint) {
        y[at] = static_cast<float>(x[at] - zeroPoint) * scale;
    });
}

/// float8_e8m0 is for scales: it has no zero.
bool isNarrowQuantized(DataType type) {
    return isNarrow(type) && type != DataType::Float8E8M0;
}

RunStatus runQuantizeNarrow(const ops::QuantizeLinear& op, const RunContext& context) {
    const float* x = context.input(0).as<float>();
    auto* y = context.output().as<std::uint8_t>();
    const DataType type = context.output().type;
    const auto& values = narrowValues(type);
    const Narrowing narrowing{.saturate = op.saturate != 0};
    const auto range = std::ranges::minmax(values);
    return forEachScaled<std::uint8_t>(
        op.granularity, context, [&](Index at, float scale, Index zeroPoint) {
            const float quotient = roundedTo(op.precision, x[at] / scale);
            y[at] = narrowCode(
                type,
                isNarrowInteger(type)
                    ? std::clamp(std::nearbyint(quotient) + values[zeroPoint], range.min, range.max)
                    : quotient + values[zeroPoint],
                narrowing);
        });
}

RunStatus runDequantizeNarrow(const ops::DequantizeLinear& op, const RunContext& context) {
    const auto* x = context.input(0).as<std::uint8_t>();
    auto* y = context.output().as<float>();
    const auto& values = narrowValues(context.input(0).type);
    return forEachScaled<std::uint8_t>(op.granularity, context,
                                       [&](Index at, float scale, Index zeroPoint) {
                                           y[at] = (values[x[at]] - values[zeroPoint]) * scale;
                                       });
}

Result<Kernel> makeQuantize(const ops::QuantizeLinear& op, const Site& site) {
    for (const int input : {0, 1})
        if (site.input(input).dtype != DataType::Float32)
            return site.refuseType(input);
    if (isNarrowQuantized(site.output().dtype))
        return kernelOf(op, runQuantizeNarrow);
    Result<Kernel> kernel = unsupported("quantising to {} is not supported", site.output().dtype);
    QuantizedTypes::visit(site.output().dtype,
                          [&]<class Q> { kernel = kernelOf(op, runQuantize<Q>); });
    return kernel;
}

Result<Kernel> makeDequantize(const ops::DequantizeLinear& op, const Site& site) {
    if (site.input(1).dtype != DataType::Float32)
        return site.refuseType(1);
    if (isNarrowQuantized(site.input(0).dtype))
        return kernelOf(op, runDequantizeNarrow);
    return site.forType<QuantizedTypes>(0, [&]<class Q> { return kernelOf(op, runDequantize<Q>); });
}

} // namespace

void addQuantizationKernels(KernelTable& table) {
    table.add(makeQuantize);
    table.add(makeDequantize);
}

} // namespace arenascope::cpu
