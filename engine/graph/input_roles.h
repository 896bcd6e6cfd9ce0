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
};

/// By the names that exporters give. It only guides the sizes and values that nobody has chosen.
InputRole roleOf(std::string_view name, DataType type, int rank) noexcept;

/// In a model with an encoder and a decoder, it goes by the encoder's tokens.
bool isEncoders(std::string_view name) noexcept;

} // namespace arenascope
