#pragma once

#include "engine/core/error.h"

#include <map>
#include <optional>

namespace arenascope {

/// The user's KEY=VALUE settings for back ends.
using BackendOptions = std::map<std::string, std::string, std::less<>>;

/// Whether a run works in memory that was set aside for it beforehand.
inline constexpr std::string_view kStaticAlloc = "static_alloc";
/// Whether the model is compiled for one size only.
inline constexpr std::string_view kStaticShape = "static_shape";

/// Null if the key is not given.
Result<std::optional<bool>> switchOption(const BackendOptions& options, std::string_view key);

} // namespace arenascope
