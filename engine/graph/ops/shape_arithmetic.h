#pragma once

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/unary.h"

// What element-wise operators make of numbers that are computed from shapes. Each sets the
// output's contents if it can. `shape` is the output's.

namespace arenascope::ops {

void followArithmetic(const Binary& op, Inference& in, const SymbolicShape& shape);
void followArithmetic(const Where& op, Inference& in, const SymbolicShape& shape);
void followArithmetic(const Unary& op, Inference& in);
void followArithmetic(const Clip& op, Inference& in);
void followArithmetic(const Cast& op, Inference& in);

} // namespace arenascope::ops
