#pragma once

#include "engine/backends/cuda/driver.h"

namespace arenascope::cuda {

/// Adds up stretches of one stream's time. It waits for a stretch only to reuse its events, by when
/// later work is queued, so the card stays busy.
class Stopwatch {
public:
    static Result<Stopwatch> create(Driver& driver);

    RunStatus start(Stream& stream) noexcept;
    RunStatus stop(Stream& stream) noexcept;
    /// Waits for the stretches that are not yet counted.
    RunStatus collect() noexcept;
    double seconds() const noexcept { return seconds_; }
    void reset() noexcept;

private:
    struct Lap {
        std::unique_ptr<Event> start;
        std::unique_ptr<Event> end;
        bool uncounted = false;
    };

    RunStatus count(Lap& lap) noexcept;

    std::array<Lap, 16> laps_;
    std::size_t current_ = 0;
    double seconds_ = 0;
};

} // namespace arenascope::cuda
