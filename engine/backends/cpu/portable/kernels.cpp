#include "engine/backends/cpu/portable/kernels.h"

namespace arenascope::cpu {

const KernelTable& portableKernels() {
    static const KernelTable table = [] {
        KernelTable all;
        addBinaryKernels(all);
        addControlFlowKernels(all);
        addConvolutionKernels(all);
        addCumulationKernels(all);
        addFillingKernels(all);
        addFourierKernels(all);
        addGroupedAttentionKernels(all);
        addIndexingKernels(all);
        addLowBitKernels(all);
        addMatrixKernels(all);
        addMovementKernels(all);
        addNormalizationKernels(all);
        addOverlapKernels(all);
        addPoolingKernels(all);
        addQuantizationKernels(all);
        addRandomKernels(all);
        addReadSizeKernels(all);
        addRecurrentKernels(all);
        addReductionKernels(all);
        addReshapingKernels(all);
        addResizeKernels(all);
        addRotaryKernels(all);
        addSamplingKernels(all);
        addSelectionKernels(all);
        addStandardizationKernels(all);
        addUnaryKernels(all);
        return all;
    }();
    return table;
}

} // namespace arenascope::cpu
