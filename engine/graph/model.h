#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

/// An opened file or sample. Immutable, and shared between threads.
struct Model {
    std::string source; ///< The path or "sample:NAME", as the user gave it.
    std::string format; ///< "onnx" or "mxnet".
    std::string producer;
    std::map<std::string, Index, std::less<>> opsets; ///< By domain; ONNX's own is "".
    std::map<std::string, std::string, std::less<>> metadata;
    WrittenGraph graph;
    bool untrained = false;       ///< Seeded weights: right for timing, useless for predicting.
    std::vector<Message> notices; ///< What was decided for the user while opening.
};

} // namespace arenascope
