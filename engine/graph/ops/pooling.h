#pragma once

#include "engine/graph/ops/window.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

enum class PoolKind { Max, Average, Lp };

/// MaxPool may have a second output: where in the input each maximum is.
struct Pool {
    PoolKind kind = PoolKind::Max;
    Window window;
    bool countIncludePad = false;    ///< For Average.
    bool columnMajorIndices = false; ///< For Max.
    Index p = 2;                     ///< For Lp.

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

struct GlobalPool {
    PoolKind kind = PoolKind::Average;
    Index p = 2; ///< For Lp.

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerPooling(OperatorRegistry& registry);

} // namespace arenascope::ops
