#pragma once

#include "engine/verify/probe.h"

namespace arenascope {

// Each gives the fewest nodes that end at `tensor` and show the fault, as far as dropping one at a
// time can tell. The part's inputs are what `whole` has there.

/// The fault is that a run with the `other` options differs from `whole`'s.
Result<Probe> reduceDifference(const Probe& whole, const std::string& tensor, CompileOptions other,
                               double tolerance);
/// The fault is a NaN or an infinity.
Result<Probe> reduceNonFinite(const Probe& whole, const std::string& tensor);

} // namespace arenascope
