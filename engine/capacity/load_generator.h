#pragma once

#include "engine/capacity/crew.h"
#include "engine/capacity/load.h"
#include "engine/measure/control.h"

#include <mutex>

namespace arenascope {

/// A run ends once it has `leastFrames` and has proven its goal, or once it cannot prove that
/// within `mostFrames`.
struct LoadPlan {
    Load load;
    LatencyGoal goal;
    Index largestBatch = 1;
    std::size_t leastFrames = 0;
    std::size_t mostFrames = 0;
};

/// What came of playing a load. A frame's latency counts from when it was due to its result.
struct LoadRun {
    Load load;
    std::size_t frames = 0;
    std::size_t late = 0;
    bool isProven = false; ///< By MLPerf's rule for stopping early.
    double latencyMs = 0;  ///< At the goal's percentile.
    double medianMs = 0;
    double seconds = 0;
    double waitingMs = 0; ///< This and the stages are a frame's means.
    StageMs stages;
    double busyShare = 0; ///< Of the workers' time.
};

struct ServedBatch {
    Index frames = 0;
    double ms = 0;
};

/// One worker's time, in milliseconds from the run's start.
struct WorkerClock {
    Clock now;
    std::function<Status(double ms)> sleepUntil;
};

/// Hands a load's frames to workers. The frames are due by a schedule that no worker can hold up,
/// so a backlog shows in full.
class LoadGenerator {
public:
    explicit LoadGenerator(const LoadPlan& plan);

    /// Waits for the next frame, serves it with all others that are due by then, up to the largest
    /// batch, and says whether the run goes on. Workers may call it at once.
    Result<bool> takeTurn(const Server& serve, const WorkerClock& clock);
    /// How many more frames the run takes if none of them is late.
    std::size_t framesLeft() const;

    /// These two are for after the run.
    LoadRun summary(std::size_t workers) const;
    const std::vector<ServedBatch>& batches() const { return batches_; }

private:
    struct Claim {
        std::size_t first = 0;
        std::vector<double> dueMs;
        double startMs = 0;
    };

    Result<Claim> claim(const WorkerClock& clock);
    void record(const Claim& claim, const StageMs& stages, double endMs);

    const LoadPlan plan_;
    const std::size_t mostLate_;
    std::atomic<bool> ended_{false};

    std::mutex claiming_; ///< Its holder sleeps until a frame is due, and the others wait for it.
    Arrivals arrivals_;
    std::size_t claimed_ = 0;

    mutable std::mutex recording_;
    std::vector<double> latenciesMs_; ///< By frame; negative while it is being served.
    /// Frames count in the order of their arrival, or quick ones could end a run before slow ones.
    std::size_t counted_ = 0;
    std::size_t late_ = 0;
    std::size_t needed_;
    std::vector<ServedBatch> batches_;
    LoadRun totals_; ///< Of all frames served, with sums in place of means.
};

struct PlayedLoad {
    LoadRun run;
    std::vector<ServedBatch> batches;
};

/// In real time. `onSecond` hears how many seconds are left.
Result<PlayedLoad> playLoad(const LoadPlan& plan, const Crew& crew, const std::stop_token& stop,
                            const std::function<void(double)>& onSecond = {});

/// The same on clocks that move only by what `serviceMs` gives for each batch.
LoadRun simulateLoad(const LoadPlan& plan, int workers,
                     const std::function<double(Index frames)>& serviceMs);

} // namespace arenascope
