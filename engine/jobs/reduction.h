#pragma once

#include "engine/jobs/verify.h"

namespace arenascope {

/// Saves the smallest part of the report's model on which its back ends differ, or else the one
/// that makes the first NaN or infinity. Null if there is neither.
Result<std::optional<ReducedModel>>
saveReduction(const VerifyRequest& request, const VerifyReport& report, const JobControl& control);

} // namespace arenascope
