#include "engine/graph/ops/pooling.h"

#include "engine/backends/cpu/simd/pooling.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/volumes.h"

namespace arenascope::cpu {
namespace {

simd::Pooling poolingOf(const ops::Pool& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const Shape output = heightAndWidth(context.output().shape, Layout::ChannelsLast);
    const ops::WindowGeometry geometry = op.window.at(heightAndWidth(x.shape, Layout::ChannelsLast),
                                                      output, Shape(op.window.kernel));
    return {.kind = toSimd(op),
            .window = toSimd(geometry),
            .channels = x.shape.back(),
            .input = imageSize(x.shape, Layout::ChannelsLast),
            .outputHeight = output[0],
            .outputWidth = output[1],
            .outputStride = context.outputRowStride};
}

RunStatus poolChannelsLast(const ops::Pool& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    if (x.type == DataType::Float32)
        simd::poolWindows(poolingOf(op, context), x.as<float>(), context.output().as<float>(),
                          context.pool);
    else
        simd::poolWindows(poolingOf(op, context),
                          {x.as<simd::Code>(), {.isSigned = x.type == DataType::Int8}},
                          context.output().as<simd::Code>(), context.pool);
    return {};
}

RunStatus averageCodes(const ops::QuantizedAverage& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const simd::PooledCodes input{x.as<simd::Code>(), toSimd(op.from), op.from.scale / op.to.scale,
                                  simd::Rounding::to(toSimd(op.to))};
    auto* y = context.output().as<simd::Code>();
    if (op.pool)
        simd::poolWindows(poolingOf(*op.pool, context), input, y, context.pool);
    else
        simd::globalAveragePool(input, imageSize(x.shape, Layout::ChannelsLast), x.shape.back(), y,
                                context.pool);
    return {};
}

RunStatus averageChannelsLast(const ops::GlobalPool&, const RunContext& context) {
    const TensorView& x = context.input(0);
    const int across = x.rank() - 2; // A volume's slices count as more rows.
    simd::globalAveragePool(
        x.as<float>(), {x.shape[0], x.shape.elements(1, across), x.shape[across]}, x.shape.back(),
        context.output().as<float>(), context.scratch, context.pool);
    return {};
}

/// The layout pass moves only the poolings that these kernels take.
template <class Op, RunStatus (*Run)(const Op&, const RunContext&)>
Result<Kernel> makeChannelsLastPooling(const Op& op, const Site& site) {
    if (site.input(0).layout != Layout::ChannelsLast)
        return site.refuseType();
    if constexpr (std::is_same_v<Op, ops::Pool>)
        if (site.input(0).rank() == kVolumeRank)
            return makeVolumePool(op, site);
    Kernel kernel = kernelOf(op, Run);
    kernel.writesSpacedRows = std::is_same_v<Op, ops::Pool>;
    if constexpr (std::is_same_v<Op, ops::GlobalPool>)
        kernel.scratchBytes =
            simd::globalAveragePoolScratchBytes(largest(site.output().shape).back(), site.threads);
    kernel.name = simdKernelName("pooling");
    kernel.reason = Message("its input is channels-last");
    return kernel;
}

} // namespace

void addTunedPooling(KernelTable& table) {
    table.add(makeChannelsLastPooling<ops::Pool, poolChannelsLast>);
    table.add(makeChannelsLastPooling<ops::GlobalPool, averageChannelsLast>);
    table.add(makeChannelsLastPooling<ops::QuantizedAverage, averageCodes>);
}

} // namespace arenascope::cpu
