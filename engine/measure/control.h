#pragma once

#include "engine/execute/executor.h"

#include <functional>

namespace arenascope {

/// Milliseconds since some fixed moment.
using Clock = std::function<double()>;

double steadyMilliseconds();

/// Several sizes for each of some named dimensions.
using DimLists = std::map<std::string, std::vector<Index>>;

/// Lets a front watch and cancel a measurement. The callbacks are optional; they are called on the
/// measuring thread, and never while a run is being timed.
struct MeasureControl {
    std::stop_token stop;
    /// As in RunControl, for the Program that `onProgram` was last given.
    std::atomic<int>* currentStep = nullptr;
    /// Called with each Program that is about to be timed.
    std::function<void(const std::shared_ptr<const Program>&)> onProgram;
    Clock clock = steadyMilliseconds;
};

} // namespace arenascope
