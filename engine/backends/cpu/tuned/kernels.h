#pragma once

#include "engine/backends/cpu/kernel_table.h"

namespace arenascope::cpu {

/// Ties nodes to the SIMD kernels. A node that none of them takes is refused as unsupported.
const KernelTable& tunedKernels();

/// Null unless the node only computes with shapes.
std::optional<Kernel> makeKnownNumbers(const Site& site);

/// Whether a fused product would be faster in bfloat16.
bool gainsFromBf16(const Site& site);

void addTunedProducts(KernelTable& table);
void addTunedQuantizedProducts(KernelTable& table);
void addTunedLowBitProducts(KernelTable& table);
void addTunedCodes(KernelTable& table);
void addTunedChains(KernelTable& table);
void addTunedAttention(KernelTable& table);
void addTunedPooling(KernelTable& table);
void addTunedElementwise(KernelTable& table);
void addTunedStandardization(KernelTable& table);

} // namespace arenascope::cpu
