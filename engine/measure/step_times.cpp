#include "engine/measure/step_times.h"

#include "engine/measure/sampling.h"

#include <numeric>

namespace arenascope {

StepTimes StepTimes::of(std::span<const std::vector<double>> runsMs) {
    StepTimes times{.runs = runsMs.size()};
    std::vector<double> samples(runsMs.size());
    for (std::size_t step = 0; step < runsMs.front().size(); ++step) {
        std::ranges::transform(runsMs, samples.begin(), [&](const auto& run) { return run[step]; });
        std::ranges::sort(samples);
        times.lowMs.push_back(quantile(samples, 0.25));
        times.medianMs.push_back(quantile(samples, 0.5));
        times.highMs.push_back(quantile(samples, 0.75));
    }
    return times;
}

double StepTimes::totalMs() const {
    return std::reduce(medianMs.begin(), medianMs.end());
}

double StepTimes::spread() const {
    const double widths =
        std::reduce(highMs.begin(), highMs.end()) - std::reduce(lowMs.begin(), lowMs.end());
    return widths > 0 ? widths / 2 / totalMs() : 0;
}

bool wantsAnotherRun(std::size_t runs, double spentMs, double minMs) {
    constexpr std::size_t kSteadyRuns = 41;
    constexpr std::size_t kMostRuns = 1000;
    constexpr double kPatience = 10;
    return runs < kLeastSamples || (runs < kSteadyRuns && spentMs < kPatience * minMs) ||
           (runs < kMostRuns && spentMs < minMs);
}

} // namespace arenascope
