#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// The same model at a later opset, up to 20. It fails where an operator has changed in a way that
/// is not followed here.
Result<Model> withOpset(const Model& model, Index opset);

} // namespace arenascope
