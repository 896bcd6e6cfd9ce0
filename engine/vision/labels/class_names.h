#pragma once

#include "engine/vision/labels/labels.h"

#include <unordered_map>

namespace arenascope {

/// Finds a model's classes by what people call them: a name, a synonym or a WordNet id, in any
/// case, and with underscores for spaces.
class ClassNames {
public:
    explicit ClassNames(const Labels& labels);

    /// None, or several that share the name.
    std::span<const Index> named(std::string_view name) const;
    /// Those that a folder between `root` and the image is named or numbered after.
    std::span<const Index> ofFolder(const std::string& image,
                                    const std::filesystem::path& root) const;

private:
    std::unordered_map<std::string, std::vector<Index>> classesByName_;
    std::vector<Index> indices_; ///< 0, 1, 2 and so on. Empty where a number could be a name.
};

} // namespace arenascope
