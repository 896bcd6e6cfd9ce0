#pragma once

#include "engine/core/message.h"

#include <optional>

namespace arenascope {

struct ChartPoint {
    std::int64_t x = 0;
    double y = 0;
    std::optional<double> high; ///< The top of a band that starts at `y`.
    std::size_t row = 0;        ///< In the table that goes with the chart.
};

struct ChartLine {
    std::vector<Message> name;      ///< In parts, such as the back end and the threads.
    std::vector<ChartPoint> points; ///< From left to right.
};

/// Lines over a logarithmic x axis. The y axis starts at zero, so that heights can be compared.
struct Chart {
    Message title;
    Message xTitle;
    std::vector<std::int64_t> xTicks; ///< Rising, and not negative.
    std::vector<ChartLine> lines;
    std::optional<double> limit; ///< A dashed line across.
};

/// Where a size stands on that axis. An empty cache gets the place before 1.
constexpr double placeOfSize(std::int64_t size) {
    return size > 0 ? static_cast<double>(size) : 0.5;
}

} // namespace arenascope
