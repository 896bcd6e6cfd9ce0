#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

class Dialect;

/// An opened file or sample. Immutable, and shared between threads.
struct Model {
    std::string source; ///< The path or "sample:NAME", as the user gave it.
    std::string format; ///< As its FormatDescriptor names it, such as "onnx".
    std::string producer;
    std::shared_ptr<const SourceFile> file; ///< The .onnx file that it was read from, if any.
    /// Those that hold weights apart from the graph: ONNX's external data, or MXNet's .params.
    std::vector<std::shared_ptr<const SourceFile>> weightFiles;
    std::map<std::string, Index, std::less<>> opsets; ///< By domain; ONNX's own is "".
    std::map<std::string, std::string, std::less<>> metadata;
    WrittenGraph graph;
    WrittenFunctions functions;
    std::shared_ptr<const Dialect> dialect; ///< What the graph's operators mean.
    std::vector<Error> missing; ///< Weights that cannot be had, which stop a run but no inspection.
    bool edited = false;        ///< The graph is no longer the one in the file.
    bool untrained = false;     ///< Seeded weights: right for timing, useless for predicting.
    std::vector<Message> notices; ///< What was decided for the user while opening.
};

} // namespace arenascope
