#pragma once

#include "engine/backends/cpu/kernel_table.h"
#include "engine/backends/cpu/simd/activation.h"
#include "engine/backends/cpu/simd/isa.h"
#include "engine/backends/cpu/simd/pooling.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/pooling.h"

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

inline simd::Window toSimd(const ops::WindowGeometry& geometry) noexcept {
    const auto along = [&](int axis) {
        return simd::WindowAxis{geometry.kernel[axis], geometry.strides[axis],
                                geometry.dilations[axis], geometry.padsBefore[axis],
                                geometry.padsAfter[axis]};
    };
    return {along(0), along(1)};
}

inline simd::Pooling::Kind toSimd(const ops::Pool& pool) noexcept {
    using enum simd::Pooling::Kind;
    return pool.kind == ops::PoolKind::Max ? Max
           : pool.countIncludePad          ? AverageWithPadding
                                           : Average;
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
