#include "engine/insight/outline/repeats.h"

#include <algorithm>

namespace arenascope {
namespace {

struct PeriodicRun {
    int period = 0;
    int length = 0;
};

/// The longest run from the start that has two periods or more; of equals, the shortest period.
PeriodicRun longestRunIn(std::span<const int> symbols, const RepeatLimits& limits) {
    const auto size = static_cast<int>(symbols.size());
    PeriodicRun best;
    for (int period = limits.shortestPeriod; period <= std::min(limits.longestPeriod, size / 2);
         ++period) {
        if (best.period > 0 && period % best.period == 0 && 2 * period <= best.length)
            continue; // It would end where the shorter one did.
        const auto shifted = symbols.subspan(period);
        const auto length = static_cast<int>(std::ranges::mismatch(shifted, symbols).in1 -
                                             shifted.begin() + period);
        if (length >= std::max(2 * period, limits.shortestRepeat) && length > best.length)
            best = {period, length};
    }
    return best;
}

} // namespace

std::vector<Repeat> findRepeats(std::span<const int> symbols, std::span<const int> cutCosts,
                                RepeatLimits limits) {
    std::vector<Repeat> repeats;
    for (int at = 0; at < std::ssize(symbols);) {
        const auto [period, length] = longestRunIn(symbols.subspan(at), limits);
        if (period == 0) {
            ++at;
            continue;
        }
        // Costs are read in the second period, where they no longer depend on what came before.
        const auto costs = cutCosts.subspan(at + period, std::min(period, length - 2 * period + 1));
        const auto shift = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
        at = repeats.emplace_back(Repeat{at + shift, period, (length - shift) / period}).end();
    }
    return repeats;
}

} // namespace arenascope
