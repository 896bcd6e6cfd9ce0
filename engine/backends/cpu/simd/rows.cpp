#include "engine/backends/cpu/simd/rows.h"

#include "engine/backends/cpu/simd/kernels.h"

namespace arenascope::simd {

void activate(const Activation& activation, const float* x, float* y, Index count) noexcept {
    activeKernels().activate(activation, x, y, count);
}

void exp(const float* x, float* y, Index count) noexcept {
    activeKernels().exp(x, y, count);
}

void erf(const float* x, float* y, Index count) noexcept {
    activeKernels().erf(x, y, count);
}

void softmaxRows(const float* x, float* y, Index rows, Index count) noexcept {
    constexpr Index kShortRow = 8;
    const Kernels& kernels = activeKernels();
    if (count == 0)
        return;
    if (count > kShortRow) {
        kernels.softmax(x, y, rows, count);
        return;
    }
    // Rows this short would leave most of a vector empty, so they are turned into columns.
    constexpr Index kRowsAtOnce = 256;
    std::array<float, kShortRow * kRowsAtOnce> columns;
    std::array<float, kRowsAtOnce> common;
    for (Index first = 0; first < rows; first += kRowsAtOnce) {
        const Index height = std::min(kRowsAtOnce, rows - first);
        for (Index row = 0; row < height; ++row) {
            const float* values = x + (first + row) * count;
            const float largest = *std::max_element(values, values + count);
            for (Index column = 0; column < count; ++column)
                columns[column * height + row] = values[column] - largest;
        }
        kernels.exp(columns.data(), columns.data(), count * height);
        std::fill_n(common.data(), height, 0.0F);
        for (Index at = 0; at < count * height; at += height)
            kernels.combineRows(Arithmetic::Add, common.data(), &columns[at], common.data(),
                                height);
        for (Index at = 0; at < count * height; at += height)
            kernels.combineRows(Arithmetic::Divide, &columns[at], common.data(), &columns[at],
                                height);
        kernels.transpose(columns.data(), height, count, height, y + first * count, count);
    }
}

float extreme(const float* x, Index count, bool largest) noexcept {
    return activeKernels().extreme(x, count, largest);
}

RowStatistics layerNorm(const float* x, const float* scale, const float* bias, float epsilon,
                        float* y, Index count) noexcept {
    return activeKernels().layerNorm(x, scale, bias, epsilon, y, count);
}

void combine(Arithmetic operation, const float* a, const float* b, float* y, Index count) noexcept {
    activeKernels().combineRows(operation, a, b, y, count);
}

void combine(Arithmetic operation, const float* a, float b, float* y, Index count) noexcept {
    activeKernels().combineRowWithScalar(operation, a, b, y, count);
}

void combine(Arithmetic operation, float a, const float* b, float* y, Index count) noexcept {
    activeKernels().combineScalarWithRow(operation, a, b, y, count);
}

void scaleAndShift(const float* x, const float* scale, const float* shift,
                   const Activation& activation, float* y, Index pixels, Index channels) noexcept {
    constexpr Index kPixelsAtOnce = 8;
    for (Index first = 0; first < pixels; first += kPixelsAtOnce)
        activeKernels().scaleAndShift({x + first * channels, channels,
                                       std::min(kPixelsAtOnce, pixels - first), channels, scale,
                                       shift, activation, y + first * channels, channels});
}

} // namespace arenascope::simd
