#include "engine/measure/replay.h"

#include "engine/measure/statistics.h"
#include "engine/measure/workload.h"

namespace arenascope {
namespace {

/// Each run's time is kept, for the medians.
constexpr Index kMostReplayedRuns = 100'000'000;

/// `runsMs` follows `sequence`, over and over.
std::vector<ReplayedBatch> groupByBatch(std::span<const Index> sequence,
                                        std::span<const double> runsMs) {
    const std::size_t rounds = ceilDivide(std::ssize(runsMs), std::ssize(sequence));
    std::map<Index, std::size_t> appearances;
    for (const Index batch : sequence)
        ++appearances[batch];
    std::map<Index, std::vector<double>> timesByBatch;
    for (const auto& [batch, count] : appearances)
        timesByBatch[batch].reserve(count * rounds); // Heap calls must not grow with the runs.
    for (std::size_t run = 0; run < runsMs.size(); ++run)
        timesByBatch[sequence[run % sequence.size()]].push_back(runsMs[run]);

    std::vector<ReplayedBatch> batches;
    for (const Index batch : sequence) {
        const std::vector<double> times = std::exchange(timesByBatch[batch], {});
        if (!times.empty())
            batches.push_back(
                {batch, std::ssize(times), times.front(), summarizeLatency(times).medianMs});
    }
    return batches;
}

Status play(const std::shared_ptr<const Model>& model, const ReplayOptions& options,
            const MeasureControl& control, std::vector<double>& runsMs, ReplayResult& result) {
    CompileOptions compileOptions = options.compile;
    for (const auto& [name, sizes] : options.dims) {
        Index& most = compileOptions.shapes.maxDims[name];
        most = std::max(most, std::ranges::max(sizes));
    }
    Workload workload =
        TRY(Workload::load(model, compileOptions, options.batches, control, options.strategy));
    if (control.onProgram)
        control.onProgram(workload.program());

    const Device* device = workload.program()->device.get();
    const HeapMeter meter;
    result.heap = meter.use();
    const double start = control.clock();
    for (Index round = 0; round < options.repeat; ++round) {
        for (const Index batch : options.batches) {
            TRY(workload.setBatch(batch));
            for (const auto& [name, sizes] : options.dims)
                TRY(workload.setDim(name, sizes[runsMs.size() % sizes.size()]));
            runsMs.push_back(TRY(workload.timeRun()));
            result.totalMs = control.clock() - start;
            result.heap = meter.use();
            result.rows += batch;
            result.wastedRows += workload.executors().rowsFor(batch) - batch;
            result.arenaBytes = std::max(result.arenaBytes, workload.executors().arenaBytes());
            if (device != nullptr)
                result.deviceArenaBytes =
                    std::max(result.deviceArenaBytes.value_or(0),
                             workload.executors().arenaBytes(&Program::deviceArena));
        }
    }
    result.cardMemory = device != nullptr ? device->memory() : std::nullopt;
    return {};
}

} // namespace

Result<ReplayResult> replay(const std::shared_ptr<const Model>& model, const ReplayOptions& options,
                            const MeasureControl& control) {
    if (options.repeat < 1)
        return invalid("a sequence cannot be played {} times", options.repeat);
    if (std::ssize(options.batches) > kMostReplayedRuns / options.repeat)
        return overLimit("a replay may have at most {} runs", kMostReplayedRuns);

    ReplayResult result;
    std::vector<double> runsMs;
    runsMs.reserve(options.batches.size() * options.repeat); // So that playing never allocates.
    const Status played = inFile(model->source, play(model, options, control, runsMs, result));
    if (!played && played.error().kind != ErrorKind::Cancelled)
        return Failure(played.error());

    result.cancelled = !played;
    result.runs = std::ssize(runsMs);
    result.batches = groupByBatch(options.batches, runsMs);
    return result;
}

} // namespace arenascope
