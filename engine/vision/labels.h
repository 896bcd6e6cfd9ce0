#pragma once

#include "engine/core/error.h"
#include "engine/graph/model.h"

#include <filesystem>

namespace arenascope {

/// The names of a model's classes, by index. Empty where they are not known.
using Labels = std::vector<std::string>;

/// Reads a text file with one name on each line.
Result<Labels> readLabels(const std::filesystem::path& file);

/// The names in the model's metadata, else ImageNet's for 1,000 or 1,001 classes.
/// An untrained model has none.
Result<Labels> defaultLabels(const Model& model, Index classes);

} // namespace arenascope
