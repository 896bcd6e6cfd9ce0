#pragma once

#include "engine/graph/model.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// What the codes of a quantised input or output stand for. Recipes speak of those real numbers.
struct PortCoding {
    float scale = 1;
    float zeroPoint = 0;

    /// Null unless the model's metadata says that the port holds codes.
    static std::optional<PortCoding> of(const Model& model, const std::string& port);

    float realOf(float code) const { return (code - zeroPoint) * scale; }
    /// The steps that give the codes of what `steps` give.
    Preprocessing inCodes(Preprocessing steps) const;
};

/// Takes the normalising that the model's metadata gives. Failing that, a quantised input's codes
/// span the 8-bit levels. False if the model says neither.
bool adoptOwnNormalising(const Model& model, Preprocessing& steps);

} // namespace arenascope
