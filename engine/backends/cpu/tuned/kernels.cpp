#include "engine/backends/cpu/tuned/kernels.h"

namespace arenascope::cpu {

const KernelTable& tunedKernels() {
    static const KernelTable table = [] {
        KernelTable all;
        addTunedProducts(all);
        addTunedQuantizedProducts(all);
        addTunedLowBitProducts(all);
        addTunedCodes(all);
        addTunedChains(all);
        addTunedAttention(all);
        addTunedPooling(all);
        addTunedElementwise(all);
        addTunedStandardization(all);
        return all;
    }();
    return table;
}

} // namespace arenascope::cpu
