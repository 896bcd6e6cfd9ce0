#pragma once

#include "engine/backends/descriptor.h"
#include "engine/backends/openvino/library.h"

namespace arenascope::openvino {

/// It times the nodes of OpenVINO's optimised graph.
OwnProfiler describeProfiler();

/// Writes a new file into `folder`, for that profiler to read.
Status writeProfile(const Library& library, const CApi::Request& request, std::size_t runs,
                    const std::filesystem::path& folder);

} // namespace arenascope::openvino
