#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// CumSum and CumProd, whose second input is the axis, and LogCumSumExp.
struct Cumulate {
    enum class Kind { Sum, Prod, LogSumExp };

    Kind kind = Kind::Sum;
    bool exclusive = false;
    bool reverse = false;
    Index axis = 0; ///< For LogSumExp.

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerCumulation(OperatorRegistry& registry);

} // namespace arenascope::ops
