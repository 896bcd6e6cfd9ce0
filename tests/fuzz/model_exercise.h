#pragma once

#include "engine/graph/model.h"

#include <chrono>
#include <stop_token>

namespace arenascope::fuzz {

/// Inspects a model. If it is small, also compiles it for both CPU back ends, and runs it on
/// ordinary inputs and on awkward ones. Says whether any run gave a result.
bool exerciseModel(const std::shared_ptr<const Model>& model);

/// Calls `work` with a token that asks it to stop once `patience` has passed.
void stopAfter(std::chrono::milliseconds patience,
               const std::function<void(const std::stop_token&)>& work);

} // namespace arenascope::fuzz
