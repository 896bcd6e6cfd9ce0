#include "engine/graph/ops/matrix.h"

namespace arenascope::ops {

Result<SymbolicShape> MatMul::multiply(Inference& in, SymbolicShape a, SymbolicShape b) {
    if (a.empty() || b.empty())
        return invalid("a scalar cannot be multiplied as a matrix");
    const auto takeLast = [](SymbolicShape& shape) {
        Dim last = shape.back();
        shape.pop_back();
        return last;
    };
    SymbolicShape matrix;
    const Dim columnsOfA = takeLast(a);
    if (!a.empty())
        matrix.push_back(takeLast(a));
    if (b.size() > 1)
        matrix.push_back(takeLast(b));
    TRY(in.require(columnsOfA, Relation::Equal, takeLast(b),
                   "the left matrix has {} columns, but the right one has {} rows"));

    SymbolicShape shape = TRY(in.broadcast(a, b));
    shape.insert(shape.end(), matrix.begin(), matrix.end());
    return shape;
}

Result<Types> MatMul::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1}));
    const SymbolicShape shape = TRY(multiply(in, in[0].shape, in[1].shape));
    return Types{{in[0].dtype, shape}};
}

Dim MatMul::macs(const Types& in, const Types& out) const {
    return out[0].elements() * in[0].shape.back();
}

void Gemm::describe(AttributeBinder& field) {
    field("alpha", alpha);
    field("beta", beta);
    field("transA", transposeA);
    field("transB", transposeB);
}

Result<Types> Gemm::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    TRY(in.requireRank(0, 2, 2));
    TRY(in.requireRank(1, 2, 2));
    const auto oriented = [](const SymbolicShape& shape, bool transposed) {
        return transposed ? SymbolicShape{shape[1], shape[0]} : shape;
    };
    const SymbolicShape shape = TRY(
        MatMul::multiply(in, oriented(in[0].shape, transposeA), oriented(in[1].shape, transposeB)));
    if (in.has(2))
        TRY(in.requireBroadcastsTo(in[2].shape, shape));
    return Types{{in[0].dtype, shape}};
}

Dim Gemm::macs(const Types& in, const Types& out) const {
    return out[0].elements() * in[0].shape[transposeA ? 0 : 1];
}

Result<Types> Det::infer(Inference& in) const {
    TRY(in.requireRank(0, 2));
    const SymbolicShape& shape = in[0].shape;
    TRY(in.require(shape[shape.size() - 2], Relation::Equal, shape.back(),
                   "a determinant needs a square, not {} rows of {}"));
    return Types{{in[0].dtype, SymbolicShape(shape.begin(), shape.end() - 2)}};
}

void registerMatrix(OperatorRegistry& registry) {
    registry.add(Det{});
    registry.add(MatMul{});
    registry.add(Gemm{});
}

} // namespace arenascope::ops
