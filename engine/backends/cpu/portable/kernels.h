#pragma once

#include "engine/backends/cpu/kernel_table.h"

namespace arenascope::cpu {

/// Straightforward kernels for every operator that a file can name. None allocates in a run, but
/// for what OpenBLAS does inside.
const KernelTable& portableKernels();

void addBinaryKernels(KernelTable& table);
void addControlFlowKernels(KernelTable& table);
void addConvolutionKernels(KernelTable& table);
void addCumulationKernels(KernelTable& table);
void addFillingKernels(KernelTable& table);
void addFourierKernels(KernelTable& table);
void addGroupedAttentionKernels(KernelTable& table);
void addIndexingKernels(KernelTable& table);
void addLowBitKernels(KernelTable& table);
void addMatrixKernels(KernelTable& table);
void addMovementKernels(KernelTable& table);
void addNormalizationKernels(KernelTable& table);
void addOverlapKernels(KernelTable& table);
void addPoolingKernels(KernelTable& table);
void addQuantizationKernels(KernelTable& table);
void addRandomKernels(KernelTable& table);
void addReadSizeKernels(KernelTable& table);
void addRecurrentKernels(KernelTable& table);
void addReductionKernels(KernelTable& table);
void addReshapingKernels(KernelTable& table);
void addResizeKernels(KernelTable& table);
void addRotaryKernels(KernelTable& table);
void addSamplingKernels(KernelTable& table);
void addSelectionKernels(KernelTable& table);
void addStandardizationKernels(KernelTable& table);
void addUnaryKernels(KernelTable& table);

} // namespace arenascope::cpu
