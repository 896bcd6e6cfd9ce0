#pragma once

#include "engine/edit/graph_draft.h"

// Each rule looks at one node and what it reads from, and leaves the graph alone unless they fit.

namespace arenascope::rules {

// constants.cpp
void foldConstant(GraphDraft& draft, WrittenNode& node);
/// No one slice of a weight frees it, but all its slices together do.
void foldPiecesOfWeights(GraphDraft& draft);
void fixReshapeTarget(GraphDraft& draft, WrittenNode& node);
/// Equal weights, and equal nodes on the same inputs, become one.
void shareDuplicates(GraphDraft& draft);
/// For each weight that equals an earlier one, that one. It reads those that have a like in shape.
std::map<std::string, std::string> duplicateWeights(const WrittenGraph& graph);
/// Null unless numbers can say it.
std::optional<std::vector<Index>> reshapeTarget(const SymbolicShape& from, const SymbolicShape& to);

// moves.cpp
void dropIfNothingChanges(GraphDraft& draft, WrittenNode& node);
void mergeReshapes(GraphDraft& draft, WrittenNode& node);
void mergeTransposes(GraphDraft& draft, WrittenNode& node);
void mergeSlices(GraphDraft& draft, WrittenNode& node);

// layers.cpp
void foldIntoConvolution(GraphDraft& draft, WrittenNode& node);
void foldPadding(GraphDraft& draft, WrittenNode& node);
void makeGemm(GraphDraft& draft, WrittenNode& node);

} // namespace arenascope::rules
