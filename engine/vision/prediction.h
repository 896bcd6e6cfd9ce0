#pragma once

#include "engine/core/message.h"
#include "engine/core/tensor.h"
#include "engine/vision/geometry.h"
#include "engine/vision/image.h"

#include <cmath>

// Every position here is in the pixels of the upright frame, those of a second model too.

namespace arenascope {

struct ScoredClass {
    Index index = 0;
    std::string label; ///< Empty where the classes have no names.
    float score = 0;   ///< A probability.
};

struct KeyPoint {
    Position at;
    std::optional<float> depth; ///< On the scale of x.
    std::optional<float> score;
};

inline KeyPoint moved(KeyPoint point, const Affine& by) {
    point.at = by(point.at);
    if (point.depth)
        *point.depth *= std::hypot(by.xx, by.yx);
    return point;
}

/// A grid of numbers that lies on the frame. Its edges may reach past the frame's.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> cells; ///< Row after row: a class, or 1 inside a box's object.
    Affine toFrame;
};

/// What a model from image to image gave.
struct Picture {
    Image image;
    Affine toFrame;
};

/// The least and the most of a depth map, in the model's units. They are its picture's black and
/// white.
struct DepthRange {
    double minimum = 0;
    double maximum = 0;
};

struct OutputStatistics {
    std::string name;
    DataType dtype = DataType::Undefined;
    Shape shape; ///< Of this frame's part of the output.
    /// Over the finite elements; NaN if there is none.
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    Index nonFinite = 0; ///< How many elements are NaN or infinite.
};

struct Prediction;

struct Box {
    ScoredClass scored;
    Rectangle area;
    std::vector<KeyPoint> landmarks;
    std::optional<Mask> mask;
    std::shared_ptr<const Prediction> second; ///< What the second model made of its crop.
    std::optional<RotatedRectangle> rotated;  ///< `area` then encloses it.

    RotatedRectangle shape() const {
        return rotated.value_or(RotatedRectangle{area.centre(), area.width(), area.height()});
    }
};

/// What a model made of one frame. The recipe's Decoding says which parts are filled in.
struct Prediction {
    std::vector<ScoredClass> top; ///< The best first.
    std::vector<Box> boxes;       ///< The best first.

    std::optional<Mask> mask;
    std::vector<ScoredClass> shares; ///< Of the mask's area, by class; the largest first.

    std::vector<KeyPoint> points;
    std::optional<float> presence; ///< How likely it is that the points' object is there at all.

    std::vector<float> embedding;
    std::optional<float> similarity; ///< The cosine with the reference photo's.

    std::optional<Picture> picture;
    std::optional<DepthRange> depth;
    std::vector<OutputStatistics> outputs;
    /// Why there are only statistics: this frame's outputs contradict a recipe that was guessed.
    Message contradiction;
    /// Only from a Predictor that is scoring: with five classes, or with even the faintest boxes.
    std::shared_ptr<const Prediction> forScoring;
};

} // namespace arenascope
