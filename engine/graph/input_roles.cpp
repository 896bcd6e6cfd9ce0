#include "engine/graph/input_roles.h"

#include <algorithm>

namespace arenascope {
namespace {

bool hasAny(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](auto word) { return name.find(word) != std::string_view::npos; });
}

} // namespace

InputRole roleOf(std::string_view name, DataType type, int rank) noexcept {
    const bool counts = type == DataType::Int32 || type == DataType::Int64;
    if (rank >= 3 && hasAny(name, {"past"}) && !hasAny(name, {"past_values", "past_time", "mask"}))
        return isEncoders(name) ? InputRole::Data : InputRole::Cache;
    if (type == DataType::Bool && rank <= 1 && hasAny(name, {"use_cache"}))
        return InputRole::CacheSwitch;
    if (hasAny(name, {"attention_mask", "pixel_mask", "input_mask"}))
        return InputRole::Mask;
    if (counts && hasAny(name, {"position"}))
        return InputRole::Positions;
    if (counts && rank <= 1 && hasAny(name, {"length", "_lens"}))
        return InputRole::Lengths;
    if (rank == 2 && hasAny(name, {"target_size", "image_size", "image_shape", "im_shape"}))
        return InputRole::ImageSize;
    if (isFloat(type) && rank == 2 && hasAny(name, {"input_values", "audio", "wav", "speech"}))
        return InputRole::Audio;
    if (isFloat(type) && rank <= 1 && (name == "speed" || hasAny(name, {"length_scale"})))
        return InputRole::Speed;
    if (isFloat(type) && rank <= 1 && hasAny(name, {"noise_scale"}))
        return InputRole::NoiseScale;
    if (isFloat(type) && rank == 1 && name == "scales")
        return InputRole::SpeechScales;
    if (isFloat(type) && rank == 2 &&
        (name == "style" || name == "ref_s" || hasAny(name, {"speaker_emb"})))
        return InputRole::Voice;
    return InputRole::Data;
}

bool isEncoders(std::string_view name) noexcept {
    return hasAny(name, {"encoder", "cross"});
}

} // namespace arenascope
