#include "engine/core/narrow_types.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace arenascope {
namespace {

constexpr int kFirstNarrow = static_cast<int>(DataType::Float8E4M3FN);
constexpr int kLastNarrow = static_cast<int>(DataType::Float6E3M2);
constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();

// float8_e8m0 is a power of two, with no sign and no zero.
constexpr int kPowerBias = 127;
constexpr int kPowerNan = 255;

/// A sign, an exponent and a mantissa.
struct FloatFormat {
    int mantissaBits;
    int bias;
    int largest;      ///< The code of the largest finite number.
    int nan = 0;      ///< 0 if it has none. It may take the place of −0.
    int infinity = 0; ///< 0 if it has none.
};

constexpr FloatFormat floatFormatOf(DataType type) {
    using enum DataType;
    switch (type) {
    case Float8E4M3FN: return {3, 7, 0x7E, 0x7F};
    case Float8E4M3FNUZ: return {3, 8, 0x7F, 0x80};
    case Float8E5M2: return {2, 15, 0x7B, 0x7E, 0x7C};
    case Float8E5M2FNUZ: return {2, 16, 0x7F, 0x80};
    case Float6E2M3: return {3, 1, 0x1F};
    case Float6E3M2: return {2, 3, 0x1F};
    default: return {1, 1, 0x7};
    }
}

constexpr double twoToThe(int exponent) {
    return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

constexpr float decodeNarrow(DataType type, int code) {
    const int signBit = 1 << (bitWidth(type) - 1);
    if (type == DataType::UInt4 || type == DataType::UInt2)
        return static_cast<float>(code);
    if (isNarrowInteger(type))
        return static_cast<float>((code ^ signBit) - signBit);
    if (type == DataType::Float8E8M0)
        return code == kPowerNan ? kNotANumber : static_cast<float>(twoToThe(code - kPowerBias));

    const FloatFormat format = floatFormatOf(type);
    const int size = code & ~signBit;
    const float sign = size == code ? 1 : -1;
    if (size > format.largest || (code == signBit && format.nan == signBit))
        return size > 0 && size == format.infinity ? sign * std::numeric_limits<float>::infinity()
                                                   : kNotANumber;
    const int exponent = std::max(size >> format.mantissaBits, 1);
    const int significand = size - ((exponent - 1) << format.mantissaBits);
    return sign *
           static_cast<float>(significand * twoToThe(exponent - format.bias - format.mantissaBits));
}

constexpr auto kNarrowValues = [] {
    std::array<std::array<float, 256>, kLastNarrow - kFirstNarrow + 1> tables{};
    for (int number = kFirstNarrow; number <= kLastNarrow; ++number) {
        const auto type = static_cast<DataType>(number);
        for (int byte = 0; byte < 256; ++byte)
            tables[number - kFirstNarrow][byte] = decodeNarrow(type, byte % (1 << bitWidth(type)));
    }
    return tables;
}();

int powerCode(double size, Narrowing narrowing) {
    using enum Narrowing::Rounding;
    constexpr double kLeast = twoToThe(-kPowerBias);
    constexpr double kMost = twoToThe(kPowerBias);
    if (std::isnan(size) || (!narrowing.saturate && (size < kLeast || size > kMost)))
        return kPowerNan;
    size = std::clamp(size, kLeast, kMost);
    const int exponent = std::ilogb(size);
    const double significand = size * twoToThe(-exponent);
    const bool up = (narrowing.exponentRounding == Up && significand > 1) ||
                    (narrowing.exponentRounding == Nearest && significand >= 1.5);
    return exponent + kPowerBias + (up ? 1 : 0);
}

int floatCode(DataType type, double number, bool saturate) {
    const FloatFormat format = floatFormatOf(type);
    if (std::isnan(number))
        return format.nan;
    const double size = std::min(std::abs(number), 0x1p30); // Too large for each of them.
    const int exponent = std::ilogb(std::max(size, twoToThe(1 - format.bias)));
    // A significand that rounds up to the next power of two carries into the exponent.
    int code = ((exponent + format.bias - 1) << format.mantissaBits) +
               static_cast<int>(std::nearbyint(size * twoToThe(format.mantissaBits - exponent)));
    if (code > format.largest)
        code = saturate || format.nan == 0 ? format.largest
               : format.infinity != 0      ? format.infinity
                                           : format.nan;
    const int signBit = 1 << (bitWidth(type) - 1);
    const bool isSigned = std::signbit(number) && (code != 0 || format.nan != signBit);
    return isSigned ? code | signBit : code;
}

} // namespace

const std::array<float, 256>& narrowValues(DataType type) noexcept {
    return kNarrowValues[static_cast<int>(type) - kFirstNarrow];
}

std::uint8_t narrowCode(DataType type, double number, Narrowing narrowing) noexcept {
    if (type == DataType::Float8E8M0)
        return powerCode(std::abs(number), narrowing);
    if (!isNarrowInteger(type))
        return floatCode(type, number, narrowing.saturate);
    const double low = std::isfinite(number) ? std::fmod(std::nearbyint(number), 256) : 0;
    return static_cast<int>(low) & ((1 << bitWidth(type)) - 1);
}

std::string packCodes(DataType type, std::span<const std::byte> codes) {
    const int width = bitWidth(type);
    std::string packed;
    packed.reserve(packedBytes(type, codes.size()));
    unsigned pending = 0;
    int pendingBits = 0;
    for (const std::byte code : codes) {
        pending |= (std::to_integer<unsigned>(code) & ((1U << width) - 1)) << pendingBits;
        pendingBits += width;
        if (pendingBits >= 8) {
            packed.push_back(static_cast<char>(pending));
            pending >>= 8;
            pendingBits -= 8;
        }
    }
    if (pendingBits > 0)
        packed.push_back(static_cast<char>(pending));
    return packed;
}

void unpackCodes(DataType type, std::span<std::byte> codes) noexcept {
    const std::size_t width = bitWidth(type);
    // From the end, so that no byte is overwritten before its last code is read.
    for (std::size_t i = codes.size(); i-- > 0;) {
        const std::size_t first = i * width / 8;
        const std::size_t shift = i * width % 8;
        auto bits = std::to_integer<unsigned>(codes[first]);
        if (shift + width > 8)
            bits |= std::to_integer<unsigned>(codes[first + 1]) << 8;
        codes[i] = static_cast<std::byte>((bits >> shift) & ((1U << width) - 1));
    }
}

} // namespace arenascope
