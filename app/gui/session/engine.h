#pragma once

#include "app/gui/session/compute_gate.h"
#include "app/gui/session/worker.h"
#include "engine/runtime/bindings.h"

namespace arenascope {

struct RunTimes {
    Index batch = 0;
    double totalMs = 0;
    std::vector<double> stepMs;
    std::optional<HeapUse> heap; ///< Null where heap calls cannot be counted.
    std::optional<DeviceSeconds> onDevice;
};

/// Runs a Program on seeded inputs, and keeps its arena from one run to the next.
class Runner {
public:
    Result<RunTimes> run(const std::shared_ptr<const Program>& program, Index batch,
                         RunControl control);
    void release();

private:
    Status prepare(const std::shared_ptr<const Program>& program);

    std::unique_ptr<Executor> executor_;
    std::optional<Bindings> bindings_;
};

/// The background threads, and all that they share with the window. It outlives every task.
struct Engine {
    ComputeGate gate;
    /// Whoever has the gate publishes the step that is running here.
    std::atomic<int> currentStep{-1};
    Runner runner; ///< For `compute` alone.

    Worker loader;  ///< Opens, inspects and lays out, so that none of it waits for a sweep.
    Worker compute; ///< Compiles, runs and measures.
    Worker live;    ///< Takes frames through the model.
    Worker encoder; ///< Writes what Live records.
    Worker thumbnailer;
    Worker fetcher; ///< Downloads models.
    Worker monitor; ///< Asks a card for its memory, which may wait for the driver.
};

} // namespace arenascope
