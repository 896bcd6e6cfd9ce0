#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// NumPy's matmul: the axes before the last two broadcast, and a vector counts as a row or a
/// column.
struct MatMul {
    Signature signature() const { return {"MatMul", 2, 2}; }
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;

    /// The shape rule, for every operator that multiplies in this way.
    static Result<SymbolicShape> multiply(Inference& in, SymbolicShape a, SymbolicShape b);
};

/// alpha·A·B + beta·C, where C is optional and is broadcast.
struct Gemm {
    float alpha = 1;
    float beta = 1;
    bool transposeA = false;
    bool transposeB = false;

    Signature signature() const { return {"Gemm", 2, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;
};

/// The determinant of each matrix in the last two axes.
struct Det {
    Signature signature() const { return {"Det"}; }
    Result<Types> infer(Inference& in) const;
};

void registerMatrix(OperatorRegistry& registry);

} // namespace arenascope::ops
