#pragma once

#include "engine/insight/comparing/node_matching.h"

namespace arenascope {

/// What one block or layer of the first model takes in it, and in the second.
struct TimeDifference {
    Message name;
    double ms = 0;
    double otherMs = 0;
    std::optional<int> group; ///< Of the first's overview; null for the steps of no node.
};

struct TimeComparison {
    std::vector<TimeDifference> blocks; ///< The largest difference first, whichever its sign.
    std::vector<double> extraMs;        ///< What the second takes more, by the first's SourceId.
};

/// Each step's time, with the node that it is shown on.
using OwnedTimes = std::vector<std::pair<std::optional<SourceId>, double>>;

/// A node that only the second has counts with the nearest one after it that both have.
TimeComparison compareTimes(const ConnectedGraph& first, const OwnedTimes& firstTimes,
                            const ConnectedGraph& second, const OwnedTimes& secondTimes);

} // namespace arenascope
