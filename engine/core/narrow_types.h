#pragma once

#include "engine/core/data_type.h"

#include <array>
#include <span>

// The types for which `isNarrow` holds. In a tensor, each element is a code in the low bits of a
// byte. Files and ONNX Runtime pack the codes, with the first in the lowest bits.

namespace arenascope {

/// The number that each byte stands for.
const std::array<float, 256>& narrowValues(DataType type) noexcept;

/// What becomes of a number that a narrow float cannot hold.
struct Narrowing {
    enum class Rounding { Up, Down, Nearest };

    bool saturate = true; ///< Else one that is too large becomes infinite, or NaN.
    Rounding exponentRounding = Rounding::Up; ///< For float8_e8m0. The others round to even.
};

/// An integer type takes the low bits of the nearest whole number.
std::uint8_t narrowCode(DataType type, double number, Narrowing narrowing = {}) noexcept;

/// What so many elements of any type take in a file.
constexpr std::size_t packedBytes(DataType type, std::size_t elements) {
    return (elements * bitWidth(type) + 7) / 8;
}
constexpr bool isPacked(DataType type) {
    return bitWidth(type) % 8 != 0;
}

std::string packCodes(DataType type, std::span<const std::byte> codes);
/// Spreads the packed codes at the start of `codes` over all of it.
void unpackCodes(DataType type, std::span<std::byte> codes) noexcept;

} // namespace arenascope
