// Highway includes this file once more for each instruction set.

#include "engine/backends/cpu/simd/bf16_kernels.h"

#include "engine/backends/cpu/simd/highway_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/cpu/simd/bf16_kernels.cpp"
#include <hwy/foreach_target.h>

// This must follow foreach_target.h.
#include "engine/backends/cpu/simd/bf16-inl.h"

#if HWY_TARGET != HWY_AVX2
namespace arenascope::simd::HWY_NAMESPACE {

constexpr Bf16Kernels kBf16Kernels{
    .dot = dotKernel<Bf16Dot>(WordFormat::Bf16Pair, "bf16", Bf16Dot::kNeeds),
    .narrow = narrowRow,
    .finish = finishSums,
};

} // namespace arenascope::simd::HWY_NAMESPACE
#endif

#if HWY_ONCE
namespace arenascope::simd {

const Bf16Kernels* activeBf16Kernels() noexcept {
    const std::array<const Bf16Kernels*, 4> byIsa{HWY_CHOOSE_FALLBACK(kBf16Kernels),
                                                  HWY_CHOOSE_NEON(kBf16Kernels), nullptr,
                                                  HWY_CHOOSE_AVX3(kBf16Kernels)};
    const Bf16Kernels* kernels = byIsa[static_cast<std::size_t>(activeIsa())];
    return kernels != nullptr && mayUse(kernels->dot.needs) ? kernels : nullptr;
}

} // namespace arenascope::simd
#endif
