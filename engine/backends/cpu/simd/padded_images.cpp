#include "engine/backends/cpu/simd/padded_images.h"

namespace arenascope::simd {
namespace {

/// From the first window's first tap to the last one's last.
Index spanOf(const WindowAxis& axis, Index outputs) {
    return (outputs - 1) * axis.stride + axis.reach();
}

bool readsPadding(const WindowAxis& axis, Index extent, Index outputs) {
    return axis.padBefore > 0 || axis.origin(0) + spanOf(axis, outputs) > extent;
}

} // namespace

Shape paddedShape(const Window& window, const ImageSize& largest, Index channels) {
    const auto padded = [](const WindowAxis& axis, Index extent) {
        return extent + std::max(axis.padBefore + axis.padAfter, axis.reach() - 1);
    };
    return {largest.batch, padded(window.y, largest.height), padded(window.x, largest.width),
            channels};
}

WindowedImages withoutPadding(const WindowedImages& images, Index channels, float* scratch,
                              ThreadPool& pool) noexcept {
    const auto [down, across] = images.window;
    const ImageSize& size = images.size;
    if (images.outputSize.pixels() == 0 ||
        (!readsPadding(down, size.height, images.outputSize.height) &&
         !readsPadding(across, size.width, images.outputSize.width)))
        return images;

    WindowedImages copy = images;
    copy.data = scratch;
    copy.size = {size.batch, spanOf(down, images.outputSize.height),
                 spanOf(across, images.outputSize.width)};
    copy.window = {{down.size, down.stride, down.dilation},
                   {across.size, across.stride, across.dilation}};
    copy.imageStride = copy.size.height * copy.size.width * channels;
    const bool inPlanes = images.pixelStride != channels;
    const Index planes = inPlanes ? channels : 1;
    if (inPlanes)
        copy.channelStride = copy.size.height * copy.size.width;

    const Index rowFloats = copy.size.width * images.pixelStride;
    const Index left = std::clamp<Index>(across.padBefore, 0, copy.size.width);
    const Index skipped = std::max<Index>(-across.padBefore, 0);
    const Index kept = std::clamp<Index>(size.width - skipped, 0, copy.size.width - left);
    constexpr Index kGrainFloats = 8192;
    pool.forRanges(
        size.batch * copy.size.height, kGrainFloats / std::max<Index>(rowFloats * planes, 1),
        [&](Index row, Index end) {
            for (; row < end; ++row) {
                const Index image = row / copy.size.height;
                const Index y = row % copy.size.height;
                const Index source = y - down.padBefore;
                const Index count = size.holds(source, skipped) ? kept * images.pixelStride : 0;
                for (Index plane = 0; plane < planes; ++plane) {
                    float* const first = scratch + image * copy.imageStride +
                                         plane * copy.channelStride + y * rowFloats;
                    float* next = std::fill_n(first, left * images.pixelStride, 0.0F);
                    if (count > 0)
                        next = std::copy_n(images.data + image * images.imageStride +
                                               plane * images.channelStride +
                                               (source * size.width + skipped) * images.pixelStride,
                                           count, next);
                    std::fill(next, first + rowFloats, 0.0F);
                }
            }
        });
    return copy;
}

} // namespace arenascope::simd
