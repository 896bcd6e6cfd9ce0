#pragma once

#include "engine/formats/safetensors/header.h"
#include "engine/graph/model.h"

namespace arenascope::safetensors {

/// Whether these are the weights of a built-in network, with any number of classes.
bool fitsBuiltInNetwork(const Header& header);

/// That network with the file's weights, which stay in the file until they are asked for. Null if
/// the file is sound and fits none. Fails if the config.json near it names another network.
Result<std::optional<Model>> readModel(const std::shared_ptr<const SourceFile>& file);

} // namespace arenascope::safetensors
