#pragma once

#include "engine/core/error.h"
#include "engine/core/tensor.h"

// Some models amplify rounding until no two engines agree, as a vocoder does that takes the phase
// of a bin with no energy. The reference shows that by itself, on inputs that are nudged.

namespace arenascope {

/// Moves float32 elements by a few units in the last place. Whole numbers stay, since they may be
/// a mask or a size.
void nudge(const TensorView& input) noexcept;

/// Why an output's `error` says nothing, given the `drift` that nudging causes in the reference.
/// Null if it does say something.
std::optional<Message> whyUnstable(const std::string& output, double error, double drift,
                                   double tolerance);

} // namespace arenascope
