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

/// For a GPU: which card, and how exactly it multiplies.
inline constexpr std::string_view kDevice = "device";
inline constexpr std::string_view kPrecision = "precision";

enum class Precision { Float32, Tf32, Float16 };

/// "fp32", "tf32" or "fp16".
std::string toText(Precision precision);
Result<Precision> precisionOption(const BackendOptions& options);
Result<int> deviceOption(const BackendOptions& options);

/// Null if the key is not given.
Result<std::optional<bool>> switchOption(const BackendOptions& options, std::string_view key);

} // namespace arenascope
