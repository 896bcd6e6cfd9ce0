#pragma once

#include "engine/backends/descriptor.h"

namespace arenascope::openvino {

inline constexpr std::string_view kOptionPrefix = "openvino.";
inline constexpr std::string_view kProfileOption = "openvino.profile_folder";
inline constexpr const char* kPrecisionProperty = "INFERENCE_PRECISION_HINT";
inline constexpr std::size_t kMostProperties = 32;

/// How a model is compiled.
struct Options {
    std::string device = "CPU";
    Precision precision = Precision::Float32;
    BackendOptions properties; ///< By OpenVINO's own keys.
    std::filesystem::path profileFolder;
    bool onlyMaxBatch = false;
};

/// Skips the keys of other back ends.
Result<Options> readOptions(const BackendSettings& settings);

/// As for `cpu`, any but bf16 is a card's.
constexpr Precision precisionFor(Precision wanted) {
    return wanted == Precision::BFloat16 ? wanted : Precision::Float32;
}

} // namespace arenascope::openvino
