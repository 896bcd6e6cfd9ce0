#pragma once

#include "engine/requests/field.h"
#include "engine/requests/request.h"

namespace arenascope {

/// The far end of `performElsewhere`: performs one request for the machine that has started this
/// process. `parse` is called before there are threads. False if it failed, as that machine is
/// told.
bool serve(const std::function<Result<Request>(const Words& arguments)>& parse);

} // namespace arenascope
