#pragma once

#include "engine/vision/labels/labels.h"

#include <map>

namespace arenascope {

/// A file that names one class must not make us allocate for billions.
inline constexpr Index kMaxClassIndex = 1'000'000;

std::string_view trimmedLabel(std::string_view text);

/// Null unless the text is all digits.
std::optional<Index> classIndexIn(std::string_view text);

/// A class that is left out has no name.
Result<Labels> labelsByIndex(const std::map<Index, Label>& labels);

/// A name on each line, perhaps after a WordNet id. A blank line keeps its place, as a class
/// without a name, unless only blank lines follow it.
Labels labelsFromLines(std::string_view text);

bool isJson(std::string_view text);
/// A list, an object keyed by index, or a Hugging Face configuration with such an "id2label".
/// Each entry is a name, or a WordNet id and a name.
Result<Labels> labelsFromJson(std::string_view text);

/// What Python prints for a dict from index to name, or for a list of names.
Result<Labels> labelsFromPython(std::string_view text);

} // namespace arenascope
