#pragma once

#include "engine/backends/cuda/kernels/arithmetic.h"
#include "engine/backends/cuda/kernels/attention.h"
#include "engine/backends/cuda/kernels/lines.h"
#include "engine/backends/cuda/kernels/movement.h"
#include "engine/backends/cuda/kernels/rotation.h"
#include "engine/backends/cuda/kernels/windows.h"

#include <variant>

namespace arenascope::cuda {

/// One of our own kernels with its arguments. Its body is called for each number below its `count`,
/// in any order, on the card or, in tests, on the host.
using Launch = std::variant<Finish, Map, Combine, Recode, Choose, Copy, Fill, Gather, Pad, Blend,
                            Pool, Depthwise, Convolve, LocalResponse, Reduce, Standardize,
                            Normalize, Attend, Rotate>;

/// Its body takes a line and a team, where the others take an element.
template <class Body>
concept TakesLines = requires(Body body) { body.length; };

/// Its body takes a number, a block and the tiles that they share.
template <class Body>
concept TakesTiles = requires { typename Body::Tiles; };

} // namespace arenascope::cuda
