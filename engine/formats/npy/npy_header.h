#pragma once

#include "engine/core/data_type.h"
#include "engine/core/error.h"
#include "engine/core/shape.h"

namespace arenascope {

/// No header of an array that we can hold comes near this.
inline constexpr std::size_t kLongestNpyHeader = 1 << 17;

/// All that comes before a .npy file's elements.
struct NpyHeader {
    DataType type = DataType::Undefined;
    Shape shape;
    bool bigEndian = false;
    bool fortranOrder = false;
    std::size_t bytes = 0; ///< Its own length: where the elements start.
};

/// `start` holds the file's first kLongestNpyHeader bytes, or all that it has.
Result<NpyHeader> parseNpyHeader(std::string_view start);

/// For little-endian, row-major elements.
Result<std::string> formatNpyHeader(DataType type, const Shape& shape);

} // namespace arenascope
