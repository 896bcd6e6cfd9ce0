#include "engine/graph/registry.h"

#include "engine/graph/ops/attention.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/cumulation.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/fourier.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/low_bit.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/overlap.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/quantization.h"
#include "engine/graph/ops/random.h"
#include "engine/graph/ops/recurrent.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/sampling.h"
#include "engine/graph/ops/selection.h"
#include "engine/graph/ops/standardization.h"
#include "engine/graph/ops/unary.h"

namespace arenascope {

const OperatorRegistry& OperatorRegistry::instance() {
    static const OperatorRegistry registry = [] {
        OperatorRegistry all;
        ops::registerAttention(all);
        ops::registerBinary(all);
        ops::registerConvolution(all);
        ops::registerCumulation(all);
        ops::registerFilling(all);
        ops::registerFourier(all);
        ops::registerIndexing(all);
        ops::registerLowBit(all);
        ops::registerMatrix(all);
        ops::registerMovement(all);
        ops::registerNormalization(all);
        ops::registerOverlap(all);
        ops::registerPooling(all);
        ops::registerQuantization(all);
        ops::registerRandom(all);
        ops::registerRecurrent(all);
        ops::registerReduction(all);
        ops::registerReshaping(all);
        ops::registerResize(all);
        ops::registerSampling(all);
        ops::registerSelection(all);
        ops::registerStandardization(all);
        ops::registerUnary(all);
        return all;
    }();
    return registry;
}

const Operator* OperatorRegistry::find(std::string_view name) const {
    const auto found = operators_.find(name);
    return found == operators_.end() ? nullptr : &found->second;
}

} // namespace arenascope
