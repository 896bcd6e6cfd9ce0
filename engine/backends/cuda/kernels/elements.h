#pragma once

#include "engine/core/data_type.h"

#include <cmath>
#include <compare>

#ifdef __CUDACC__
#include <cuda_fp16.h>
#define ARENASCOPE_ANYWHERE __host__ __device__
#else
#define ARENASCOPE_ANYWHERE
#endif

#ifdef __CUDA_ARCH__
#define ARENASCOPE_UNROLLED _Pragma("unroll")
#else
#define ARENASCOPE_UNROLLED
#endif

namespace arenascope::cuda {

#ifdef __CUDACC__
using Half = __half;
#else
using Half = Float16;
#endif

/// Device code cannot call std::array's members.
template <class T, int Size>
struct Row {
    T items[Size]; // NOLINT(modernize-avoid-c-arrays)

    ARENASCOPE_ANYWHERE T& operator[](int index) { return items[index]; }
    ARENASCOPE_ANYWHERE const T& operator[](int index) const { return items[index]; }

    friend auto operator<=>(const Row&, const Row&) = default;
};

using DeviceTypes =
    TypeList<float, Float16, bool, std::int8_t, std::uint8_t, std::int32_t, std::int64_t>;

/// Elements of one of DeviceTypes. A whole launch takes the same branch for the type, which costs
/// little beside the memory traffic and saves a kernel for each combination of types.
/// A tensor has fewer than 2³¹ elements, since the card divides 64-bit numbers slowly.
struct Elements {
    void* data = nullptr;
    DataType type = DataType::Undefined;

    ARENASCOPE_ANYWHERE bool present() const { return data != nullptr; }
    ARENASCOPE_ANYWHERE bool isReal() const {
        return type == DataType::Float32 || type == DataType::Float16;
    }

    ARENASCOPE_ANYWHERE float real(int index) const {
        if (type == DataType::Float32)
            return at<float>(index);
        return type == DataType::Float16 ? static_cast<float>(at<Half>(index))
                                         : static_cast<float>(whole(index));
    }

    /// Not for a real type.
    ARENASCOPE_ANYWHERE std::int64_t whole(int index) const {
        switch (type) {
        case DataType::Int64: return at<std::int64_t>(index);
        case DataType::Int32: return at<std::int32_t>(index);
        case DataType::Int8: return at<std::int8_t>(index);
        default: return at<std::uint8_t>(index);
        }
    }

    /// An integer type truncates and saturates, with 0 for NaN.
    ARENASCOPE_ANYWHERE void setReal(int index, float value) const {
        switch (type) {
        case DataType::Float32: at<float>(index) = value; break;
        case DataType::Float16: at<Half>(index) = Half(value); break;
        case DataType::Int64: setWhole(index, saturated(value, INT64_MIN, INT64_MAX)); break;
        case DataType::Int32: setWhole(index, saturated(value, INT32_MIN, INT32_MAX)); break;
        case DataType::Int8: setWhole(index, saturated(value, INT8_MIN, INT8_MAX)); break;
        case DataType::UInt8: setWhole(index, saturated(value, 0, UINT8_MAX)); break;
        default: setWhole(index, value != 0);
        }
    }

    /// An integer type wraps.
    ARENASCOPE_ANYWHERE void setWhole(int index, std::int64_t value) const {
        switch (type) {
        case DataType::Float32: at<float>(index) = static_cast<float>(value); break;
        case DataType::Float16: at<Half>(index) = Half(static_cast<float>(value)); break;
        case DataType::Int64: at<std::int64_t>(index) = value; break;
        case DataType::Int32: at<std::int32_t>(index) = static_cast<std::int32_t>(value); break;
        case DataType::Bool: at<std::uint8_t>(index) = value != 0; break;
        default: at<std::uint8_t>(index) = static_cast<std::uint8_t>(value);
        }
    }

    ARENASCOPE_ANYWHERE void set(int index, const Elements& from, int fromIndex) const {
        if (from.isReal())
            setReal(index, from.real(fromIndex));
        else
            setWhole(index, from.whole(fromIndex));
    }

private:
    template <class T>
    ARENASCOPE_ANYWHERE T& at(int index) const {
        return static_cast<T*>(data)[index];
    }

    ARENASCOPE_ANYWHERE static std::int64_t saturated(float value, std::int64_t least,
                                                      std::int64_t most) {
        if (value >= static_cast<float>(most))
            return most;
        if (value <= static_cast<float>(least))
            return least;
        return std::isnan(value) ? 0 : static_cast<std::int64_t>(value);
    }
};

/// These two pass a NaN on.
ARENASCOPE_ANYWHERE inline float greater(float a, float b) {
    return a > b || std::isnan(a) ? a : b;
}
ARENASCOPE_ANYWHERE inline float lesser(float a, float b) {
    return a < b || std::isnan(a) ? a : b;
}

} // namespace arenascope::cuda
