#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope::mxnet {

/// A node with no operator. The file does not say whether it is an input, a weight or a label.
struct Variable {
    std::string name;
    Attributes attributes;
};

/// What a NAME-symbol.json holds. Every attribute is text, but for a subgraph.
struct SymbolFile {
    Index version = 0;  ///< 10901 for MXNet 1.9.1.
    WrittenGraph graph; ///< With nodes and outputs only.
    std::vector<Variable> variables;
};

/// The attribute that holds a node's first subgraph, whose inputs are its variables.
inline constexpr std::string_view kSubgraph = "subgraph";

/// A `pooling_convention` of our own, for the nodes of MXNet 0.7, which had no such attribute.
inline constexpr std::string_view kOldPooling = "0.7";

/// Whether a file that starts with `head` is a JSON object.
bool isJsonObject(std::string_view head);

/// Reads any version, and brings the nodes of an old one up to date as MXNet does.
Result<SymbolFile> readSymbolFile(const SourceFile& file);

} // namespace arenascope::mxnet
