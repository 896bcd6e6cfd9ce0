#include "engine/vision/recipes/recipe_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace arenascope {
namespace {

using RecipeJson = nlohmann::json;

constexpr int kRecipeVersion = 1;

Failure unknownRecipeKey(std::string_view key) {
    return invalid("the recipe has an unknown key, \"{}\"", key);
}

template <class Enum>
Result<Enum> recipeChoice(std::string_view key, const RecipeJson& value,
                          const std::map<std::string, Enum>& choices) {
    std::vector<std::string> words;
    for (const auto& [word, choice] : choices) {
        if (value == word)
            return choice;
        words.push_back(word);
    }
    return invalid("the recipe's \"{}\" must be one of {}", key, words);
}

Result<float> recipeNumber(std::string_view key, const RecipeJson& value) {
    if (!value.is_number() || !std::isfinite(value.get<float>()))
        return invalid("the recipe's \"{}\" must be a number", key);
    return value.get<float>();
}

Result<std::array<float, 3>> recipeChannels(std::string_view key, const RecipeJson& value) {
    if (!value.is_array() || (value.size() != 1 && value.size() != 3))
        return invalid("the recipe's \"{}\" must list one number, or three", key);
    std::array<float, 3> numbers{};
    for (std::size_t channel = 0; channel < numbers.size(); ++channel)
        numbers[channel] = TRY(recipeNumber(key, value[channel % value.size()]));
    return numbers;
}

Status readPreprocessing(const RecipeJson& section, Preprocessing& into) {
    using enum ImageLayout;
    for (const auto& [key, value] : section.items()) {
        if (key == "layout")
            into.layout = TRY(recipeChoice<ImageLayout>(
                key, value, {{"channels_first", ChannelsFirst}, {"channels_last", ChannelsLast}}));
        else if (key == "order")
            into.order = TRY(recipeChoice<ChannelOrder>(
                key, value, {{"rgb", ChannelOrder::Rgb}, {"bgr", ChannelOrder::Bgr}}));
        else if (key == "fit")
            into.fit = TRY(recipeChoice<Fit>(
                key, value, {{"stretch", Fit::Stretch}, {"centre_crop", Fit::CentreCrop}}));
        else if (key == "scale")
            into.scale = TRY(recipeNumber(key, value));
        else if (key == "crop_fraction")
            into.cropFraction = TRY(recipeNumber(key, value));
        else if (key == "mean")
            into.mean = TRY(recipeChannels(key, value));
        else if (key == "deviation")
            into.deviation = TRY(recipeChannels(key, value));
        else
            return unknownRecipeKey(key);
    }
    return {};
}

Status readDecoding(const RecipeJson& section, Recipe& into) {
    for (const auto& [key, value] : section.items()) {
        if (key != "kind")
            return unknownRecipeKey(key);
        into.decoding = TRY(recipeChoice<Decoding>(
            key, value, {{"classes", Decoding::Classes}, {"statistics", Decoding::Statistics}}));
    }
    return {};
}

} // namespace

Result<Recipe> parseRecipe(std::string_view json) {
    const auto document = RecipeJson::parse(json, nullptr, false);
    if (!document.is_object())
        return invalid("the recipe is not a JSON object");
    if (!document.contains("version") || document["version"] != kRecipeVersion)
        return unsupported("the recipe's \"version\" must be {}", kRecipeVersion);

    Recipe recipe;
    for (const auto& [key, value] : document.items()) {
        if (key == "preprocessing")
            TRY(readPreprocessing(value, recipe.preprocessing));
        else if (key == "decoding")
            TRY(readDecoding(value, recipe));
        else if (key != "version")
            return unknownRecipeKey(key);
    }
    return recipe;
}

} // namespace arenascope
