#pragma once

#include "engine/core/error.h"
#include "engine/graph/model.h"

#include <filesystem>

namespace arenascope {

/// The names of a model's classes, by index. Empty where they are not known.
using Labels = std::vector<std::string>;

/// Reads a text file, in UTF-8 or UTF-16, with one name on each line.
Result<Labels> readLabels(const std::filesystem::path& file);

/// TensorFlow's models put a background class before the thousand.
constexpr bool isImagenetClassCount(Index classes) {
    return classes == 1000 || classes == 1001;
}

/// The names in the model's metadata, else ImageNet's for 1,000 or 1,001 classes.
/// An untrained model has none.
Result<Labels> defaultLabels(const Model& model, Index classes);

} // namespace arenascope
