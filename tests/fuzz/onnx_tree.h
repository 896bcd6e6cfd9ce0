#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arenascope::fuzz {

/// What a field of an ONNX file holds: a plain value, or one of the format's messages.
enum class Holds {
    Number,
    Float,
    Bytes,
    Model,
    Opset,
    Function,
    Graph,
    Node,
    Attribute,
    Tensor,
    ValueInfo,
    Type,
    TensorType,
    Shape,
    Dim
};

/// A field with all that is inside it, to be changed and written again.
struct OnnxField {
    std::uint32_t tag = 0;
    Holds holds = Holds::Number;
    std::int64_t number = 0; ///< A float's bits too.
    std::string bytes;
    std::vector<OnnxField> fields;

    /// The first with this tag, or null.
    template <class Tag>
    OnnxField* find(Tag wanted) {
        for (OnnxField& field : fields)
            if (field.tag == static_cast<std::uint32_t>(wanted))
                return &field;
        return nullptr;
    }
};

/// Null if the bytes are not protobuf.
std::optional<OnnxField> parseOnnxMessage(std::string_view bytes, Holds message = Holds::Model);
std::string onnxBytes(const OnnxField& message);

} // namespace arenascope::fuzz
