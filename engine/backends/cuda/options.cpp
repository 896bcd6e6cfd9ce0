#include "engine/backends/cuda/options.h"

namespace arenascope::cuda {

constexpr std::string_view kGraphs = "cuda_graphs";

std::vector<std::string> optionKeys() {
    return {std::string(kDevice), std::string(kPrecision), std::string(kGraphs)};
}

Result<Options> readOptions(const BackendOptions& options) {
    Options read;
    read.precision = TRY(precisionOption(options));
    read.card = TRY(deviceOption(options));
    read.graphs = TRY(switchOption(options, kGraphs)).value_or(true);
    return read;
}

} // namespace arenascope::cuda
