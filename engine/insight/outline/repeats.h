#pragma once

#include <span>
#include <vector>

namespace arenascope {

struct Repeat {
    int begin = 0;
    int period = 0;
    int count = 0;

    int end() const { return begin + period * count; }
    friend bool operator==(const Repeat&, const Repeat&) = default;
};

/// By default, shorter ones would hide too few nodes to be worth a box.
struct RepeatLimits {
    int shortestPeriod = 4;
    int longestPeriod = 400;
    int shortestRepeat = 12;
};

/// The stretches of `symbols` that are one block several times over, from left to right.
/// `cutCosts[i]` is what cutting in front of symbol i costs, which decides where blocks start.
std::vector<Repeat> findRepeats(std::span<const int> symbols, std::span<const int> cutCosts,
                                RepeatLimits limits = {});

} // namespace arenascope
