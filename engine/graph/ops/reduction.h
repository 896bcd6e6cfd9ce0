#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, and optional axes. With none, it reduces all of them.
struct Reduce {
    enum class Kind { Sum, Mean, Max, Min, Prod, L1, L2, LogSum, LogSumExp, SumSquare };

    Kind kind = Kind::Sum;
    bool keepDims = true;
    bool noopWithEmptyAxes = false;

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerReduction(OperatorRegistry& registry);

} // namespace arenascope::ops
