#include "engine/backends/cpu/simd/pooling.h"

#include "engine/backends/cpu/simd/kernels.h"

namespace arenascope::simd {
namespace {

/// Fewer floats than this are read sooner than another thread joins in.
constexpr Index kPoolingGrain = 16384;

/// One output position's window along one axis.
struct PooledSpan {
    Index first;   ///< The first input position.
    Index taps;    ///< Those that fall on the input.
    Index counted; ///< Those that an average divides by.
};

PooledSpan pooledSpan(Pooling::Kind kind, const WindowAxis& axis, Index output, Index extent) {
    const Index start = axis.origin(output);
    const Range taps = axis.tapsInside(start, extent);
    const Range counted =
        kind == Pooling::Kind::AverageWithPadding
            ? axis.tapsInside(start + axis.padBefore, extent + axis.padBefore + axis.padAfter)
            : taps;
    return {taps.size() > 0 ? start + taps.begin * axis.dilation : 0, taps.size(), counted.size()};
}

void poolRow(const Kernels& kernels, const Pooling& pooling, const float* image, Index y,
             float* output, Index outputStride) {
    const Index channels = pooling.channels;
    const Index width = pooling.input.width;
    const PooledSpan down = pooledSpan(pooling.kind, pooling.window.y, y, pooling.input.height);
    for (Index x = 0; x < pooling.outputWidth; ++x, output += outputStride) {
        const PooledSpan across = pooledSpan(pooling.kind, pooling.window.x, x, width);
        const PixelGrid grid{.first = image + (down.first * width + across.first) * channels,
                             .channels = channels,
                             .rows = down.taps,
                             .rowStride = pooling.window.y.dilation * width * channels,
                             .columns = across.taps,
                             .columnStride = pooling.window.x.dilation * channels};
        if (pooling.kind == Pooling::Kind::Max)
            kernels.maxOfPixels(grid, output);
        else
            kernels.meanOfPixels(grid, static_cast<float>(down.counted * across.counted), output);
    }
}

} // namespace

void poolWindows(const Pooling& pooling, const float* input, float* output,
                 ThreadPool& pool) noexcept {
    const Index readsPerRow = pooling.outputWidth * pooling.window.taps() * pooling.channels;
    if (readsPerRow == 0)
        return;
    const Kernels& kernels = activeKernels();
    const Index imageFloats = pooling.input.height * pooling.input.width * pooling.channels;
    const Index stride = pooling.outputStride != 0 ? pooling.outputStride : pooling.channels;
    const Index height = pooling.outputHeight;
    pool.forRanges(
        pooling.input.batch * height, kPoolingGrain / readsPerRow, [&](Index begin, Index end) {
            for (Index row = begin; row < end; ++row)
                poolRow(kernels, pooling, input + row / height * imageFloats, row % height,
                        output + row * pooling.outputWidth * stride, stride);
        });
}

std::size_t globalAveragePoolScratchBytes(Index channels, int threads) noexcept {
    return 2 * sizeof(float) * threads * channels;
}

void globalAveragePool(const float* input, const ImageSize& size, Index channels, float* output,
                       std::byte* scratch, ThreadPool& pool) noexcept {
    if (size.batch * channels == 0)
        return;
    const Kernels& kernels = activeKernels();
    const Index pixels = size.height * size.width;
    // Threads share an image by rows, as they did when they wrote it.
    const Index parts = std::clamp<Index>(std::min(pixels * channels / kPoolingGrain, size.height),
                                          1, ceilDivide(pool.threads(), size.batch));
    float* partial = parts > 1 ? reinterpret_cast<float*>(scratch) : output;
    pool.forEach(size.batch * parts, [&](Index task, int) {
        const Range rows = Range{0, size.height}.part(task % parts, parts);
        const Index first = task / parts * pixels + rows.begin * size.width;
        kernels.meanOfPixels({.first = pixels > 0 ? input + first * channels : nullptr,
                              .channels = channels,
                              .rows = rows.size(),
                              .rowStride = size.width * channels,
                              .columns = size.width,
                              .columnStride = channels},
                             static_cast<float>(pixels), partial + task * channels);
    });
    for (Index image = 0; image < size.batch && parts > 1; ++image)
        kernels.meanOfPixels({partial + image * parts * channels, channels, 1, 0, parts, channels},
                             1, output + image * channels);
}

} // namespace arenascope::simd
