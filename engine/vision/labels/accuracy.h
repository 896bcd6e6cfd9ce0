#pragma once

#include "engine/vision/labels/class_names.h"
#include "engine/vision/prediction.h"

namespace arenascope {

/// Scores a classifier on a folder whose subfolders are named after its classes.
class Accuracy {
public:
    struct Tally {
        Index images = 0; ///< Those whose class is known.
        Index top1 = 0;
        Index top5 = 0;
    };

    Accuracy(const Labels& labels, std::filesystem::path root)
        : names_(labels), root_(std::move(root)) {}

    void add(const std::string& path, std::span<const ScoredClass> top);
    const Tally& tally() const { return tally_; }

private:
    ClassNames names_;
    std::filesystem::path root_;
    Tally tally_;
};

} // namespace arenascope
