#include "engine/backends/cpu/simd/prepared_rows.h"

namespace arenascope::simd {
namespace {

void prepareWithOneScale(const RowPreparation& preparation, const Kernels& kernels, Range rows,
                         Range depth, const float* scale, float* prepared) {
    Index start = 0;
    for (const auto [data, columns] : preparation.parts) {
        const Index first = std::max(start, depth.begin);
        const Index count = std::min(start + columns, depth.end) - first;
        if (count > 0) {
            const auto from = [&](const float* values) {
                return values != nullptr ? values + first : nullptr;
            };
            Activation activation = preparation.activation;
            activation.slopes = from(activation.slopes);
            kernels.scaleAndShift({.x = data + rows.begin * columns + (first - start),
                                   .xStride = columns,
                                   .pixels = rows.size(),
                                   .channels = count,
                                   .scale = from(scale),
                                   .shift = from(preparation.shift),
                                   .activation = activation,
                                   .y = prepared + (first - depth.begin),
                                   .yStride = depth.size()});
        }
        start += columns;
        if (start >= depth.end)
            return;
    }
}

} // namespace

void prepareRows(const RowPreparation& preparation, const Kernels& kernels, Index columns,
                 const Block& block, float* prepared) noexcept {
    const auto [rows, depth] = block;
    const Index period = preparation.rowsPerScale;
    if (period == 0) {
        prepareWithOneScale(preparation, kernels, rows, depth, preparation.scale, prepared);
        return;
    }
    for (Index row = rows.begin; row < rows.end;) {
        const Index which = row / period;
        const Index end = std::min((which + 1) * period, rows.end);
        prepareWithOneScale(preparation, kernels, {row, end}, depth,
                            preparation.scale + which * columns,
                            prepared + (row - rows.begin) * depth.size());
        row = end;
    }
}

void PreparedRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    for (Index row = 0; row < rows.size(); ++row)
        segment_.rows[row] = &rows_[row * depth.size()];
    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};
    strip.repeats = 1;
    prepareRows(preparation_, kernels_, depth_, {rows, depth}, rows_.data());
}

} // namespace arenascope::simd
