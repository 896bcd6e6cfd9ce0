#include "engine/graph/ops/standardization.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

#include <numeric>

namespace arenascope::cpu {
namespace {

struct Moments {
    template <class T>
    Moments(const T* x, Index count, double epsilon) noexcept
        : mean(std::accumulate(x, x + count, 0.0) / static_cast<double>(count)) {
        double squares = 0;
        for (Index i = 0; i < count; ++i)
            squares += (x[i] - mean) * (x[i] - mean);
        inverseDeviation = 1 / std::sqrt(squares / static_cast<double>(count) + epsilon);
    }

    double standardized(double x) const noexcept { return (x - mean) * inverseDeviation; }

    double mean;
    double inverseDeviation = 0;
};

void storeStatistic(const TensorView& statistics, Index row, double value) noexcept {
    if (statistics.present())
        convertElements({&value, DataType::Float64, {}},
                        {statistics.raw() + row * byteSize(statistics.type), statistics.type, {}});
}

template <class T>
RunStatus runLayerNormalization(const ops::LayerNormalization& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const T* scale = context.input(1).as<T>();
    const T* bias = context.input(2).as<T>();
    T* y = context.output().as<T>();
    const Shape scaleStrides = broadcastStrides(context.input(1).shape, x.rank());
    const Shape biasStrides = broadcastStrides(context.input(2).shape, x.rank());
    const int first = wrapAxis(op.axis, x.rank());
    const Index length = x.shape.elements(first, x.rank());

    context.pool.forRanges(x.shape.elements(0, first), grainOf(length), [&](Index row, Index end) {
        for (; row < end; ++row) {
            const Moments moments(x.as<T>() + row * length, length, op.epsilon);
            storeStatistic(context.output(1), row, moments.mean);
            storeStatistic(context.output(2), row, moments.inverseDeviation);
            if (y == nullptr || length == 0)
                continue;
            Shape position = positionOf(row * length, x.shape);
            for (Index at = row * length; at < (row + 1) * length; ++at) {
                y[at] = static_cast<T>(
                    moments.standardized(x.as<T>()[at]) * scale[offsetOf(position, scaleStrides)] +
                    (bias != nullptr ? bias[offsetOf(position, biasStrides)] : 0));
                advance(position, x.shape);
            }
        }
    });
    return {};
}

template <class T>
RunStatus runGroupNormalization(const ops::GroupNormalization& op, const RunContext& context) {
    const T* x = context.input(0).as<T>();
    T* y = context.output().as<T>();
    const AxisSplit split(context.input(0).shape, 1);
    const Index planes = op.channelsPerGroup(split.extent);
    const Index length = planes * split.inner;
    context.pool.forEach(split.outer * split.extent / planes, [&](Index group, int) {
        const Moments moments(x + group * length, length, op.epsilon);
        for (Index plane = group * planes; plane < (group + 1) * planes; ++plane) {
            const T scale = context.input(1).as<T>()[plane % split.extent];
            const T bias = context.input(2).as<T>()[plane % split.extent];
            for (Index at = plane * split.inner; at < (plane + 1) * split.inner; ++at)
                y[at] = static_cast<T>(moments.standardized(x[at]) * scale + bias);
        }
    });
    return {};
}

/// Works relative to the largest element, so that no square overflows.
template <class T>
void normalizeLine(Index p, const T* x, T* y, Index count, Index step) {
    double unit = 0;
    for (Index i = 0; i < count; ++i)
        unit = greater<double>(unit, std::abs(x[i * step]));
    unit = unit == 0 || !std::isfinite(unit) ? 1 : unit;
    double sum = 0;
    for (Index i = 0; i < count; ++i) {
        const double share = std::abs(x[i * step]) / unit;
        sum += p == 1 ? share : share * share;
    }
    const double norm = sum == 0 ? 1 : p == 1 ? sum : std::sqrt(sum);
    for (Index i = 0; i < count; ++i)
        y[i * step] = static_cast<T>(x[i * step] / unit / norm);
}

template <class T>
RunStatus runLpNormalization(const ops::LpNormalization& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const AxisSplit split(x.shape, wrapAxis(op.axis, x.rank()));
    context.pool.forRanges(split.lines(), grainOf(4 * split.extent), [&](Index line, Index end) {
        for (; line < end; ++line)
            normalizeLine(op.p, x.as<T>() + split.lineStart(line),
                          context.output().as<T>() + split.lineStart(line), split.extent,
                          split.inner);
    });
    return {};
}

template <class T>
RunStatus runLocalResponse(const ops::LocalResponseNormalization& op, const RunContext& context) {
    const AxisSplit split(context.input(0).shape, 1);
    const T weight = op.alpha / static_cast<T>(op.size);
    context.pool.forEach(split.outer * split.extent, [&](Index plane, int) {
        const T* x = context.input(0).as<T>() + plane * split.inner;
        T* y = context.output().as<T>() + plane * split.inner;
        const Index channel = plane % split.extent;
        std::fill_n(y, split.inner, T{0});
        for (Index away = -std::min(channel, (op.size - 1) / 2);
             away <= std::min(split.extent - 1 - channel, op.size / 2); ++away) {
            const T* neighbour = x + away * split.inner;
            for (Index i = 0; i < split.inner; ++i)
                y[i] += neighbour[i] * neighbour[i];
        }
        for (Index i = 0; i < split.inner; ++i)
            y[i] = x[i] * std::pow(op.bias + weight * y[i], T{-op.beta});
    });
    return {};
}

Result<Kernel> makeLayerNormalization(const ops::LayerNormalization& op, const Site& site) {
    return site.forType<FloatTypes>(
        0, [&]<class T> { return kernelOf(op, runLayerNormalization<T>); });
}

Result<Kernel> makeGroupNormalization(const ops::GroupNormalization& op, const Site& site) {
    return site.forType<FloatTypes>(
        0, [&]<class T> { return inPlace(kernelOf(op, runGroupNormalization<T>)); });
}

Result<Kernel> makeLpNormalization(const ops::LpNormalization& op, const Site& site) {
    return site.forType<FloatTypes>(
        0, [&]<class T> { return inPlace(kernelOf(op, runLpNormalization<T>)); });
}

Result<Kernel> makeLocalResponse(const ops::LocalResponseNormalization& op, const Site& site) {
    return site.forType<FloatTypes>(0, [&]<class T> { return kernelOf(op, runLocalResponse<T>); });
}

} // namespace

void addStandardizationKernels(KernelTable& table) {
    table.add(makeLayerNormalization);
    table.add(makeGroupNormalization);
    table.add(makeLpNormalization);
    table.add(makeLocalResponse);
}

} // namespace arenascope::cpu
