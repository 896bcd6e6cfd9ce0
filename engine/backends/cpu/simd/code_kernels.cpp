// Highway includes this file once more for each instruction set.

#include "engine/backends/cpu/simd/code_kernels.h"

#include "engine/backends/cpu/simd/highway_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/cpu/simd/code_kernels.cpp"
#include <hwy/foreach_target.h>

// These must follow foreach_target.h.
#include "engine/backends/cpu/simd/code_depthwise-inl.h"
#include "engine/backends/cpu/simd/code_pooling-inl.h"
#include "engine/backends/cpu/simd/code_winograd-inl.h"
#include "engine/backends/cpu/simd/rescale-inl.h"
#include "engine/backends/cpu/simd/transpose-inl.h"

namespace arenascope::simd::HWY_NAMESPACE {

constexpr CodeKernels kCodeKernels{
    .dots = kDotKernels,
    .depthwise = kCodeDepthwise,
    .quantize = quantizeRow,
    .dequantize = dequantizeRow,
    .toWords = codesToWords,
    .interleave = interleavePlanes,
    .transpose = transposeBlock<Code>,
#if HWY_TARGET <= HWY_AVX2
    .toWinograd = transformPairs,
    .fromWinograd = restoreSums,
#endif
    .rescale = rescaleRows,
    .lookUp = lookUpRows,
    .maxOfPixels = maxOfCodePixels,
    .meanOfPixels = meanOfCodePixels,
};

} // namespace arenascope::simd::HWY_NAMESPACE

#if HWY_ONCE
namespace arenascope::simd {

const CodeKernels& codeKernelsFor(Isa isa) noexcept {
    const std::array<const CodeKernels*, 4> byIsa{
        HWY_CHOOSE_FALLBACK(kCodeKernels), HWY_CHOOSE_NEON(kCodeKernels),
        HWY_CHOOSE_AVX2(kCodeKernels), HWY_CHOOSE_AVX3(kCodeKernels)};
    return *byIsa[static_cast<std::size_t>(isa)];
}

const DotKernel& fastestCodeDot(bool allowsQuads) noexcept {
    return *std::ranges::find_if(activeCodeKernels().dots, [=](const DotKernel& dot) {
        return mayUse(dot.needs) && (allowsQuads || lanesInWord(dot.format) < 4);
    });
}

} // namespace arenascope::simd
#endif
