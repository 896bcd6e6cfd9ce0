#pragma once

#include "engine/core/message.h"
#include "engine/core/shape.h"

#include <filesystem>

namespace arenascope {

inline constexpr Index kLargestInputSide = 16'384;

enum class ImageLayout { ChannelsFirst, ChannelsLast };
/// A model with one channel gets grey in either order.
enum class ChannelOrder { Rgb, Bgr };

enum class Fit {
    Stretch,
    CentreCrop,
    Letterbox, ///< All of the image, in the middle.
    Pad,       ///< All of the image, at the top left.
    /// The input takes each image's shape, within `sides`. One of a fixed size is stretched.
    Flexible,
    StretchAndCrop, ///< Stretched to more than the input, whose middle is kept.
};

/// Where a crop starts if an odd number of pixels is to spare.
enum class Rounding {
    Even, ///< As in torchvision and timm.
    Down, ///< As in transformers.
};

enum class Filter {
    Bilinear, ///< Pillow's, which is antialiased.
    Bicubic,  ///< The same.
    Linear,   ///< OpenCV's, which reads two pixels each way however much the image shrinks.
};

/// How an image becomes the model's input. An 8-bit value turns into
/// (value × scale − mean) / deviation.
struct Preprocessing {
    std::optional<ImageLayout> layout; ///< Null for the one that the input's shape suggests.
    ChannelOrder order = ChannelOrder::Rgb;
    float scale = 1.0F / 255;
    std::array<float, 3> mean{0, 0, 0}; ///< In the model's order of channels, as is `deviation`.
    std::array<float, 3> deviation{1, 1, 1};
    Fit fit = Fit::Stretch;
    /// With a fit that crops, the share of the tighter side that is kept: 224/256 for ImageNet.
    float cropFraction = 1;
    Rounding cropRounding = Rounding::Even;
    /// With Fit::Flexible, the short side, which shrinks where the long one would pass its limit.
    std::array<Index, 2> sides{800, 1333};
    int multiple = 1; ///< With Fit::Flexible, each side is rounded down to a multiple of this.
    Filter filter = Filter::Bilinear;
    int padding = 0; ///< The 8-bit value around the image.
    /// The height and the width, for a model that leaves them open.
    std::optional<std::array<Index, 2>> size;

    bool crops() const { return fit == Fit::CentreCrop || fit == Fit::StretchAndCrop; }
    friend bool operator==(const Preprocessing&, const Preprocessing&) = default;
};

/// What turns a classifier's logits into scores. A sigmoid is for images with several labels.
enum class ScoreActivation { Softmax, Sigmoid };

enum class ResultKind { Classes, Boxes, Mask, KeyPoints, Embedding, Image, Depth, Statistics };

enum class BoxFormat {
    Ready,
    Ssd,
    Yolov5,
    Yolov8,
    Yolox,
    Yunet,
    Yolov8Obb,
    Detr,   ///< A softmax for each query, whose last class is "no object".
    Rtdetr, ///< A sigmoid for each query and class.
    UltralyticsRtdetr,
    Blaze, ///< MediaPipe's detectors of faces, palms and bodies.
};

/// What the numbers in a row of ready-made boxes, or of key points, stand for.
enum class Column { Skip, Left, Top, Right, Bottom, Class, Score, X, Y, Z };

enum class Coordinates { Pixels, Fractions };

/// The anchors of one of an SSD-style model's grids.
struct PriorGrid {
    int stride = 1;
    std::vector<float> sizes; ///< The sides of the squares in each cell, in pixels.
    friend bool operator==(const PriorGrid&, const PriorGrid&) = default;
};

/// How the model's outputs become a Prediction.
struct Decoding {
    ResultKind kind = ResultKind::Statistics;
    int top = 5; ///< How many classes to list.
    ScoreActivation activation = ScoreActivation::Softmax;
    BoxFormat format = BoxFormat::Ready;
    float threshold = 0.25F; ///< A box must score above this.
    float overlap = 0.45F; ///< A box goes if its IoU with a better one of its class is above this.
    int mostBoxes = 300;
    std::vector<Column> columns; ///< Empty for the usual order.
    /// Of ready-made boxes and key points, across the model's input. Null for the usual one.
    std::optional<Coordinates> coordinates;
    std::vector<PriorGrid> priors; ///< Empty if an SSD-style model decodes its own boxes.

    friend bool operator==(const Decoding&, const Decoding&) = default;
};

enum class Alignment {
    None,
    Level, ///< Turned so that the first two landmarks, the eyes, lie level.
    Face,  ///< Five landmarks go where face recognition models expect them; the margin is unused.
};

/// A model that takes the crops of a detector's boxes.
struct SecondStage {
    std::string model;
    std::string recipe;   ///< As for `chooseRecipe`.
    float margin = 0.25F; ///< Added on each side, as a share of the box's size.
    Alignment alignment = Alignment::None;

    friend bool operator==(const SecondStage&, const SecondStage&) = default;
};

/// What happens before and after the model. Its paths are ready to be opened.
struct Recipe {
    /// A built-in recipe's name, a file's path, "metadata", "custom" or "generic".
    std::string name;
    Preprocessing preprocessing;
    Decoding decoding;
    /// A file, or one of `labelSetNames`, which yields to names in the model's metadata and is
    /// left out if its length does not fit. Empty for the default.
    std::string labels;
    std::vector<std::string> classNames; ///< These yield only to a file, if their number fits.
    std::filesystem::path reference;     ///< A photo with which embeddings are compared.
    std::optional<SecondStage> then;
    /// Empty unless the recipe is a guess; then it says so, for showing to the user.
    Message guess;
};

} // namespace arenascope
