#pragma once

#include "app/cli/common_flags.h"
#include "engine/vision/predictor.h"

namespace arenascope::cli {

/// The recipe, and the flags that override parts of it.
class RecipeFlags {
public:
    std::vector<Flag> flags();

    /// Opens and compiles the model, and prints what the user should know. It tries `usualBatch`
    /// where the flags name no batch.
    Result<Predictor> load(const CommonFlags& common, Index usualBatch) const;
    /// Those that the flags name, and those that the recipe leads to.
    std::vector<std::filesystem::path> files(const Predictor& predictor) const;

private:
    Result<Recipe> recipeFor(const Program& program) const;

    std::string recipe_;
    std::string labels_;
    std::optional<int> top_;
    std::optional<float> threshold_;
    std::string then_;
    std::string reference_;
};

} // namespace arenascope::cli
