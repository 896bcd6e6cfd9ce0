#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace arenascope {

/// Numbered as in ONNX. Every type can be named; those with a `byteSize` can be held in a tensor.
enum class DataType : std::uint8_t {
    Undefined = 0,
    Float32 = 1,
    UInt8 = 2,
    Int8 = 3,
    UInt16 = 4,
    Int16 = 5,
    Int32 = 6,
    Int64 = 7,
    String = 8,
    Bool = 9,
    Float16 = 10,
    Float64 = 11,
    UInt32 = 12,
    UInt64 = 13,
    Complex64 = 14,
    Complex128 = 15,
    BFloat16 = 16,
    Float8E4M3FN = 17,
    Float8E4M3FNUZ = 18,
    Float8E5M2 = 19,
    Float8E5M2FNUZ = 20,
    UInt4 = 21,
    Int4 = 22,
    Float4E2M1 = 23,
    Float8E8M0 = 24,
    UInt2 = 25,
    Int2 = 26,
    Float6E2M3 = 27,
    Float6E3M2 = 28,
};

std::optional<DataType> dataTypeFromOnnx(std::int64_t number);

/// NumPy's name where it has one: "float32", "int64", "bool".
std::string toText(DataType type);

/// The floats of at most 8 bits, and the integers of fewer. They only store, so they count neither
/// for `isFloat` nor for `isInteger`.
constexpr bool isNarrow(DataType type) {
    return type >= DataType::Float8E4M3FN;
}
constexpr bool isNarrowInteger(DataType type) {
    using enum DataType;
    return type == UInt4 || type == Int4 || type == UInt2 || type == Int2;
}

/// Of an element in a tensor, where a narrow one has a byte to itself.
constexpr std::size_t byteSize(DataType type) {
    using enum DataType;
    switch (type) {
    case Bool:
    case Int8:
    case UInt8: return 1;
    case Float16:
    case BFloat16:
    case Int16:
    case UInt16: return 2;
    case Float32:
    case Int32:
    case UInt32: return 4;
    case Float64:
    case Int64:
    case UInt64: return 8;
    default: return isNarrow(type) ? 1 : 0;
    }
}

/// Of an element in a file.
constexpr int bitWidth(DataType type) {
    using enum DataType;
    switch (type) {
    case UInt2:
    case Int2: return 2;
    case UInt4:
    case Int4:
    case Float4E2M1: return 4;
    case Float6E2M3:
    case Float6E3M2: return 6;
    default: return static_cast<int>(8 * byteSize(type));
    }
}

constexpr bool isHalf(DataType type) {
    return type == DataType::Float16 || type == DataType::BFloat16;
}
constexpr bool isFloat(DataType type) {
    return isHalf(type) || type == DataType::Float32 || type == DataType::Float64;
}
constexpr bool isInteger(DataType type) {
    return byteSize(type) != 0 && !isFloat(type) && !isNarrow(type) && type != DataType::Bool;
}

/// IEEE binary16. It only stores: arithmetic happens in float.
struct Float16 {
    Float16() = default;
    explicit Float16(float value) noexcept;
    explicit operator float() const noexcept;
    std::uint16_t bits;
};

/// The upper half of a float. It only stores: arithmetic happens in float.
struct BFloat16 {
    BFloat16() = default;
    explicit BFloat16(float value) noexcept;
    explicit operator float() const noexcept;
    std::uint16_t bits;
};

// clang-format off
template <class T> inline constexpr DataType kDataTypeOf = DataType::Undefined;
template <> inline constexpr DataType kDataTypeOf<float> = DataType::Float32;
template <> inline constexpr DataType kDataTypeOf<double> = DataType::Float64;
template <> inline constexpr DataType kDataTypeOf<Float16> = DataType::Float16;
template <> inline constexpr DataType kDataTypeOf<BFloat16> = DataType::BFloat16;
template <> inline constexpr DataType kDataTypeOf<bool> = DataType::Bool;
template <> inline constexpr DataType kDataTypeOf<std::int8_t> = DataType::Int8;
template <> inline constexpr DataType kDataTypeOf<std::int16_t> = DataType::Int16;
template <> inline constexpr DataType kDataTypeOf<std::int32_t> = DataType::Int32;
template <> inline constexpr DataType kDataTypeOf<std::int64_t> = DataType::Int64;
template <> inline constexpr DataType kDataTypeOf<std::uint8_t> = DataType::UInt8;
template <> inline constexpr DataType kDataTypeOf<std::uint16_t> = DataType::UInt16;
template <> inline constexpr DataType kDataTypeOf<std::uint32_t> = DataType::UInt32;
template <> inline constexpr DataType kDataTypeOf<std::uint64_t> = DataType::UInt64;
// clang-format on

/// A set of element types, for code that is a template over them.
template <class... Ts>
struct TypeList {
    static constexpr bool contains(DataType type) { return ((type == kDataTypeOf<Ts>) || ...); }

    /// Calls `function.operator()<T>()` for the T that `type` names; does nothing if there is none.
    template <class Function>
    static void visit(DataType type, Function&& function) {
        (void)((type == kDataTypeOf<Ts> && (function.template operator()<Ts>(), true)) || ...);
    }

    template <class... More>
    using With = TypeList<Ts..., More...>;
};

using FloatTypes = TypeList<float, double>;
using IntegerTypes = TypeList<std::int8_t, std::int16_t, std::int32_t, std::int64_t, std::uint8_t,
                              std::uint16_t, std::uint32_t, std::uint64_t>;
using NumberTypes = IntegerTypes::With<float, double>;
using AllTypes = NumberTypes::With<bool, Float16, BFloat16>;

} // namespace arenascope
