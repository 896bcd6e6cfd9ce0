#pragma once

#include "engine/core/error.h"
#include "engine/graph/model.h"

#include <filesystem>

namespace arenascope {

struct Label {
    std::string name; ///< Empty for a class that has none.
    std::string id;   ///< WordNet's, such as "n01440764", where it is known.
    friend bool operator==(const Label&, const Label&) = default;
};

/// A model's classes, by index. Empty where they are not known.
using Labels = std::vector<Label>;

/// Reads a text file with a name on each line, an MXNet synset file, or JSON.
Result<Labels> readLabels(const std::filesystem::path& file);

/// "imagenet", "coco" and so on.
std::vector<std::string> labelSetNames();
Result<Labels> builtInLabels(std::string_view name);

/// Empty if the metadata names no classes in a form that we know.
Labels labelsInMetadata(const Model& model);

/// Moves labels that are numbered from 1 down by one, if that makes them fit `classes`. ImageNet's
/// names get their WordNet ids, by which its folders go.
Labels fittedLabels(Labels labels, std::optional<Index> classes);

/// TensorFlow's models put a background class before the thousand.
constexpr bool isImagenetClassCount(Index classes) {
    return classes == 1000 || classes == 1001;
}

} // namespace arenascope
