#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// The names of a language model's open dimensions, as `ShapeChoices` takes them.
struct TokenDims {
    std::string cached;
    std::optional<std::string> added; ///< Null if the model takes a fixed number of new tokens.
};

/// Null unless the model has a cache whose length is open.
std::optional<TokenDims> findTokenDims(const Model& model);

} // namespace arenascope
