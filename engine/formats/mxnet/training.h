#pragma once

#include "engine/formats/mxnet/symbol_file.h"

namespace arenascope::mxnet {

/// Removes the labels, the outputs that cannot be had without one, and all that only they needed.
/// Gives the names of those outputs.
std::vector<std::string> dropTraining(SymbolFile& symbol);

} // namespace arenascope::mxnet
