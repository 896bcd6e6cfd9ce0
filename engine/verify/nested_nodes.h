#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// Is given a node and the graph that has it.
using NodeTest = std::function<bool(const WrittenGraph&, const WrittenNode&)>;

/// A node that passes `test`, among a node of the model's graph and all those in its subgraphs and
/// in the functions that it calls. Null if none does.
const WrittenNode* findWithin(const Model& model, const WrittenNode& node, const NodeTest& test);

} // namespace arenascope
