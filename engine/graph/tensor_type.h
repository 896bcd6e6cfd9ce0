#pragma once

#include "engine/core/data_type.h"
#include "engine/graph/dim.h"

namespace arenascope {

/// What a tensor's axes mean. Its shape always lists them in the order in which they are stored.
enum class Layout {
    AsWritten,
    ChannelsLast, ///< The model's axis 1 has been moved to the end: N×H×W×C.
};

struct TensorType {
    DataType dtype = DataType::Undefined;
    SymbolicShape shape;
    Layout layout = Layout::AsWritten;

    int rank() const { return static_cast<int>(shape.size()); }
    Dim elements() const { return product(shape); }

    friend bool operator==(const TensorType&, const TensorType&) = default;
};

/// Where position `start` of an axis lies, in bytes, if all that follows it on that axis is one
/// stretch, and if that is so at every size.
inline std::optional<std::size_t> stretchOffset(const TensorType& type, int axis,
                                                const Dim& start) {
    const std::span<const Dim> shape = type.shape;
    const std::optional<Index> offset = (start * product(shape.subspan(axis + 1))).constant();
    if (!offset || product(shape.first(axis)).bounds().high != 1)
        return std::nullopt;
    return *offset * byteSize(type.dtype);
}

/// "float32 N×3×224×224".
inline std::string toText(const TensorType& type) {
    return toText(type.dtype) + " " + toText(type.shape);
}

} // namespace arenascope
