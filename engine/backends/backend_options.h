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

/// For a GPU: which card.
inline constexpr std::string_view kDevice = "device";
/// How exactly a float32 model is multiplied.
inline constexpr std::string_view kPrecision = "precision";

/// Only a model can ask for Int8, by being quantised.
enum class Precision { Float32, Tf32, Float16, BFloat16, Int8 };

/// "fp32", "tf32", "fp16", "bf16" or "int8".
std::string toText(Precision precision);
Result<Precision> precisionOption(const BackendOptions& options);
/// The same for a card, which has no bf16.
Result<Precision> cardPrecisionOption(const BackendOptions& options);
Result<int> deviceOption(const BackendOptions& options);

/// Null if the key is not given.
Result<std::optional<bool>> switchOption(const BackendOptions& options, std::string_view key);

} // namespace arenascope
