#pragma once

#include "engine/backends/backend_options.h"

namespace arenascope::cuda {

struct Options {
    Precision precision = Precision::Float32;
    int card = 0;
    bool graphs = true;
};

std::vector<std::string> optionKeys();

/// Skips the keys of other back ends.
Result<Options> readOptions(const BackendOptions& options);

} // namespace arenascope::cuda
