#pragma once

#include "engine/vision/recipes/recipe.h"

#include <functional>

// The stored form of a recipe, stated once for reading and for writing. `visit` gets a key, its
// value, and whether the value bears on the result.

namespace arenascope {

inline constexpr int kRecipeVersion = 1;

/// By the enumerators' order.
template <class Enum>
constexpr auto kRecipeWords = nullptr;
template <>
inline constexpr auto kRecipeWords<ImageLayout> = std::array{"channels_first", "channels_last"};
template <>
inline constexpr auto kRecipeWords<ChannelOrder> = std::array{"rgb", "bgr"};
template <>
inline constexpr auto kRecipeWords<Fit> =
    std::array{"stretch", "centre_crop", "letterbox", "pad", "flexible", "stretch_and_crop"};
template <>
inline constexpr auto kRecipeWords<Rounding> = std::array{"even", "down"};
template <>
inline constexpr auto kRecipeWords<ScoreActivation> = std::array{"softmax", "sigmoid"};
template <>
inline constexpr auto kRecipeWords<Filter> = std::array{"bilinear", "bicubic", "linear"};
template <>
inline constexpr auto kRecipeWords<ResultKind> = std::array{
    "classes", "boxes", "mask", "key_points", "embedding", "image", "depth", "statistics"};
template <>
inline constexpr auto kRecipeWords<BoxFormat> =
    std::array{"ready", "ssd",        "yolov5", "yolov8", "yolox",
               "yunet", "yolov8_obb", "detr",   "rtdetr", "ultralytics_rtdetr",
               "blaze"};
template <>
inline constexpr auto kRecipeWords<Column> =
    std::array{"skip", "left", "top", "right", "bottom", "class", "score", "x", "y", "z"};
template <>
inline constexpr auto kRecipeWords<Coordinates> = std::array{"pixels", "fractions"};
template <>
inline constexpr auto kRecipeWords<Alignment> = std::array{"none", "level", "face"};

void visitFields(Preprocessing& steps, const auto& visit) {
    visit("layout", steps.layout, steps.layout.has_value());
    visit("size", steps.size, steps.size.has_value());
    visit("fit", steps.fit, true);
    visit("crop_fraction", steps.cropFraction, steps.crops());
    visit("crop_rounding", steps.cropRounding,
          steps.crops() && steps.cropRounding != Rounding::Even);
    visit("sides", steps.sides, steps.fit == Fit::Flexible);
    visit("multiple", steps.multiple, steps.fit == Fit::Flexible);
    visit("padding", steps.padding,
          steps.fit == Fit::Letterbox || steps.fit == Fit::Pad || steps.padding != 0);
    visit("filter", steps.filter, true);
    visit("order", steps.order, true);
    visit("scale", steps.scale, true);
    visit("mean", steps.mean, true);
    visit("deviation", steps.deviation, true);
}

void visitFields(Decoding& decoding, const auto& visit) {
    const bool boxes = decoding.kind == ResultKind::Boxes;
    visit("kind", decoding.kind, true);
    visit("top", decoding.top, decoding.kind == ResultKind::Classes);
    visit("activation", decoding.activation, decoding.activation != ScoreActivation::Softmax);
    visit("format", decoding.format, boxes);
    visit("threshold", decoding.threshold, boxes);
    visit("overlap", decoding.overlap, boxes);
    visit("most_boxes", decoding.mostBoxes, boxes);
    visit("columns", decoding.columns, !decoding.columns.empty());
    visit("coordinates", decoding.coordinates, decoding.coordinates.has_value());
    visit("priors", decoding.priors, !decoding.priors.empty());
}

void visitFields(PriorGrid& grid, const auto& visit) {
    visit("stride", grid.stride, true);
    visit("sizes", grid.sizes, true);
}

void visitFields(SecondStage& second, const auto& visit) {
    visit("model", second.model, true);
    visit("recipe", second.recipe, !second.recipe.empty());
    visit("margin", second.margin, true);
    visit("align", second.alignment, true);
}

void visitFields(Recipe& recipe, const auto& visit) {
    visit("preprocessing", recipe.preprocessing, true);
    visit("decoding", recipe.decoding, true);
    visit("labels", recipe.labels, !recipe.labels.empty());
    visit("class_names", recipe.classNames, !recipe.classNames.empty());
    visit("reference", recipe.reference, !recipe.reference.empty());
    visit("then", recipe.then, recipe.then.has_value());
}

/// Replaces each path in `recipe` with `change(path)`.
void changePaths(Recipe& recipe, const std::function<std::string(const std::string&)>& change);

/// Whether a choice of recipe is the JSON itself.
inline bool isRecipeJson(std::string_view choice) {
    return choice.starts_with('{');
}

} // namespace arenascope
