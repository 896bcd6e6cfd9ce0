#pragma once

#include "app/cli/invocation.h"

namespace arenascope::cli {

/// After `fault`, offers to copy this program to the invocation's host, if that lacks it and we
/// can. True once it has been copied.
Result<bool> offerCopy(const Invocation& invocation, const Error& fault);

} // namespace arenascope::cli
