#include "engine/graph/ops/pooling.h"

#include "engine/backends/cpu/simd/pooling.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"

namespace arenascope::cpu {
namespace {

RunStatus poolChannelsLast(const ops::Pool& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const Shape output = heightAndWidth(context.output().shape, Layout::ChannelsLast);
    const ops::WindowGeometry geometry = op.window.at(heightAndWidth(x.shape, Layout::ChannelsLast),
                                                      output, Shape(op.window.kernel));
    simd::poolWindows({.kind = toSimd(op),
                       .window = toSimd(geometry),
                       .channels = x.shape.back(),
                       .input = imageSize(x.shape, Layout::ChannelsLast),
                       .outputHeight = output[0],
                       .outputWidth = output[1],
                       .outputStride = context.outputRowStride},
                      x.as<float>(), context.output().as<float>(), context.pool);
    return {};
}

RunStatus averageChannelsLast(const ops::GlobalPool&, const RunContext& context) {
    const TensorView& x = context.input(0);
    simd::globalAveragePool(x.as<float>(), imageSize(x.shape, Layout::ChannelsLast), x.shape.back(),
                            context.output().as<float>(), context.scratch, context.pool);
    return {};
}

/// The layout pass moves only the poolings that these kernels take.
template <class Op, RunStatus (*Run)(const Op&, const RunContext&)>
Result<Kernel> makeChannelsLastPooling(const Op& op, const Site& site) {
    if (site.input(0).layout != Layout::ChannelsLast)
        return site.refuseType();
    Kernel kernel = kernelOf(op, Run);
    kernel.writesSpacedRows = std::is_same_v<Op, ops::Pool>;
    if constexpr (std::is_same_v<Op, ops::GlobalPool>)
        kernel.scratchBytes =
            simd::globalAveragePoolScratchBytes(largest(site.output().shape).back(), site.threads);
    kernel.name = simdKernelName("pooling");
    kernel.reason = Message("its input is float32 and channels-last");
    return kernel;
}

} // namespace

void addTunedPooling(KernelTable& table) {
    table.add(makeChannelsLastPooling<ops::Pool, poolChannelsLast>);
    table.add(makeChannelsLastPooling<ops::GlobalPool, averageChannelsLast>);
}

} // namespace arenascope::cpu
