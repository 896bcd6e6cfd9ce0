#pragma once

#include "engine/graph/model.h"

namespace arenascope {

/// A language model over bytes, with two LSTM layers and seeded weights. It takes N×sequence token
/// ids, and gives the logits of the token that follows each.
Model seededCharRnn();

} // namespace arenascope
