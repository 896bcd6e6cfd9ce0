#pragma once

#include "engine/measure/sweep.h"

namespace arenascope {

/// Sizes for the swept dimensions, and the batches to measure at them.
struct SweptSizes {
    std::map<std::string, Index> dims;
    std::vector<Index> batches;
    bool isGuess = false; ///< Nobody asked for these lengths, so the model need not take them.
};

/// Each combination of `options.dims`.
std::vector<SweptSizes> askedSizes(const SweepOptions& options);

/// For a language model whose lengths the options leave open, each of those combinations with some
/// prompts at the smallest batch, and with some caches at every batch. Empty for any other.
std::vector<SweptSizes> guessedSizes(const Model& model, const SweepOptions& options);

} // namespace arenascope
