#pragma once

#include "engine/core/error.h"
#include "engine/vision/prediction.h"

namespace arenascope {

/// A copy of `image`, with each box and its class on it.
Result<Image> withBoxes(const Image& image, std::span<const Box> boxes);

} // namespace arenascope
