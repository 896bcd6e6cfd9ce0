#pragma once

#include "engine/compile/compile.h"

namespace arenascope {

/// Compiles for exactly these inputs, given by name, and runs once.
/// The empty name stands for the only input.
Result<std::vector<Tensor>> runOnce(std::shared_ptr<const Model> model, const NamedTensors& inputs,
                                    CompileOptions options = {},
                                    const std::function<void(const Program&)>& onProgram = {});

} // namespace arenascope
