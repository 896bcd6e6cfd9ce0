#pragma once

#include "engine/vision/geometry.h"

#include <cstdint>
#include <string>

namespace arenascope {

/// A box to draw.
struct BoxOutline {
    std::array<Position, 4> corners;
    std::string caption;      ///< In ASCII, which is all that OpenCV's font has.
    std::uint32_t colour = 0; ///< 0xRRGGBB.
};

} // namespace arenascope
