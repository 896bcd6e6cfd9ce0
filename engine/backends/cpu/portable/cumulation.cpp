#include "engine/graph/ops/cumulation.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

using ops::Cumulate;

double logOfSummedExps(double a, double b) {
    const double high = greater(a, b);
    return std::isfinite(high) ? high + std::log1p(std::exp(-std::abs(a - b))) : high;
}

template <class T>
RunStatus runCumulate(const Cumulate& op, const RunContext& context) {
    using enum Cumulate::Kind;
    using Wide = std::conditional_t<std::is_floating_point_v<T>, double, T>;
    const TensorView& x = context.input(0);
    const Index axis = context.input(1).present() ? context.input(1).integerAt(0) : op.axis;
    const AxisSplit split(x.shape, wrapAxis(axis, x.rank()));
    context.pool.forRanges(split.lines(), grainOf(split.extent), [&](Index line, Index end) {
        for (; line < end; ++line) {
            const Index start = split.lineStart(line);
            Wide total = op.kind == LogSumExp ? kLowest<Wide> : op.kind == Prod ? 1 : 0;
            for (Index i = 0; i < split.extent; ++i) {
                const Index at = start + (op.reverse ? split.extent - 1 - i : i) * split.inner;
                const Wide before = total;
                const Wide element = x.as<T>()[at];
                total = op.kind == Sum    ? plus(total, element)
                        : op.kind == Prod ? times(total, element)
                                          : fromReal<Wide>(logOfSummedExps(total, element));
                context.output().as<T>()[at] = static_cast<T>(op.exclusive ? before : total);
            }
        }
    });
    return {};
}

Result<Kernel> makeCumulate(const Cumulate& op, const Site& site) {
    if (op.kind == Cumulate::Kind::LogSumExp && !isFloat(site.input(0).dtype))
        return site.refuseType();
    using Cumulable = FloatTypes::With<std::int32_t, std::int64_t, std::uint32_t, std::uint64_t>;
    return site.forType<Cumulable>(0,
                                   [&]<class T> { return inPlace(kernelOf(op, runCumulate<T>)); });
}

} // namespace

void addCumulationKernels(KernelTable& table) {
    table.add(makeCumulate);
}

} // namespace arenascope::cpu
