#pragma once

#include "app/gui/session/compute_gate.h"
#include "app/gui/session/worker.h"
#include "engine/measure/step_timer.h"

namespace arenascope {

/// The background threads, and all that they share with the window. It outlives every task.
struct Workers {
    ComputeGate gate;
    /// Whoever has the gate publishes the step that is running here.
    std::atomic<int> currentStep{-1};
    StepTimer stepTimer; ///< For `compute` alone.

    Worker loader;  ///< Opens, inspects and lays out, so that none of it waits for a sweep.
    Worker compute; ///< Compiles, runs and measures.
    Worker live;    ///< Takes frames through the model.
    Worker encoder; ///< Writes what Live records.
    Worker thumbnailer;
    Worker archivist; ///< Saves projects, for which it may have to hash a large model.
    Worker fetcher;   ///< Downloads models.
    Worker connector; ///< Asks another machine what it has.
    Worker monitor;   ///< Asks a card for its memory, which may wait for the driver.
};

} // namespace arenascope
