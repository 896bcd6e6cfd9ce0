#include "engine/measure/trial.h"

#include "engine/backends/cpu/yardstick.h"
#include "engine/core/system.h"
#include "engine/measure/sampling.h"

namespace arenascope {
namespace {

/// Short runs are taken in a row, since the first ones after the yardstick find cold caches.
Result<double> medianOfBurst(Workload& workload) {
    constexpr double kBurstMs = 3;
    std::vector<double> times;
    for (double spentMs = 0; spentMs < kBurstMs;)
        spentMs += times.emplace_back(TRY(workload.timeRun()));
    return median(times);
}

} // namespace

Result<Trial> takeTrial(Workload& workload, double seconds, std::size_t bytesAtStart) {
    const auto timeRun = [&] { return workload.timeRun(); };
    SweepPoint warmed{.firstMs = TRY(timeRun())};
    TRY(timeRun()); // Some runtimes settle on their memory in the second run.
    TRY(Sampler(1000 * seconds).warmUp(timeRun, warmed));
    Trial trial{.peakBytes = std::max(peakResidentMemory(), bytesAtStart) - bytesAtStart};

    cpu::Yardstick yardstick(workload.program()->threads);
    const double end = steadyMilliseconds() + 1000 * seconds;
    do {
        trial.samplesMs.push_back(TRY(medianOfBurst(workload)));
        const double start = steadyMilliseconds();
        yardstick.run();
        trial.yardstickMs.push_back(steadyMilliseconds() - start);
    } while (steadyMilliseconds() < end);
    return trial;
}

} // namespace arenascope
