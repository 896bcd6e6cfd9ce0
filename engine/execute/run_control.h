#pragma once

#include "engine/core/heap_tracker.h"

#include <atomic>
#include <span>
#include <stop_token>

namespace arenascope {

/// Lets other threads watch and cancel a run.
struct RunControl {
    std::stop_token stop; ///< Checked between steps.
    /// Holds the index of the step that is running, and -1 between runs.
    std::atomic<int>* currentStep = nullptr;
    /// If not empty, each step's seconds are added to its element.
    std::span<double> stepSeconds;
    /// Each step that has an element here adds its heap calls to it, from every thread.
    std::span<HeapCounter> stepHeap;
};

} // namespace arenascope
