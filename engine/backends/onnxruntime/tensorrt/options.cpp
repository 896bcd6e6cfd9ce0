#include "engine/backends/onnxruntime/tensorrt/options.h"

#include "engine/backends/onnxruntime/card_options.h"

#include <charconv>
#include <sstream>

namespace arenascope::tensorrt {
namespace {

/// They would change the precision unrecorded, or hide the engines that show TensorRT at work.
constexpr std::array kReservedPrefixes{"trt_fp16", "trt_bf16",    "trt_int8",      "trt_engine_",
                                       "trt_dla",  "trt_profile", "trt_ep_context"};

Result<std::set<Index>> readTunedBatches(const BackendOptions& options) {
    const auto given = options.find(kTunedBatches);
    if (given == options.end())
        return std::set<Index>{1, 8};
    std::set<Index> batches;
    std::istringstream list(given->second == "none" ? "" : given->second);
    for (std::string item; std::getline(list, item, ',');) {
        Index batch = 0;
        const char* end = item.data() + item.size();
        if (std::from_chars(item.data(), end, batch).ptr != end || batch < 1)
            return invalid("{} must be none, or batch sizes such as 1,8, not {}", kTunedBatches,
                           given->second);
        batches.insert(batch);
    }
    return batches;
}

} // namespace

Result<Options> readOptions(const BackendSettings& settings) {
    const BackendOptions& options = settings.options;
    const int card = TRY(deviceOption(options));
    std::set<Index> tunedBatches = TRY(readTunedBatches(options));
    ort::SessionOptions session = TRY(ort::readOptions(settings));
    session.provider = "TensorRT";
    session.providerOptions = {{"device_id", toText(card)}};
    for (const auto& option : options) {
        const std::string& key = option.first;
        if (std::ranges::any_of(kReservedPrefixes, [&](auto* p) { return key.starts_with(p); }))
            return invalid("{} cannot be set: tensorrt sets the profiles and the cache itself, and "
                           "the option precision chooses the precision",
                           key);
        if (key.starts_with(kOptionPattern.substr(0, kOptionPattern.size() - 1)))
            session.providerOptions.insert(option);
    }
    session = TRY(ort::withCardOptions(std::move(session), options));
    const bool isStrict = session.wantedPrecision == Precision::Float32;
    if (settings
            .fallback) // Its default search would time algorithms in the first run at each size.
        session.laterProviders = {{"CUDA",
                                   {{"device_id", toText(card)},
                                    {"use_tf32", isStrict ? "0" : "1"},
                                    {"cudnn_conv_algo_search", "HEURISTIC"}}}};
    else
        ort::forbidCpuFallback(session);
    return Options{card, std::move(tunedBatches), std::move(session)};
}

} // namespace arenascope::tensorrt
