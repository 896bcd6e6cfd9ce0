#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// Which weights go with an MXNet symbol. With neither, it is the file opened, else the newest.
struct OpenOptions {
    std::optional<Index> epoch;
    std::string params; ///< A .params file, wherever it is.
};

/// Opens an ONNX file, either file of an MXNet pair, or "sample:NAME". It reads no weights, and
/// succeeds for a graph that cannot run.
Result<std::shared_ptr<const Model>> openModel(const std::string& source,
                                               const OpenOptions& options = {});

/// Each as `openModel` takes it.
std::vector<std::string> availableSamples();

} // namespace arenascope
