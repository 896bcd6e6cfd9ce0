// Highway includes this file once more for each instruction set.

#include "engine/backends/cpu/simd/low_bit_kernels.h"

#include "engine/backends/cpu/simd/highway_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/backends/cpu/simd/low_bit_kernels.cpp"
#include <hwy/foreach_target.h>

// These must follow foreach_target.h.
#include "engine/backends/cpu/simd/byte_rows-inl.h"
#include "engine/backends/cpu/simd/low_bit-inl.h"

namespace arenascope::simd::HWY_NAMESPACE {

template <int Bits>
constexpr LowBitKernel kLowBitKernel{.inFloats = {prepareLowBitRow<Bits>, multiplyLowBitRow<Bits>},
                                     .inBytes = Bits == 4 ? kBytesByNibbles : LowBitRowKernel{},
                                     .roundRow = roundRowToBytes,
                                     .unpack = unpackLowBitPanel<Bits>};
constexpr std::array kLowBitKernels{kLowBitKernel<2>, kLowBitKernel<4>, kLowBitKernel<8>};

} // namespace arenascope::simd::HWY_NAMESPACE

#if HWY_ONCE
namespace arenascope::simd {

const LowBitKernel& lowBitKernelFor(Isa isa, int bits) noexcept {
    const std::array<const std::array<LowBitKernel, 3>*, 4> byIsa{
        HWY_CHOOSE_FALLBACK(kLowBitKernels), HWY_CHOOSE_NEON(kLowBitKernels),
        HWY_CHOOSE_AVX2(kLowBitKernels), HWY_CHOOSE_AVX3(kLowBitKernels)};
    return (*byIsa[static_cast<std::size_t>(isa)])[bits / 4];
}

} // namespace arenascope::simd
#endif
