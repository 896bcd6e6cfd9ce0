#include "engine/formats/tflite/format.h"

#include "engine/formats/tflite/reader.h"

namespace arenascope::tflite {

FormatDescriptor describeFormat() {
    return {
        .name = "tflite",
        .title = "TFLite",
        .patterns = {"*.tflite"},
        .hasSignature =
            [](std::string_view head) { return head.size() >= 8 && head.substr(4, 4) == "TFL3"; },
        .read =
            [](const ReadContext& context) {
                return readModel(context.file, context.options.signature);
            },
        .hasEntryPoints = true};
}

} // namespace arenascope::tflite
