#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// To be asked before the long work. It fails if the output is one of the model's files or of
/// `otherInputs`, under any name, or if it could not be written. It changes nothing.
Status checkOutput(const std::filesystem::path& output, const Model& model,
                   const std::vector<std::filesystem::path>& otherInputs = {});

} // namespace arenascope
