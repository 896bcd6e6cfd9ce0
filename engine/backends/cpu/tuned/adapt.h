#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/simd/pooling.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/quantized.h"

// The graph's terms, in those of the SIMD kernels.

namespace arenascope::cpu {

inline simd::Activation toSimd(const ops::Activation& activation, const float* slopes) noexcept {
    using From = ops::Activation::Kind;
    using enum simd::Activation::Kind;
    static_assert(static_cast<int>(From::Gelu) == static_cast<int>(Gelu));
    constexpr std::array kinds{None, Clamp,       LeakyRelu, PRelu, Sigmoid,
                               Silu, HardSigmoid, HardSwish, Tanh,  Gelu};
    return {kinds[static_cast<std::size_t>(activation.kind)], activation.alpha, activation.beta,
            slopes};
}

inline simd::WindowAxis toSimd(const ops::WindowGeometry& geometry, int axis) noexcept {
    return {geometry.kernel[axis], geometry.strides[axis], geometry.dilations[axis],
            geometry.padsBefore[axis], geometry.padsAfter[axis]};
}

inline simd::Window toSimd(const ops::WindowGeometry& geometry) noexcept {
    return {toSimd(geometry, 0), toSimd(geometry, 1)};
}

inline simd::Pooling::Kind toSimd(const ops::Pool& pool) noexcept {
    using enum simd::Pooling::Kind;
    return pool.kind == ops::PoolKind::Max ? Max
           : pool.countIncludePad          ? AverageWithPadding
                                           : Average;
}

inline simd::Coding toSimd(const ops::Coding& coding) noexcept {
    return {coding.zeroPoint, coding.type == DataType::Int8};
}

inline simd::Rounding toSimd(const ops::Rounding& rounding) noexcept {
    if (!ops::isCode(rounding.type))
        return {0, rounding.low, rounding.high};
    return simd::Rounding::to(toSimd(ops::Coding{rounding.type, rounding.zeroPoint}), rounding.low,
                              rounding.high);
}

/// All of it but the scales, the shifts and the sizes, for dense rows of `columns`.
inline simd::Rescaling toSimd(const ops::Epilogue& epilogue, const RunContext& context,
                              Index columns) noexcept {
    simd::Rescaling job{.to = epilogue.rounding.type,
                        .y = context.output().data,
                        .yStride = columns,
                        .rounding = toSimd(epilogue.rounding),
                        .table = epilogue.table ? &epilogue.table->bytes : nullptr};
    if (const auto& sum = epilogue.residual) {
        job.addend = {context.input(ops::QuantizedResidual).as<simd::Code>(), columns,
                      toSimd(sum->other), sum->other.scale, sum->ownScale};
        if (ops::isCode(sum->ownRounding.type))
            job.addend.ownRounding = toSimd(sum->ownRounding);
    }
    return job;
}

/// Of a tensor with four axes.
inline Shape heightAndWidth(const Shape& shape, Layout layout) noexcept {
    return layout == Layout::ChannelsLast ? shape.slice(1, 3) : shape.slice(2, 4);
}

inline simd::ImageSize imageSize(const Shape& shape, Layout layout) noexcept {
    const Shape spatial = heightAndWidth(shape, layout);
    return {shape[0], spatial[0], spatial[1]};
}

/// "direct convolution, avx2".
inline std::string simdKernelName(std::string_view what, simd::Isa isa = simd::activeIsa()) {
    return std::string(what) + ", " + std::string(simd::isaName(isa));
}

/// Names a kernel that hands rows of float32 to the SIMD functions.
inline Kernel vectorized(Kernel kernel, const Site& site) {
    kernel.name = simdKernelName(site.node.op.name());
    kernel.reason = Message("its elements are float32 and lie in rows");
    return kernel;
}

} // namespace arenascope::cpu
