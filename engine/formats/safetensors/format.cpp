#include "engine/formats/safetensors/format.h"

#include "engine/formats/safetensors/network.h"

namespace arenascope::safetensors {

Failure refuseBareWeights() {
    return unsupported("this is a safetensors file, which has weights but no graph; export the "
                       "model to ONNX");
}

FormatDescriptor describeFormat() {
    const auto read = [](const ReadContext& context) -> Result<Model> {
        std::optional<Model> model = TRY(readModel(context.file));
        if (!model)
            return refuseBareWeights();
        return std::move(*model);
    };
    return {.name = "safetensors",
            .title = "ResNet safetensors",
            .patterns = {"*.safetensors"},
            .hasSignature = hasSignature,
            .read = read};
}

} // namespace arenascope::safetensors
