#include "engine/backends/onnxruntime/tensorrt/options.h"

#include "engine/backends/tf32_override.h"

namespace arenascope::tensorrt {
namespace {

/// They would change the precision unrecorded, or hide the engines that show TensorRT at work.
constexpr std::array kReservedPrefixes{"trt_fp16", "trt_bf16",    "trt_int8",      "trt_engine_",
                                       "trt_dla",  "trt_profile", "trt_ep_context"};

} // namespace

Precision precisionInTensorRt(Precision wanted) {
    if (wanted == Precision::Float16)
        return wanted;
    return tf32IsForbidden() ? Precision::Float32 : Precision::Tf32;
}

Result<Options> readOptions(const BackendOptions& options, ort::SessionOptions session,
                            bool fallback) {
    const int card = TRY(deviceOption(options));
    const Precision wanted = TRY(cardPrecisionOption(options));
    session.provider = "TensorRT";
    session.providerOptions = {{"device_id", toText(card)},
                               {"trt_fp16_enable", wanted == Precision::Float16 ? "1" : "0"}};
    for (const auto& option : options) {
        const std::string& key = option.first;
        if (std::ranges::any_of(kReservedPrefixes, [&](auto* p) { return key.starts_with(p); }))
            return invalid("{} cannot be set: tensorrt sets the profiles and the cache itself, and "
                           "the option precision chooses the precision",
                           key);
        if (key.starts_with(kOptionPattern.substr(0, kOptionPattern.size() - 1)))
            session.providerOptions.insert(option);
    }
    if (fallback) // Its default search would time algorithms in the first run at each size.
        session.laterProviders = {{"CUDA",
                                   {{"device_id", toText(card)},
                                    {"use_tf32", wanted == Precision::Float32 ? "0" : "1"},
                                    {"cudnn_conv_algo_search", "HEURISTIC"}}}};
    else
        session.configEntries["session.disable_cpu_ep_fallback"] = "1";
    return Options{card, wanted, precisionInTensorRt(wanted), std::move(session)};
}

} // namespace arenascope::tensorrt
