#pragma once

#include "engine/load/input_shapes.h"

namespace arenascope {

/// For a merged decoder: which branch its seeded inputs choose at these sizes, and how to get the
/// other. Null for any other model, and if the input that chooses is among `given`.
std::optional<Message> cacheBranchNotice(const Model& model, const InputShapes& shapes,
                                         const NamedTensors& given = {});

} // namespace arenascope
