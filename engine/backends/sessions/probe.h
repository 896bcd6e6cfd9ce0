#pragma once

#include "engine/backends/sessions/foreign.h"
#include "engine/backends/sessions/session.h"
#include "engine/graph/builder.h"

namespace arenascope::sessions {

/// Works out the types of outputs of `model` that we have no shape rule for: from the runtime's
/// inference where that settles them, and else from trial runs at two sizes and on two sets of
/// values. `inputs` are the builder's values for the model's inputs.
Result<std::vector<ExpectedOutput>>
probeOutputs(const Model& model, std::span<const std::string> outputNames, GraphBuilder& builder,
             std::span<const ValueId> inputs, const Runtime& runtime);

} // namespace arenascope::sessions
