#include "engine/backends/cuda/stopwatch.h"

namespace arenascope::cuda {

Result<Stopwatch> Stopwatch::create(Driver& driver) {
    Stopwatch watch;
    for (Lap& lap : watch.laps_) {
        lap.start = TRY(driver.makeEvent());
        lap.end = TRY(driver.makeEvent());
    }
    return watch;
}

RunStatus Stopwatch::start(Stream& stream) noexcept {
    TRY(count(laps_[current_]));
    return stream.mark(*laps_[current_].start);
}

RunStatus Stopwatch::stop(Stream& stream) noexcept {
    TRY(stream.mark(*laps_[current_].end));
    laps_[current_].uncounted = true;
    current_ = (current_ + 1) % laps_.size();
    return {};
}

RunStatus Stopwatch::collect() noexcept {
    for (Lap& lap : laps_)
        TRY(count(lap));
    return {};
}

void Stopwatch::reset() noexcept {
    for (Lap& lap : laps_)
        lap.uncounted = false;
    seconds_ = 0;
}

RunStatus Stopwatch::count(Lap& lap) noexcept {
    if (!std::exchange(lap.uncounted, false))
        return {};
    TRY(lap.end->wait());
    seconds_ += TRY(lap.end->secondsSince(*lap.start));
    return {};
}

} // namespace arenascope::cuda
