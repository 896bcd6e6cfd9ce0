#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// A sample that is built in memory gives its name.
std::filesystem::path graphFileOf(const Model& model);
/// That one and those of its weights.
std::vector<std::filesystem::path> filesOf(const Model& model);

/// To be asked before the long work. It fails if the output is one of the model's files or of
/// `otherInputs`, under any name, or if it could not be written. It changes nothing.
Status checkOutput(const std::filesystem::path& output, const Model& model,
                   const std::vector<std::filesystem::path>& otherInputs = {});

} // namespace arenascope
