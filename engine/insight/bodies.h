#pragma once

#include "engine/insight/connections.h"

namespace arenascope {

/// The graphs inside a node: the attributes that hold one, or the function that it calls.
std::vector<std::string> bodyNames(const Model& model, const WrittenNode& node);

/// One of those as a model to inspect. What the node passes in, and what the body takes from around
/// it, become its inputs and weights, with the types that they have there.
std::shared_ptr<const Model> bodyOf(const Inspection& around, const Connections& connections,
                                    SourceId node, const std::string& name);

} // namespace arenascope
