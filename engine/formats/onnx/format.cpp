#include "engine/formats/onnx/format.h"

#include "engine/formats/onnx/reader.h"

namespace arenascope::onnx {

FormatDescriptor describeFormat() {
    // Protobuf's first byte is a field's tag, and each writer starts with one of the first fields.
    const auto startsWithField = [](std::string_view head) {
        return head.find_first_of("\x08\x12\x3A\x42") == 0;
    };
    return {.name = "onnx",
            .title = "ONNX",
            .patterns = {"*.onnx"},
            .hasSignature = startsWithField,
            .read = [](const ReadContext& context) { return readModel(context.file); },
            .hasWeakSignature = true};
}

} // namespace arenascope::onnx
