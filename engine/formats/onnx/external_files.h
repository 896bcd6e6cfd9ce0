#pragma once

#include "engine/core/source_file.h"

#include <set>

namespace arenascope::onnx {

/// The files that hold a model's external data, as it spells them. None of them is opened.
Result<std::set<std::string>> externalFilesOf(const SourceFile& file);

/// Opens the file that a model names. It must lie in the model's folder, or be a link from there
/// into the download cache that the model's own file links into.
Result<std::shared_ptr<const SourceFile>> openExternalFile(const std::filesystem::path& model,
                                                           const std::filesystem::path& location);

} // namespace arenascope::onnx
