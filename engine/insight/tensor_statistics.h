#pragma once

#include "engine/core/tensor.h"

namespace arenascope {

struct TensorStatistics {
    Index elements = 0;
    Index zeros = 0;
    Index nans = 0;
    Index infinities = 0;
    // These are of the finite elements, and 0 if there is none.
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double deviation = 0;
    std::vector<Index> histogram; ///< In equal steps from the minimum to the maximum.

    Index finite() const { return elements - nans - infinities; }
};

TensorStatistics statisticsOf(const TensorView& tensor, int bins = 41);

} // namespace arenascope
