#include "engine/core/data_type.h"

#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace arenascope {
namespace {

constexpr std::array kDataTypeNames{"undefined",
                                    "float32",
                                    "uint8",
                                    "int8",
                                    "uint16",
                                    "int16",
                                    "int32",
                                    "int64",
                                    "string",
                                    "bool",
                                    "float16",
                                    "float64",
                                    "uint32",
                                    "uint64",
                                    "complex64",
                                    "complex128",
                                    "bfloat16",
                                    "float8_e4m3fn",
                                    "float8_e4m3fnuz",
                                    "float8_e5m2",
                                    "float8_e5m2fnuz",
                                    "uint4",
                                    "int4",
                                    "float4_e2m1",
                                    "float8_e8m0",
                                    "uint2",
                                    "int2",
                                    "float6_e2m3",
                                    "float6_e3m2"};

constexpr std::uint16_t kHalfSign = 0x8000;
constexpr std::uint16_t kHalfInfinity = 0x7C00;
constexpr std::uint16_t kHalfNan = 0x7E00;
constexpr std::uint32_t kExponentRebias = (127 - 15) << 23;

/// Drops the low bits, rounding to nearest and ties to even.
constexpr std::uint32_t roundOff(std::uint32_t bits, int dropped) {
    const std::uint32_t odd = (bits >> dropped) & 1;
    return (bits + (1U << (dropped - 1)) - 1 + odd) >> dropped;
}

} // namespace

std::optional<DataType> dataTypeFromOnnx(std::int64_t number) {
    if (number < 0 || std::cmp_greater_equal(number, kDataTypeNames.size()))
        return std::nullopt;
    return static_cast<DataType>(number);
}

std::string toText(DataType type) {
    return kDataTypeNames[static_cast<std::size_t>(type)];
}

Float16::Float16(float value) noexcept : bits(std::signbit(value) ? kHalfSign : 0) {
    const float size = std::fabs(value);
    if (std::isnan(value))
        bits |= kHalfNan;
    else if (size >= 65520.0F) // Halfway between the largest half and the next power of two.
        bits |= kHalfInfinity;
    else if (size < 0x1p-14F)
        bits |= static_cast<std::uint16_t>(std::nearbyint(size * 0x1p24F));
    else
        bits |= roundOff(std::bit_cast<std::uint32_t>(size) - kExponentRebias, 13);
}

Float16::operator float() const noexcept {
    const std::uint32_t size = bits & ~kHalfSign;
    float value = 0;
    if (size >= kHalfInfinity)
        value = size == kHalfInfinity ? INFINITY : NAN;
    else if (size < 0x400)
        value = static_cast<float>(size) * 0x1p-24F;
    else
        value = std::bit_cast<float>((size << 13) + kExponentRebias);
    return (bits & kHalfSign) != 0 ? -value : value;
}

BFloat16::BFloat16(float value) noexcept
    : bits(std::isnan(value) ? 0x7FC0 : roundOff(std::bit_cast<std::uint32_t>(value), 16)) {}

BFloat16::operator float() const noexcept {
    return std::bit_cast<float>(std::uint32_t{bits} << 16);
}

} // namespace arenascope
