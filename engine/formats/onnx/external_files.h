#pragma once

#include "engine/core/source_file.h"

#include <set>

namespace arenascope::onnx {

/// The files that hold a model's external data, as it spells them. None of them is opened.
Result<std::set<std::string>> externalFilesOf(const SourceFile& file);

} // namespace arenascope::onnx
