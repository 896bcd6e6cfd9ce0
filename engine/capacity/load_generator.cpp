#include "engine/capacity/load_generator.h"

#include "engine/measure/statistics.h"

#include <condition_variable>

namespace arenascope {

LoadGenerator::LoadGenerator(const LoadPlan& plan)
    : plan_(plan), mostLate_(mostLateAmong(plan.mostFrames, plan.goal.fraction())),
      arrivals_(plan.load),
      needed_(std::max(plan.leastFrames, samplesToProve(plan.goal.fraction()))) {}

Result<bool> LoadGenerator::takeTurn(const Server& serve, const WorkerClock& clock) {
    const auto turn = [&]() -> Result<bool> {
        const Claim frames = TRY(claim(clock));
        if (frames.dueMs.empty())
            return false;
        const StageMs stages = TRY(serve(std::ssize(frames.dueMs)));
        record(frames, stages, clock.now());
        return !ended_;
    };
    try {
        Result<bool> goesOn = turn();
        if (!goesOn)
            ended_ = true;
        return goesOn;
    } catch (...) {
        ended_ = true; // The others would wait for its frames for ever.
        throw;
    }
}

Result<LoadGenerator::Claim> LoadGenerator::claim(const WorkerClock& clock) {
    const std::lock_guard lock(claiming_);
    if (ended_)
        return Claim();
    TRY(clock.sleepUntil(arrivals_.next()));
    Claim frames{.first = claimed_, .startMs = clock.now()};
    do {
        frames.dueMs.push_back(arrivals_.next());
        arrivals_.pop();
    } while (std::ssize(frames.dueMs) < plan_.largestBatch && arrivals_.next() <= frames.startMs);
    claimed_ += frames.dueMs.size();
    return frames;
}

void LoadGenerator::record(const Claim& claim, const StageMs& stages, double endMs) {
    const std::lock_guard lock(recording_);
    if (ended_)
        return;
    const std::size_t frames = claim.dueMs.size();
    latenciesMs_.resize(std::max(latenciesMs_.size(), claim.first + frames), -1);
    for (std::size_t i = 0; i < frames; ++i) {
        latenciesMs_[claim.first + i] = std::max(endMs - claim.dueMs[i], 0.0);
        totals_.waitingMs += std::max(claim.startMs - claim.dueMs[i], 0.0);
    }
    batches_.push_back({static_cast<Index>(frames), endMs - claim.startMs});
    totals_.frames += frames;
    totals_.stages.add(stages, static_cast<double>(frames));
    totals_.seconds = std::max(totals_.seconds, endMs / 1000);

    while (!ended_ && counted_ < latenciesMs_.size() && latenciesMs_[counted_] >= 0) {
        late_ += latenciesMs_[counted_++] > plan_.goal.budgetMs ? 1 : 0;
        if (counted_ >= needed_) // Only now, since it is slow for many late frames.
            needed_ = std::max(needed_, samplesToProve(plan_.goal.fraction(), late_));
        ended_ = counted_ >= needed_ || late_ > mostLate_;
    }
}

std::size_t LoadGenerator::framesLeft() const {
    const std::lock_guard lock(recording_);
    return ended_ ? 0 : needed_ - counted_;
}

LoadRun LoadGenerator::summary(std::size_t workers) const {
    std::vector<double> sorted(latenciesMs_.data(), latenciesMs_.data() + counted_);
    std::ranges::sort(sorted);
    const auto served = static_cast<double>(totals_.frames);
    LoadRun run{.load = plan_.load,
                .frames = counted_,
                .late = late_,
                .isProven = counted_ >= needed_,
                .latencyMs = quantile(sorted, plan_.goal.fraction()),
                .medianMs = quantile(sorted, 0.5),
                .seconds = totals_.seconds,
                .waitingMs = totals_.waitingMs / served};
    run.stages.add(totals_.stages, 1 / served);
    for (const ServedBatch& batch : batches_)
        run.busyShare += batch.ms / (1000 * run.seconds * static_cast<double>(workers));
    return run;
}

Result<PlayedLoad> playLoad(const LoadPlan& plan, const Crew& crew, const std::stop_token& stop,
                            const std::function<void(double)>& onSecond) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    constexpr Milliseconds kTimeToStartThreads{10};
    LoadGenerator generator(plan);
    const auto start = std::chrono::steady_clock::now() + kTimeToStartThreads;
    const WorkerClock clock{
        [start] { return Milliseconds(std::chrono::steady_clock::now() - start).count(); },
        [&](double ms) -> Status {
            if (const auto due = start + Milliseconds(ms); std::chrono::steady_clock::now() < due) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                std::condition_variable_any().wait_until(lock, stop, due, [] { return false; });
            }
            return stop.stop_requested() ? cancelled() : Status();
        }};
    TRY(crew.together(
        [&](const Server& serve) -> Status {
            while (TRY(generator.takeTurn(serve, clock))) {
            }
            return {};
        },
        [&] {
            if (onSecond)
                onSecond(static_cast<double>(generator.framesLeft()) / plan.load.rate());
        }));
    return PlayedLoad{generator.summary(crew.workers.size()), generator.batches()};
}

LoadRun simulateLoad(const LoadPlan& plan, int workers,
                     const std::function<double(Index frames)>& serviceMs) {
    LoadGenerator generator(plan);
    std::vector<double> freeAtMs(workers);
    double* now = nullptr; // That of the worker whose turn it is.
    const WorkerClock clock{[&] { return *now; },
                            [&](double ms) {
                                *now = std::max(*now, ms);
                                return Status();
                            }};
    const Server serve = [&](Index frames) {
        const double ms = serviceMs(frames);
        *now += ms;
        return StageMs{.model = ms};
    };
    do
        now = &*std::ranges::min_element(freeAtMs);
    while (*generator.takeTurn(serve, clock));
    return generator.summary(workers);
}

} // namespace arenascope
