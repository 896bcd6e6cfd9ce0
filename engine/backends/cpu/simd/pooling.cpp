#include "engine/backends/cpu/simd/pooling.h"

#include "engine/backends/cpu/simd/code_kernels.h"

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

/// `reduce(grid, divisor, output)` makes one pixel.
template <class Element, class Reduce>
void poolRow(const Pooling& pooling, const Element* image, Index y, Element* output,
             Index outputStride, const Reduce& reduce) {
    const Index channels = pooling.channels;
    const Index width = pooling.input.width;
    const PooledSpan down = pooledSpan(pooling.kind, pooling.window.y, y, pooling.input.height);
    for (Index x = 0; x < pooling.outputWidth; ++x, output += outputStride) {
        const PooledSpan across = pooledSpan(pooling.kind, pooling.window.x, x, width);
        const PixelGridOf<Element> grid{.first =
                                            image + (down.first * width + across.first) * channels,
                                        .channels = channels,
                                        .rows = down.taps,
                                        .rowStride = pooling.window.y.dilation * width * channels,
                                        .columns = across.taps,
                                        .columnStride = pooling.window.x.dilation * channels};
        reduce(grid, static_cast<float>(down.counted * across.counted), output);
    }
}

template <class Element, class Reduce>
void poolImages(const Pooling& pooling, const Element* input, Element* output, ThreadPool& pool,
                const Reduce& reduce) {
    const Index readsPerRow = pooling.outputWidth * pooling.window.taps() * pooling.channels;
    if (readsPerRow == 0)
        return;
    const Index imageElements = pooling.input.height * pooling.input.width * pooling.channels;
    const Index stride = pooling.outputStride != 0 ? pooling.outputStride : pooling.channels;
    const Index height = pooling.outputHeight;
    pool.forRanges(pooling.input.batch * height, kPoolingGrain / readsPerRow,
                   [&](Index begin, Index end) {
                       for (Index row = begin; row < end; ++row)
                           poolRow(pooling, input + row / height * imageElements, row % height,
                                   output + row * pooling.outputWidth * stride, stride, reduce);
                   });
}

} // namespace

void poolWindows(const Pooling& pooling, const float* input, float* output,
                 ThreadPool& pool) noexcept {
    const Kernels& kernels = activeKernels();
    poolImages(pooling, input, output, pool,
               [&](const PixelGrid& grid, float divisor, float* pixel) {
                   if (pooling.kind == Pooling::Kind::Max)
                       kernels.maxOfPixels(grid, pixel);
                   else
                       kernels.meanOfPixels(grid, divisor, pixel);
               });
}

void poolWindows(const Pooling& pooling, const PooledCodes& input, Code* output,
                 ThreadPool& pool) noexcept {
    const CodeKernels& kernels = activeCodeKernels();
    poolImages(pooling, input.codes, output, pool,
               [&](const PixelGridOf<Code>& grid, float divisor, Code* pixel) {
                   if (pooling.kind == Pooling::Kind::Max)
                       kernels.maxOfPixels(grid, input.coding, pixel);
                   else
                       kernels.meanOfPixels(grid, input.coding,
                                            input.scale / std::max(divisor, 1.0F), input.rounding,
                                            pixel);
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

void globalAveragePool(const PooledCodes& input, const ImageSize& size, Index channels,
                       Code* output, ThreadPool& pool) noexcept {
    constexpr Index kSliceChannels = 64; // A cache line.
    const CodeKernels& kernels = activeCodeKernels();
    const Index pixels = size.height * size.width;
    const Index slices = ceilDivide(channels, kSliceChannels);
    pool.forRanges(
        size.batch * slices, kPoolingGrain / (pixels * kSliceChannels), [&](Index task, Index end) {
            for (; task < end; ++task) {
                const Index image = task / slices;
                const Index channel = task % slices * kSliceChannels;
                kernels.meanOfPixels({.first = input.codes + image * pixels * channels + channel,
                                      .channels = std::min(kSliceChannels, channels - channel),
                                      .rows = 1,
                                      .columns = pixels,
                                      .columnStride = channels},
                                     input.coding, input.scale / static_cast<float>(pixels),
                                     input.rounding, output + image * channels + channel);
            }
        });
}

} // namespace arenascope::simd
