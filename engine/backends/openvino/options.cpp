#include "engine/backends/openvino/options.h"

namespace arenascope::openvino {

Result<Options> readOptions(const BackendSettings& settings) {
    Options options{.onlyMaxBatch = settings.onlyMaxBatch};
    options.precision = precisionFor(TRY(precisionOption(settings.options)));
    BackendOptions& properties = options.properties;
    for (const auto& [key, value] : settings.options) {
        if (key == "openvino.device")
            options.device = value;
        else if (key == kProfileOption)
            options.profileFolder = value;
        else if (key.starts_with(kOptionPrefix))
            properties[key.substr(kOptionPrefix.size())] = value;
    }
    // Left to itself, it turns to bf16 or fp16 wherever the hardware has them.
    if (!properties
             .emplace(kPrecisionProperty, options.precision == Precision::BFloat16 ? "bf16" : "f32")
             .second)
        return invalid("OpenVINO's precision is set with the option precision, not with {}",
                       kPrecisionProperty);
    properties.emplace("PERFORMANCE_HINT", "LATENCY");
    if (options.device == "CPU") {
        properties.emplace("INFERENCE_NUM_THREADS", toText(settings.threads));
        // It would pin the threads of every model to the same first cores.
        properties.emplace("ENABLE_CPU_PINNING", "NO");
    }
    if (!options.profileFolder.empty())
        properties["PERF_COUNT"] = "YES";
    if (properties.size() > kMostProperties)
        return overLimit("OpenVINO can be given at most {} properties", kMostProperties);
    return options;
}

} // namespace arenascope::openvino
