#pragma once

#include "engine/graph/model.h"

namespace arenascope::tflite {

/// With a `signature`, its subgraph under its names for the ports. Otherwise the first subgraph.
Result<Model> readModel(std::shared_ptr<const SourceFile> source, const std::string& signature);

} // namespace arenascope::tflite
