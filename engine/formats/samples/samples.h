#pragma once

#include "engine/graph/model.h"

namespace arenascope {

inline constexpr std::string_view kSamplePrefix = "sample:";

/// With their prefix, as `openSample` takes them.
std::vector<std::string> sampleNames();

Result<Model> openSample(std::string_view name);

} // namespace arenascope
