#pragma once

#include "engine/graph/lowering.h"
#include "engine/load/input_shapes.h"

namespace arenascope {

/// A model lowered as far as it goes, with each open dimension as a symbol of any size.
struct OpenLowering {
    /// The dimensions in `fixed` get those sizes instead, and those in `least` start there.
    OpenLowering(const Model& model, const InputShapes& shapes,
                 const std::map<std::string, Index>& fixed = {},
                 const std::map<std::string, Index>& least = {});
    OpenLowering(const OpenLowering&) = delete;
    OpenLowering& operator=(const OpenLowering&) = delete;

    SymbolTable symbols;
    GraphBuilder builder;
    Lowering lowering;
    /// kAbsent for one whose type is not known.
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
};

} // namespace arenascope
