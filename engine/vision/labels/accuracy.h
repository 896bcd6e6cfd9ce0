#pragma once

#include "engine/vision/labels/labels.h"
#include "engine/vision/prediction.h"

#include <unordered_map>

namespace arenascope {

/// Scores a classifier on a folder whose subfolders are named after its classes.
class Accuracy {
public:
    struct Tally {
        Index images = 0; ///< Those whose class is known.
        Index top1 = 0;
        Index top5 = 0;
    };

    Accuracy(const Labels& labels, std::filesystem::path root);

    /// The classes that the image's folder names: none, or several that share a name.
    std::span<const Index> classesOf(const std::string& path) const;

    void add(const std::string& path, std::span<const ScoredClass> top);
    const Tally& tally() const { return tally_; }

private:
    std::filesystem::path root_;
    std::unordered_map<std::string, std::vector<Index>> classesByName_;
    std::vector<Index> indices_; ///< 0, 1, 2 and so on. Empty where a number could be a name.
    Tally tally_;
};

} // namespace arenascope
