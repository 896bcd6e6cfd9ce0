#include "engine/execute/device_session.h"

namespace arenascope {

Result<std::unique_ptr<DeviceSession>> DeviceSession::open(const Program& program) {
    const auto attempt = [&]() -> Result<std::unique_ptr<DeviceSession>> {
        auto session = std::make_unique<DeviceSession>();
        session->queue_ = TRY(program.device->openQueue(program.deviceArena.arenaBytes,
                                                        program.schedule->transferBytes()));
        TRY(session->rehearse(program));
        return session;
    };
    // All that a failed attempt took is free again by the time that it is explained.
    Result<std::unique_ptr<DeviceSession>> session = attempt();
    if (session || session.error().kind != ErrorKind::OverLimit)
        return session;
    Failure full = deviceIsFull(program);
    full.value().causes.push_back(session.error());
    return full;
}

Status DeviceSession::rehearse(const Program& program) {
    const Schedule& schedule = *program.schedule;
    std::vector<TensorView> operands(schedule.mostOperands());
    ThreadPool pool(1);
    const RunControl control;
    TRY(queue_->begin());
    for (const std::vector<Index>& sizes : program.plannedSizes) {
        std::vector<Index> symbols = sizes;
        const RunFrame frame{nullptr, operands, symbols, {}, {}, pool, control, this};
        for (const StepRange stretch : schedule.deviceStretches())
            if (schedule.admits(sizes, stretch.end))
                TRY(rehearse(program, stretch, frame, sizes));
    }
    return {};
}

Status DeviceSession::rehearse(const Program& program, StepRange stretch, const RunFrame& frame,
                               std::span<const Index> sizes) {
    // A bad size, or a bad index among stale bytes, is for a real run to report.
    const auto matters = [](const RunStatus& status) {
        return !status && status.error().kind != ErrorKind::Invalid;
    };
    const RunStatus queued = program.schedule->runSteps(stretch, frame);
    for (const RunStatus& status : {queued, queue_->finish()})
        if (matters(status))
            return Failure(status.error());
    if (!queued || !program.device->records())
        return {};

    TRY(queue_->beginRecording());
    const RunStatus noted = program.schedule->runSteps(stretch, frame);
    const Result<int> number = queue_->keepRecording();
    if (noted && number) {
        recordings_.emplace(stretch.first, Recorded{sizes, *number});
        return {};
    }
    // The steps have just run, so they can do without a recording, unless the device is now unwell.
    whyUnrecorded_ = noted ? number.error() : Error(noted.error());
    if (whyUnrecorded_->kind == ErrorKind::OverLimit)
        return Failure(*whyUnrecorded_);
    TRY(queue_->begin());
    return {};
}

std::optional<int> DeviceSession::recordingOf(std::size_t step,
                                              std::span<const Index> symbols) const noexcept {
    const auto agrees = [](Index now, Index recorded) { return now < 0 || now == recorded; };
    for (auto [entry, end] = recordings_.equal_range(step); entry != end; ++entry)
        if (std::ranges::equal(symbols, entry->second.symbols, agrees))
            return entry->second.number;
    return std::nullopt;
}

Failure deviceIsFull(const Program& program) {
    const std::size_t needed = program.deviceArena.arenaBytes;
    const std::size_t free = program.device->memory().value_or(DeviceMemory()).freeBytes;
    const std::string name = program.device->name();
    if (needed <= free)
        return overLimit("{} ran out of memory: the arena needs {} at batch {} and {} is free, but "
                         "the libraries need room too; try a smaller batch",
                         name, bytesToText(needed), program.groupSize, bytesToText(free));
    if (const Index fitting = largestBatchOnDevice(program, free); fitting > 0)
        return overLimit("{} is out of memory: the arena needs {} at batch {}, and {} is free; a "
                         "batch of about {} would fit",
                         name, bytesToText(needed), program.groupSize, bytesToText(free), fitting);
    return overLimit("{} is out of memory: the arena needs {} at batch {}, and {} is free; no "
                     "batch would fit at these sizes",
                     name, bytesToText(needed), program.groupSize, bytesToText(free));
}

} // namespace arenascope
