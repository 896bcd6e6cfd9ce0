// Highway includes this file once more for each instruction set.

#include "engine/backends/cpu/simd/kernels.h"

#include "engine/backends/cpu/simd/highway_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/cpu/simd/kernels.cpp"
#include <hwy/foreach_target.h>

// These must follow foreach_target.h.
#include "engine/backends/cpu/simd/depthwise-inl.h"
#include "engine/backends/cpu/simd/matrix_vector-inl.h"
#include "engine/backends/cpu/simd/pooling-inl.h"
#include "engine/backends/cpu/simd/product-inl.h"
#include "engine/backends/cpu/simd/rows-inl.h"
#include "engine/backends/cpu/simd/transpose-inl.h"
#include "engine/backends/cpu/simd/winograd-inl.h"

namespace arenascope::simd::HWY_NAMESPACE {

constexpr Kernels kKernels{
    .isa = HWY_TARGET == HWY_AVX3   ? Isa::Avx512
           : HWY_TARGET == HWY_AVX2 ? Isa::Avx2
           : HWY_TARGET == HWY_NEON ? Isa::Neon
                                    : Isa::Portable,
    .lanes = kLanes,
    .panelWidth = kPanelWidth,
    .multiplyStrip = multiplyStrip<FloatDot>,
    .packPanel = packPanel,
    .addRowTimesMatrix = addRowTimesMatrix,
    .addRowTimesTransposed = addRowTimesTransposed,
    .dot = dotProduct,
    .multiplyInRegisters = multiplyInRegisters<FloatDot>,
    .depthwise = kDepthwiseKernels,
    .winograd = kWinogradKernels,
    .maxOfPixels = maxOfPixels,
    .meanOfPixels = meanOfPixels,
    .transpose = transposeBlock<float>,
    .activate = activateRow,
    .exp = expRow,
    .erf = erfRow,
    .softmax = softmaxOfRows,
    .layerNorm = layerNormRow,
    .combineRows = combineOperands,
    .combineRowWithScalar = combineOperands,
    .combineScalarWithRow = combineOperands,
    .scaleAndShift = scaleAndShiftPixels,
    .extreme = extremeOfRow,
};

} // namespace arenascope::simd::HWY_NAMESPACE

#if HWY_ONCE
namespace arenascope::simd {

namespace {

/// Asking Highway loads its library, which calibrates a timer with a varying number of heap calls.
std::int64_t supportedTargets() {
#if HWY_ARCH_X86
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("f16c");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return avx2 ? HWY_AVX2 | (avx512 ? HWY_AVX3 : 0) : 0;
#else
    return hwy::SupportedTargets();
#endif
}

} // namespace

const Kernels* kernelsFor(Isa isa) noexcept {
    static const std::int64_t supported = supportedTargets();
    const auto ifSupported = [](std::int64_t target, const Kernels* kernels) {
        return (supported & target) != 0 ? kernels : nullptr;
    };
    switch (isa) {
    case Isa::Avx512: return ifSupported(HWY_AVX3, HWY_CHOOSE_AVX3(kKernels));
    case Isa::Avx2: return ifSupported(HWY_AVX2, HWY_CHOOSE_AVX2(kKernels));
    case Isa::Neon: return ifSupported(HWY_NEON, HWY_CHOOSE_NEON(kKernels));
    case Isa::Portable: break;
    }
    return HWY_CHOOSE_FALLBACK(kKernels);
}

} // namespace arenascope::simd
#endif
