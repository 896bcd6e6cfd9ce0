#pragma once

#include "engine/backends/openvino/network.h"
#include "engine/backends/sessions/session.h"

namespace arenascope::openvino {

/// With no `shapes`, the inputs keep those of the file.
Result<std::shared_ptr<const sessions::Session>>
openSession(const Model& model, std::span<const Network::Extents> shapes, const Options& options);

} // namespace arenascope::openvino
