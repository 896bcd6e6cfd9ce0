#pragma once

#include "engine/load/input_shapes.h"

namespace arenascope {

/// For each open dimension but the batch, either a size or a sum.
struct SizeGuesses {
    std::map<std::string, Index> sizes;
    /// Of numbers and of dimensions in `sizes`, as a mask covers the cache and the new tokens.
    std::map<std::string, std::vector<InputShapes::Extent>> sums;

    friend bool operator==(const SizeGuesses&, const SizeGuesses&) = default;
};

/// From the inputs' names and roles and the model's metadata, without looking at the layers. The
/// dimensions in `maxDims` are at their maxima.
SizeGuesses guessSizes(const Model& model, const InputShapes& shapes,
                       const std::map<std::string, Index>& maxDims);

Message guessNotice(const std::string& name, Index size);

} // namespace arenascope
