#pragma once

#include "engine/vision/recipes/recipe.h"

#include <nlohmann/json_fwd.hpp>

// How transformers and timm prepare an image. Both throw as the JSON library does.

namespace arenascope {

struct ConfiguredSteps {
    Preprocessing steps;
    std::vector<std::string> unfollowed; ///< The keys that a recipe can only come close to.
};

/// From transformers' preprocessor_config.json. `modelType` stands in where it names no class.
ConfiguredSteps stepsOfTransformers(const nlohmann::json& config, std::string_view modelType);

/// From "pretrained_cfg" in timm's config.json.
ConfiguredSteps stepsOfTimm(const nlohmann::json& config);

} // namespace arenascope
