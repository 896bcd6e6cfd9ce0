#include "engine/graph/ops/standardization.h"

#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"

namespace arenascope::cpu {
namespace {

RunStatus standardizeRows(const ops::LayerNormalization& op, const RunContext& context) {
    const Index length = context.input(1).elements();
    context.pool.forRanges(
        context.output().elements() / length, grainOf(length), [&](Index row, Index end) {
            for (; row < end; ++row)
                simd::layerNorm(context.input(0).as<float>() + row * length,
                                context.input(1).as<float>(), context.input(2).as<float>(),
                                op.epsilon, context.output().as<float>() + row * length, length);
        });
    return {};
}

Result<Kernel> makeTunedLayerNormalization(const ops::LayerNormalization& op, const Site& site) {
    const TensorType& data = site.input(0);
    const SymbolicShape row(data.shape.begin() + wrapAxis(op.axis, data.rank()), data.shape.end());
    if (data.dtype != DataType::Float32 || site.node.outputs.size() > 1 ||
        site.input(1).shape != row || (site.has(2) && site.input(2).shape != row))
        return site.refuseType();
    return vectorized(inPlace(kernelOf(op, standardizeRows)), site);
}

RunStatus standardizeGroups(const ops::GroupNormalization& op, const RunContext& context) {
    const AxisSplit split(context.input(0).shape, 1);
    const Index planes = op.channelsPerGroup(split.extent);
    const Index length = planes * split.inner;
    context.pool.forEach(split.outer * split.extent / planes, [&](Index group, int) {
        float* y = context.output().as<float>() + group * length;
        simd::layerNorm(context.input(0).as<float>() + group * length, nullptr, nullptr, op.epsilon,
                        y, length);
        for (Index plane = 0; plane < planes; ++plane, y += split.inner) {
            const Index channel = (group * planes + plane) % split.extent;
            simd::combine(simd::Arithmetic::Multiply, y, context.input(1).as<float>()[channel], y,
                          split.inner);
            simd::combine(simd::Arithmetic::Add, y, context.input(2).as<float>()[channel], y,
                          split.inner);
        }
    });
    return {};
}

Result<Kernel> makeTunedGroupNormalization(const ops::GroupNormalization& op, const Site& site) {
    if (site.input(0).dtype != DataType::Float32)
        return site.refuseType();
    return vectorized(inPlace(kernelOf(op, standardizeGroups)), site);
}

} // namespace

void addTunedStandardization(KernelTable& table) {
    table.add(makeTunedLayerNormalization);
    table.add(makeTunedGroupNormalization);
}

} // namespace arenascope::cpu
