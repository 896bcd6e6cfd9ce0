#pragma once

#include "engine/vision/decoders/outputs.h"

namespace arenascope {

/// What the config files of transformers or timm say about a model.
struct RecipeConfig {
    std::filesystem::path file; ///< The one that has `preprocessing`.
    std::optional<Preprocessing> preprocessing;
    std::vector<std::string> unfollowed; ///< Keys that `preprocessing` only comes close to.
    std::optional<Decoding> decoding;
    std::optional<Index> classes;
    std::vector<std::string> classNames;

    /// Empty where there are no such files, and where the model's names show that it is of another
    /// kind.
    static Result<RecipeConfig> of(const Model& model);

    /// Replaces what was guessed with what the files say, unless they are about another model.
    Recipe over(Recipe guess, const ModelFacts& facts) const;
};

} // namespace arenascope
