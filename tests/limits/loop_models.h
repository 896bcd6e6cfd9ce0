#pragma once

#include "tests/support/model_writer.h"

namespace arenascope::test {

struct LoopForm {
    int depth = 1;                  ///< Of loops within loops.
    std::string op = "Neg";         ///< All that the innermost body does, if anything.
    std::string condition = "true"; ///< Or "bright": an element of the input is above 0.5.
    std::string start = "x";        ///< Or "zeros", which makes the whole loop a constant.
};

/// Adds a Loop's result to the input x, of 1×1×8×8. The Loop has no count, and never changes its
/// condition.
std::shared_ptr<const Model> loopModel(const LoopForm& form = {});

/// Its endless Loop carries a sequence, so only a trial in ONNX Runtime can tell the output's
/// shape.
std::shared_ptr<const Model> foreignLoopModel();

} // namespace arenascope::test
