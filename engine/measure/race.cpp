#include "engine/measure/race.h"

#include "engine/measure/statistics.h"

namespace arenascope {
namespace {

/// The best of a few runs, of which the first finds the caches full of another model.
Result<double> timeOneTurn(Workload& workload) {
    constexpr double kTurnMs = 20;
    constexpr int kMostRuns = 50;
    double spent = TRY(workload.timeRun());
    double best = spent;
    for (int run = 1; run < kMostRuns && spent < (run < 2 ? 5 : 1) * kTurnMs; ++run) {
        const double ms = TRY(workload.timeRun());
        best = std::min(best, ms);
        spent += ms;
    }
    return best;
}

} // namespace

Result<std::vector<RaceTime>> race(std::span<Workload> workloads) {
    // An equal would win so many of these once in 25 races.
    constexpr int kRounds = 21;
    constexpr int kWins = 15;
    const int rounds = workloads.size() > 1 ? kRounds : kRounds / 3;
    std::vector<std::vector<double>> turns(workloads.size());
    for (Workload& workload : workloads)
        TRY(workload.timeRun());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t index = 0; index < workloads.size(); ++index)
            turns[index].push_back(TRY(timeOneTurn(workloads[index])));

    std::vector<RaceTime> times;
    for (std::vector<double> ratios : turns) {
        std::ranges::transform(turns.front(), ratios, ratios.begin(), std::divides());
        const double speedup = median(ratios);
        times.push_back(
            {median(turns.front()) / speedup, speedup,
             std::ranges::count_if(ratios, [](double ratio) { return ratio > 1; }) >= kWins});
    }
    return times;
}

} // namespace arenascope
