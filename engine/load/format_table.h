#pragma once

#include "engine/core/registry.h"
#include "engine/graph/format.h"

namespace arenascope {

/// The formats that `openModel` reads, ours first. Both fronts offer one that is added.
Registry<FormatDescriptor>& formatTable();

/// That of `Model::format`. Never null: one that is not in the table has the defaults.
std::shared_ptr<const FormatDescriptor> formatOf(const Model& model);

/// "ONNX (*.onnx)" for each, as a help text lists them.
std::vector<std::string> formatSummaries();

} // namespace arenascope
