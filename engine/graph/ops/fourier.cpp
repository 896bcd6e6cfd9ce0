#include "engine/graph/ops/fourier.h"

namespace arenascope::ops {

void Dft::describe(AttributeBinder& field) {
    field("inverse", inverse);
    field("onesided", oneSided);
}

Result<Types> Dft::infer(Inference& in) const {
    TRY(in.requireRank(Signal, 2));
    SymbolicShape shape = in[Signal].shape;
    if (shape.back() != 1 && shape.back() != 2)
        return invalid("the last axis of a signal must have 1 or 2 elements, not {}", shape.back());
    for (const int input : {Length, Axis})
        if (in.has(input) && in[input].elements() != 1)
            return invalid("DFT needs a scalar, not the shape {}", in[input].shape);
    const int rank = in[Signal].rank();
    const int axis = TRY(checkedAxis(in.has(Axis) ? TRY(in.integers(Axis)).front() : -2, rank));
    if (axis == rank - 1)
        return invalid("the last axis holds complex numbers, and cannot be transformed");

    const bool toReal = inverse && oneSided;
    const Dim implied = toReal ? (shape[axis] - 1) * 2 : shape[axis];
    const Dim length = in.has(Length) ? TRY(in.dims(Length)).front() : implied;
    TRY(in.require(length, Relation::AtLeast, 1, "the length is {}, but must be at least {}"));
    shape[axis] = oneSided && !inverse ? floorDivide(length, 2) + 1 : length;
    shape.back() = toReal ? 1 : 2;
    return Types{{in[Signal].dtype, shape}};
}

void registerFourier(OperatorRegistry& registry) {
    registry.add(Dft{});
}

} // namespace arenascope::ops
