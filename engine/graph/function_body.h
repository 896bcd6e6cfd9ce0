#pragma once

#include "engine/graph/written_graph.h"

namespace arenascope {

/// A function's body with one call's attributes in it, and without the inputs that the call leaves
/// out. `given` has an element for each of the call's inputs.
WrittenGraph bodyForCall(const WrittenFunction& function, const Attributes& attributes,
                         const std::vector<bool>& given);

} // namespace arenascope
