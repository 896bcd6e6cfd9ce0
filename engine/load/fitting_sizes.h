#pragma once

#include "engine/load/size_guesses.h"

namespace arenascope {

/// `guessSizes`, with each guess that the layers do not take moved to one that they do: the next
/// larger, or else the next smaller. A guess stays if nothing helps.
SizeGuesses fittingSizes(const Model& model, const InputShapes& shapes,
                         const std::map<std::string, Index>& maxDims);

/// For each of the user's dimensions that the layers do not take, the sizes that they would.
std::vector<Error> unfitSizes(const Model& model, const ShapeChoices& choices);

} // namespace arenascope
