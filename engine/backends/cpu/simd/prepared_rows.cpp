#include "engine/backends/cpu/simd/prepared_rows.h"

namespace arenascope::simd {

void PreparedRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    for (Index row = 0; row < rows.size(); ++row)
        segment_.rows[row] = &rows_[row * depth.size()];
    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};
    strip.repeats = 1;

    const Index period = preparation_.rowsPerScale;
    if (period == 0) {
        prepare(rows, depth, preparation_.scale, rows_.data());
        return;
    }
    for (Index row = rows.begin; row < rows.end;) {
        const Index which = row / period;
        const Index end = std::min((which + 1) * period, rows.end);
        prepare({row, end}, depth, preparation_.scale + which * depth_,
                &rows_[(row - rows.begin) * depth.size()]);
        row = end;
    }
}

void PreparedRows::prepare(Range rows, Range depth, const float* scale, float* prepared) const {
    Index start = 0;
    for (const auto [data, columns] : preparation_.parts) {
        const Index first = std::max(start, depth.begin);
        const Index count = std::min(start + columns, depth.end) - first;
        if (count > 0) {
            const auto from = [&](const float* values) {
                return values != nullptr ? values + first : nullptr;
            };
            Activation activation = preparation_.activation;
            activation.slopes = from(activation.slopes);
            kernels_.scaleAndShift({.x = data + rows.begin * columns + (first - start),
                                    .xStride = columns,
                                    .pixels = rows.size(),
                                    .channels = count,
                                    .scale = from(scale),
                                    .shift = from(preparation_.shift),
                                    .activation = activation,
                                    .y = prepared + (first - depth.begin),
                                    .yStride = depth.size()});
        }
        start += columns;
        if (start >= depth.end)
            return;
    }
}

} // namespace arenascope::simd
