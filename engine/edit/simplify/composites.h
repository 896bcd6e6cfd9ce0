#pragma once

#include "engine/edit/graph_draft.h"

namespace arenascope {

/// A standard operator that an exporter has written out as several nodes.
struct Composite {
    std::string op;
    Index opset = 0; ///< The first that has it.
    std::vector<std::string> inputs;
    Attributes attributes;
    std::string output;
    std::string lastOp;
    std::vector<std::string> nodes; ///< Their names, without those that only hold numbers.
};

/// Layer norms, and GELU in its exact form and with Tanh.
std::vector<Composite> findComposites(GraphDraft draft);

} // namespace arenascope
