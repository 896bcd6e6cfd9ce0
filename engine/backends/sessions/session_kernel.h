#pragma once

#include "engine/backends/kernel.h"
#include "engine/backends/sessions/session.h"
#include "engine/graph/graph.h"

namespace arenascope::sessions {

/// Ties a session's tensors to a step's operands.
struct SessionBinding {
    std::string runtime; ///< Its title.
    std::shared_ptr<const Session> session;
    std::vector<std::string> inputNames;
    std::vector<std::string> outputNames;
    Types outputTypes;
    std::vector<FoundExtent> foundExtents;
};

/// Runs the session, and fails unless each result has the type that was planned for.
Kernel sessionKernel(SessionBinding binding);

} // namespace arenascope::sessions
