#include "engine/load/format_table.h"

#include "engine/formats/mxnet/format.h"
#include "engine/formats/onnx/format.h"
#include "engine/formats/safetensors/format.h"
#include "engine/formats/tflite/format.h"

namespace arenascope {

Registry<FormatDescriptor>& formatTable() {
    static Registry<FormatDescriptor> table({
        onnx::describeFormat(),
        mxnet::describeFormat(),
        safetensors::describeFormat(),
        tflite::describeFormat(),
    });
    return table;
}

std::shared_ptr<const FormatDescriptor> formatOf(const Model& model) {
    const auto format = formatTable().find(model.format);
    return format ? format : std::make_shared<const FormatDescriptor>();
}

std::vector<std::string> formatSummaries() {
    std::vector<std::string> summaries;
    for (const auto& format : formatTable().all())
        summaries.push_back(format->title + " (" + toText(format->patterns) + ')');
    return summaries;
}

} // namespace arenascope
