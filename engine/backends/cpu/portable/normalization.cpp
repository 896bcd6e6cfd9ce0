#include "engine/graph/ops/normalization.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

#include <cmath>

namespace arenascope::cpu {
namespace {

template <class T>
RunStatus runBatchNormalization(const ops::BatchNormalization& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const AxisSplit split = x.rank() > 1 ? AxisSplit(x.shape, 1) : AxisSplit({1, x.elements()}, 0);
    context.pool.forRanges(
        split.outer * split.extent, grainOf(split.inner), [&](Index plane, Index end) {
            for (; plane < end; ++plane) {
                const auto statistic = [&](int input) {
                    return static_cast<T>(context.input(input).numberAt(plane % split.extent));
                };
                const T factor = statistic(1) / std::sqrt(statistic(4) + op.epsilon);
                const T bias = statistic(2);
                const T mean = statistic(3);
                for (Index at = plane * split.inner; at < (plane + 1) * split.inner; ++at)
                    context.output().as<T>()[at] = (x.as<T>()[at] - mean) * factor + bias;
            }
        });
    return {};
}

template <class T>
void softmaxLine(ops::Softmax::Kind kind, const T* x, T* y, Index count, Index step) {
    using enum ops::Softmax::Kind;
    Index top = 0;
    for (Index i = 1; i < count; ++i)
        top = x[i * step] > x[top * step] ? i : top;
    const T highest = x[top * step];
    double sum = 0;
    for (Index i = 0; i < count; ++i)
        sum += std::exp(x[i * step] - highest);
    const auto logSum = static_cast<T>(std::log(sum));
    for (Index i = 0; i < count; ++i) {
        const T shifted = x[i * step] - highest;
        y[i * step] = kind == Hardmax      ? T(i == top)
                      : kind == LogSoftmax ? shifted - logSum
                                           : static_cast<T>(std::exp(shifted) / sum);
    }
}

template <class T>
RunStatus runSoftmax(const ops::Softmax& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const AxisSplit split(x.shape, wrapAxis(op.axis, x.rank()));
    context.pool.forRanges(split.lines(), grainOf(8 * split.extent), [&](Index line, Index end) {
        for (; line < end; ++line)
            softmaxLine(op.kind, x.as<T>() + split.lineStart(line),
                        context.output().as<T>() + split.lineStart(line), split.extent,
                        split.inner);
    });
    return {};
}

Result<Kernel> makeBatchNormalization(const ops::BatchNormalization& op, const Site& site) {
    return site.forType<FloatTypes>(
        0, [&]<class T> { return inPlace(kernelOf(op, runBatchNormalization<T>)); });
}

Result<Kernel> makeSoftmax(const ops::Softmax& op, const Site& site) {
    return site.forType<FloatTypes>(0,
                                    [&]<class T> { return inPlace(kernelOf(op, runSoftmax<T>)); });
}

} // namespace

void addNormalizationKernels(KernelTable& table) {
    table.add(makeBatchNormalization);
    table.add(makeSoftmax);
}

} // namespace arenascope::cpu
