#include "engine/backends/cpu/simd/winograd_filters.h"

#include <cmath>

namespace arenascope::simd {
namespace {

/// One value for each column of a panel.
using PanelRow = std::array<float, FilterTransform::kWidestPanel>;
using TapRows = std::array<PanelRow, std::size_t{FilterTransform::kTaps} * FilterTransform::kTaps>;

PanelRow mixRows(const std::array<float, 3>& factors, const PanelRow& a, const PanelRow& b,
                 const PanelRow& c) {
    const auto [x, y, z] = factors;
    PanelRow sum;
    for (std::size_t column = 0; column < sum.size(); ++column)
        sum[column] = x * a[column] + y * b[column] + z * c[column];
    return sum;
}

Index widthOfPanel(const Panels& panels, Index first) {
    return roundUp(std::min(panels.kernels->panelWidth, panels.columns - first),
                   panels.kernels->lanes);
}

/// A weight of zero must come back as zero, or a huge input would magnify what rounding left.
void clearResidue(TapRows& taps) {
    PanelRow largest{};
    for (const PanelRow& tap : taps)
        for (std::size_t column = 0; column < tap.size(); ++column)
            largest[column] = std::max(largest[column], std::abs(tap[column]));
    for (PanelRow& tap : taps)
        for (std::size_t column = 0; column < tap.size(); ++column)
            tap[column] = std::abs(tap[column]) < 0x1p-20F * largest[column] ? 0 : tap[column];
}

} // namespace

/// Evaluates a filter at each point, over the denominator of that point's Lagrange polynomial.
FilterTransform::FilterTransform(const WinogradKernel& kernel) : side_(kernel.side()) {
    const auto points = std::span(kernel.points).first(side_ - 1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        double denominator = 1;
        for (const double other : points)
            denominator *= other == points[i] ? 1 : points[i] - other;
        for (int tap = 0; tap < kTaps; ++tap)
            matrix_[i][tap] = static_cast<float>(std::pow(points[i], tap) / denominator);
    }
    matrix_[points.size()] = {0, 0, 1};
}

void FilterTransform::pack(const float* weights, const Panels& panels, Index first,
                           Index channel) const {
    const Index channels = panels.depth / (side_ * side_);
    const Index used = std::min(panels.kernels->panelWidth, panels.columns - first);
    const Index width = widthOfPanel(panels, first);
    TapRows taps{};
    for (Index column = 0; column < used; ++column)
        for (std::size_t tap = 0; tap < taps.size(); ++tap)
            taps[tap][column] =
                weights[((first + column) * channels + channel) * taps.size() + tap];
    float* position = panels.panel(first) + channel * width;
    for (Index y = 0; y < side_; ++y) {
        const PanelRow left = mixRows(matrix_[y], taps[0], taps[3], taps[6]);
        const PanelRow middle = mixRows(matrix_[y], taps[1], taps[4], taps[7]);
        const PanelRow right = mixRows(matrix_[y], taps[2], taps[5], taps[8]);
        for (Index x = 0; x < side_; ++x, position += channels * width)
            std::copy_n(mixRows(matrix_[x], left, middle, right).data(), width, position);
    }
}

void FilterTransform::unpack(const Panels& panels, Index first, Index channel, float* taps,
                             Index tapStride) const noexcept {
    // The first tap is the value at 0, the second the odd part at ±a, and the third that at ∞.
    struct Term {
        Index position;
        float factor;
    };
    const float odd = 1 / (2 * matrix_[1][1]);
    const std::array<Term, 4> terms{{{0, 1 / matrix_[0][0]}, {1, odd}, {2, -odd}, {side_ - 1, 1}}};
    constexpr std::array kTapOfTerm{0, 1, 1, 2};

    const Index channels = panels.depth / (side_ * side_);
    const Index width = widthOfPanel(panels, first);
    TapRows rows{};
    for (std::size_t y = 0; y < terms.size(); ++y) {
        for (std::size_t x = 0; x < terms.size(); ++x) {
            const Index position = terms[y].position * side_ + terms[x].position;
            const float* packed = panels.panel(first) + (position * channels + channel) * width;
            const float factor = terms[y].factor * terms[x].factor;
            PanelRow& row = rows[kTapOfTerm[y] * kTaps + kTapOfTerm[x]];
            for (Index column = 0; column < width; ++column)
                row[column] += factor * packed[column];
        }
    }
    clearResidue(rows);
    for (std::size_t tap = 0; tap < rows.size(); ++tap)
        std::copy_n(rows[tap].data(), width, taps + tap * tapStride);
}

} // namespace arenascope::simd
