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

/// "float32 N×3×224×224".
inline std::string toText(const TensorType& type) {
    return toText(type.dtype) + " " + toText(type.shape);
}

} // namespace arenascope
