#pragma once

#include "engine/core/error.h"
#include "engine/vision/decoders/ultralytics_metadata.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// The built-in recipe for a task and a head, of which one may be missing. Fails if either is
/// unknown, or if they do not go together.
Result<std::string_view> ultralyticsRecipeName(const UltralyticsMetadata& metadata);

} // namespace arenascope
