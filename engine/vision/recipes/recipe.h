#pragma once

#include "engine/core/error.h"
#include "engine/runtime/program.h"

namespace arenascope {

enum class ImageLayout { ChannelsFirst, ChannelsLast };
/// A model with one channel gets grey in either order.
enum class ChannelOrder { Rgb, Bgr };
enum class Fit { Stretch, CentreCrop };

/// How an image becomes the model's input, whose size the Program gives.
/// An 8-bit value turns into (value × scale − mean) / deviation.
struct Preprocessing {
    ImageLayout layout = ImageLayout::ChannelsFirst;
    ChannelOrder order = ChannelOrder::Rgb;
    float scale = 1.0F / 255;
    std::array<float, 3> mean{0, 0, 0}; ///< In the model's order of channels, as is `deviation`.
    std::array<float, 3> deviation{1, 1, 1};
    Fit fit = Fit::Stretch;
    /// With Fit::CentreCrop, the share of the tighter side that is kept: 224/256 for ImageNet.
    float cropFraction = 1;

    friend bool operator==(const Preprocessing&, const Preprocessing&) = default;
};

enum class Decoding {
    Classes,    ///< The first output holds a score for each class.
    Statistics, ///< Each output's shape and range, for a model that is no classifier.
};

/// What happens before and after the model.
struct Recipe {
    std::string name; ///< A built-in recipe's name, "metadata" if the model gave it, or "generic".
    Preprocessing preprocessing;
    Decoding decoding = Decoding::Statistics;
    int topClasses = 5;
    /// Empty unless the recipe is a guess; then it says so, for showing to the user.
    Message guess;
};

/// The built-in recipes, for a menu or a help text.
std::vector<std::string> recipeNames();

/// The built-in recipe `name`. With no name: the one that the model's metadata describes, else a
/// guess from its shapes. Fails if the model does not take one image.
Result<Recipe> chooseRecipe(const Program& program, std::string_view name = {});

} // namespace arenascope
