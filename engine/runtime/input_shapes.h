#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// What the user says about the inputs' sizes, on top of what the model declares.
struct ShapeChoices {
    /// By input. The empty name stands for the only input.
    std::map<std::string, Shape> shapes;
    /// Named dimensions that are fixed at a size.
    std::map<std::string, Index> dims;
    /// Named dimensions that may go from 1 to a maximum between runs.
    std::map<std::string, Index> maxDims;
};

} // namespace arenascope
