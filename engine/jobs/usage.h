#pragma once

#include "engine/requests/request.h"

namespace arenascope {

/// Checks a request's fields against each other, once all have been read.
Status checkUsage(const Request& request);

} // namespace arenascope
