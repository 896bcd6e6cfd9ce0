#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// For each output of the model: why no two runs give the same values, or null if they do.
std::vector<std::optional<Message>> randomOutputs(const Model& model);

} // namespace arenascope
