#pragma once

#include "engine/core/data_type.h"

#include <string_view>

namespace arenascope {

enum class InputRole {
    Data,
    Cache, ///< A decoder's own keys or values so far, with the tokens along its last axis but one.
    CacheSwitch, ///< Chooses a merged decoder's branch: the one that reads the cache, if true.
    Mask,
    Positions,
    Lengths,
    ImageSize,
    Audio,
    Speed,        ///< Of speech: 1 is the voice's own.
    NoiseScale,   ///< How much a speech model varies its timing and its sound.
    SpeechScales, ///< Those as Piper has them in one input: noise, length, noise of the durations.
    Voice,        ///< An embedding of a speaker or a style.
};

/// By the names that exporters give. It only guides the sizes and values that nobody has chosen.
InputRole roleOf(std::string_view name, DataType type, int rank) noexcept;

/// In a model with an encoder and a decoder, it goes by the encoder's tokens.
bool isEncoders(std::string_view name) noexcept;

} // namespace arenascope
