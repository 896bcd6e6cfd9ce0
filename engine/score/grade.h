#pragma once

#include "engine/score/dataset.h"
#include "engine/vision/prediction.h"

namespace arenascope {

/// COCO matches boxes at IoUs of 0.5, 0.55 and so on up to 0.95.
inline constexpr int kOverlapLevels = 10;

/// A predicted box, with a bit for each level.
struct MatchedBox {
    float score = 0;
    std::int32_t classIndex = 0;
    std::uint16_t hits = 0;
    std::uint16_t ignored = 0; ///< It lies in a crowd.

    bool isFalse() const { return ((hits | ignored) & 1U) == 0; }
};

struct BoxMatches {
    std::vector<MatchedBox> boxes; ///< In the prediction's order.
    std::vector<bool> found;       ///< For each true box, at the first level.

    /// As pycocotools matches them. `boxes` come with the best first.
    static BoxMatches of(std::span<const TrueBox> truth, std::span<const Box> boxes);
    /// Both at the first level, where a crowd counts neither way.
    Index misses(std::span<const TrueBox> truth) const;
    Index falseBoxes() const { return std::ranges::count_if(boxes, &MatchedBox::isFalse); }
    Index mistakes(std::span<const TrueBox> truth) const { return misses(truth) + falseBoxes(); }
};

/// The pixels that have a class in both of two masks, and in either.
struct ClassOverlap {
    Index classIndex = 0;
    Index shared = 0;
    Index either = 0;
};

/// How a prediction fares against one photo's label: all that a score needs of it.
struct Grade {
    Index truth = 0; ///< For a classifier, as are the next two.
    Index answer = -1;
    std::optional<int> rank; ///< Of the true class, if it is among the first five.

    std::vector<MatchedBox> boxes;
    std::vector<Index> objects; ///< The class of each true box that is no crowd.

    std::vector<ClassOverlap> overlaps;

    /// More is worse: the score of a wrong class, the misses and false boxes at the recipe's
    /// threshold, or the share of wrong pixels. It is 0 if all is right.
    double loss = 0;
};

/// A photo's label, in its pixels and with its mask read.
struct PhotoTruth {
    std::vector<Index> classes;
    std::vector<TrueBox> boxes;
    std::optional<ClassImage> mask;

    /// Fails if the label is of a photo of another size. `classCount` is the model's, if known.
    static Result<PhotoTruth> of(const Truth& truth, const Image& photo,
                                 std::optional<Index> classCount);
};

/// Null, with a fault added, if the model has failed on the photo or the label does not fit it.
std::optional<PhotoTruth> truthToGrade(const Example& example, const Frame& frame,
                                       const Result<Prediction>& prediction,
                                       std::optional<Index> classCount, DataFaults& faults);

/// For a mask's pixel that counts neither way.
inline constexpr std::uint16_t kVoidClass = UINT16_MAX;

/// A prediction with nothing in it, such as stands for a failure, is simply wrong.
Grade gradeOf(ResultKind task, const PhotoTruth& truth, const Prediction& prediction);

/// The class that `mask` gives the middle of each of a photo's pixels.
ClassImage onPhoto(const Mask& mask, int width, int height);

} // namespace arenascope
