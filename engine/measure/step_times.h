#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace arenascope {

/// Each step's median and quartiles over some runs. A pause lands on a few steps of a run, and on
/// others in the next, so it is each step that must leave out its slow times, not each run.
struct StepTimes {
    std::size_t runs = 0;
    std::vector<double> medianMs;
    std::vector<double> lowMs;
    std::vector<double> highMs;

    /// Each of `runsMs` has the same steps. There must be one at least.
    static StepTimes of(std::span<const std::vector<double>> runsMs);
    double totalMs() const;
    /// Half the distance between the quartiles, as a share of the median, over all steps.
    double spread() const;
};

/// Whether steps that have been timed in `runs`, for `spentMs`, need another: to fill `minMs`, and
/// for up to ten times that while the runs are too few for a steady median.
bool wantsAnotherRun(std::size_t runs, double spentMs, double minMs);

} // namespace arenascope
