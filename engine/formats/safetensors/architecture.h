#pragma once

#include "engine/core/source_file.h"

namespace arenascope::safetensors {

/// Weights do not tell networks apart that differ in an activation or a stride. True if the file's
/// config.json or our list of models says that it is `network`, such as "ResNet-18", and false if
/// neither knows. Fails if the config says that it is another.
Result<bool> confirmArchitecture(const SourceFile& file, std::string_view network);

} // namespace arenascope::safetensors
