#pragma once

#include "engine/execute/bindings.h"

namespace arenascope {

/// Fills an input with values that are valid for its type: floats from 0 to 1, pixels for bytes,
/// true for booleans, and 0 or 1 for wider integers, which suits token ids, masks and segments
/// alike. An element's value depends on the seed and on its position, not on the shape.
void fillSeeded(const TensorView& input, std::uint64_t seed) noexcept;

/// Fills every input as the bindings are shaped now. Do it once, at the largest batch, and each
/// smaller batch finds its rows filled. Masks, positions, lengths, image sizes and a speech model's
/// settings get the values that a real input would have.
void seedInputs(const Bindings& bindings) noexcept;

} // namespace arenascope
