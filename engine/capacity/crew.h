#pragma once

#include "engine/core/error.h"
#include "engine/core/shape.h"

#include <functional>
#include <optional>

namespace arenascope {

struct StageMs {
    double decode = 0;
    double prepare = 0;
    double model = 0;
    double interpret = 0;

    void add(const StageMs& more, double times);
};

/// Takes that many frames through all stages. It is one worker's own.
using Server = std::function<Result<StageMs>(Index frames)>;

/// Workers that are ready to serve.
struct Crew {
    std::vector<Server> workers;
    Index largestBatch = 1;
    std::optional<std::uint64_t> bytes; ///< Null for a runtime whose memory we do not plan.

    /// Calls `work` for all workers at once, each on a thread, and meanwhile `tick` every second.
    Status together(const std::function<Status(const Server&)>& work,
                    const std::function<void()>& tick = {}) const;
    /// Runs each batch size, since other runtimes are slow at one that they have not met.
    Status warmUp() const;
    /// Times batches of one size while all workers are busy, as they are under load.
    Result<std::vector<double>> timesAt(Index batch) const;
};

} // namespace arenascope
