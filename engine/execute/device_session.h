#pragma once

#include "engine/execute/schedule.h"

namespace arenascope {

/// What one Executor holds of a device: its queue, and recordings of the stretches of steps that
/// run there, at the Program's planned sizes.
class DeviceSession {
public:
    /// Runs every stretch at every planned size, so that the libraries have loaded and built all
    /// that they will need.
    static Result<std::unique_ptr<DeviceSession>> open(const Program& program);

    DeviceQueue& queue() const noexcept { return *queue_; }

    std::size_t recordings() const noexcept { return recordings_.size(); }
    /// Why some stretch has no recording, though one was wanted.
    const std::optional<Error>& whyUnrecorded() const noexcept { return whyUnrecorded_; }
    /// That of the stretch which starts at `step`, if there is one for these sizes. A symbol that a
    /// later step has yet to find is negative.
    std::optional<int> recordingOf(std::size_t step, std::span<const Index> symbols) const noexcept;

private:
    struct Recorded {
        std::span<const Index> symbols;
        int number = 0;
    };

    Status rehearse(const Program& program);
    Status rehearse(const Program& program, StepRange stretch, const RunFrame& frame,
                    std::span<const Index> sizes);

    std::unique_ptr<DeviceQueue> queue_;
    std::multimap<std::size_t, Recorded> recordings_; ///< By first step.
    std::optional<Error> whyUnrecorded_;
};

/// Says what the Program needs of its device, what is free, and which batch would fit.
Failure deviceIsFull(const Program& program);

} // namespace arenascope
