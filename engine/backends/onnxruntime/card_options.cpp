#include "engine/backends/onnxruntime/card_options.h"

#include "engine/backends/tf32_override.h"

namespace arenascope::ort {
namespace {

/// A provider's own option that asks for a precision.
struct PrecisionSwitch {
    const char* key;
    Precision precision;
};

constexpr std::array kCudaSwitches{PrecisionSwitch{"use_tf32", Precision::Tf32}};
constexpr std::array kTensorRtSwitches{PrecisionSwitch{"trt_fp16_enable", Precision::Float16},
                                       PrecisionSwitch{"trt_bf16_enable", Precision::BFloat16},
                                       PrecisionSwitch{"trt_int8_enable", Precision::Int8}};

Failure contradiction(const BackendOptions::value_type& own,
                      const BackendOptions::value_type& ours) {
    return invalid("provider.{}={} contradicts {}={}", own.first, own.second, ours.first,
                   ours.second);
}

Status chooseDevice(BackendOptions& own, const BackendOptions& options) {
    const auto given = options.find(kDevice);
    if (given == options.end())
        return {};
    const std::string card = toText(TRY(deviceOption(options)));
    if (const auto& entry = *own.emplace("device_id", card).first; entry.second != card)
        return contradiction(entry, *given);
    return {};
}

Result<Precision> readPrecision(std::span<const PrecisionSwitch> switches,
                                const BackendOptions& own, const BackendOptions& options) {
    const auto given = options.find(kPrecision);
    Precision wanted = TRY(cardPrecisionOption(options));
    for (const auto& [key, precision] : switches) {
        const std::optional<bool> isOn = TRY(switchOption(own, key));
        if (isOn && given != options.end() && *isOn != (wanted == precision))
            return contradiction(*own.find(key), *given);
        if (isOn.value_or(false))
            wanted = precision;
    }
    return wanted;
}

} // namespace

Result<SessionOptions> withCardOptions(SessionOptions session, const BackendOptions& options) {
    BackendOptions& own = session.providerOptions;
    if (isSameProvider(session.provider, "CUDA")) {
        const Precision wanted = TRY(readPrecision(kCudaSwitches, own, options));
        if (wanted == Precision::Float16)
            return unsupported("the CUDA provider computes in the model's own types, so it takes "
                               "precision=fp32 or tf32; for fp16, give it a float16 model");
        if (wanted == Precision::Float32) // It is on by default.
            own["use_tf32"] = "0";
        session.wantedPrecision = wanted;
    } else if (isSameProvider(session.provider, "TensorRT")) {
        const Precision wanted = TRY(readPrecision(kTensorRtSwitches, own, options));
        own.emplace("trt_fp16_enable", wanted == Precision::Float16 ? "1" : "0");
        if (wanted != Precision::Int8) // There the model or a calibration table decides.
            session.wantedPrecision = wanted;
    } else if (isSameProvider(session.provider, "NvTensorRTRTX")) {
        if (options.contains(kPrecision))
            return unsupported("the provider {} has no option for the precision", session.provider);
    } else {
        return session;
    }
    TRY(chooseDevice(own, options));
    return session;
}

std::optional<Precision> precisionInForce(const SessionOptions& session) {
    const std::optional<Precision> wanted = session.wantedPrecision;
    if (wanted != Precision::Float32 && wanted != Precision::Tf32)
        return wanted;
    if (tf32IsForbidden())
        return Precision::Float32;
    // That provider has no option that turns TF32 off.
    return isSameProvider(session.provider, "TensorRT") ? Precision::Tf32 : wanted;
}

Status checkPrecision(const SessionOptions& session) {
    if (session.wantedPrecision != Precision::Float32 ||
        precisionInForce(session) == Precision::Float32)
        return {};
    return unsupported("TensorRT keeps to fp32 only in a process that starts with "
                       "NVIDIA_TF32_OVERRIDE=0; set that variable, or ask for precision=tf32");
}

} // namespace arenascope::ort
