#include "engine/backends/cpu/simd/window_rows.h"

namespace arenascope::simd {
namespace {

constexpr std::array<float, kMaxDepthBlock> kPaddingZeros{};

/// A window's first tap, which may be in the padding.
struct WindowOrigin {
    Index y;
    Index x;
    Index offset; ///< In floats from the first image.
};

using WindowOrigins = std::array<WindowOrigin, kTileRows>;

WindowOrigins findOrigins(const WindowedImages& images, Range pixels) {
    const ImageSize& output = images.outputSize;
    Index x = pixels.begin % output.width;
    Index y = pixels.begin / output.width % output.height;
    Index image = pixels.begin / output.width / output.height;
    WindowOrigins origins;
    for (Index row = 0; row < pixels.size(); ++row) {
        const Index top = images.window.y.origin(y);
        const Index left = images.window.x.origin(x);
        origins[row] = {top, left,
                        image * images.imageStride +
                            (top * images.size.width + left) * images.pixelStride};
        if (++x < output.width)
            continue;
        x = 0;
        if (++y == output.height) {
            y = 0;
            ++image;
        }
    }
    return origins;
}

/// Lets a strip repeat along its row of the image, while no window has padding at either side.
void repeatAlongRow(const WindowedImages& images, const WindowOrigins& origins, Strip& strip) {
    const WindowAxis& across = images.window.x;
    const WindowOrigin& first = origins.front();
    const Index room = images.size.width + std::min<Index>(across.padAfter, 0) - first.x;
    const Index advance = strip.rows * across.stride;
    const Index spare = room - (advance - across.stride + across.reach());
    strip.repeats =
        first.x < 0 || spare < advance ? 1 : std::min(strip.repeats, spare / advance + 1);
    strip.step = advance * images.pixelStride;
}

} // namespace

void DirectRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    const WindowOrigins origins = findOrigins(images_, rows);
    const Window& window = images_.window;
    const ImageSize size = images_.size;
    Index channel = depth.begin % images_.channels;
    Index tapX = depth.begin / images_.channels % window.x.size;
    Index tapY = depth.begin / images_.channels / window.x.size;
    std::size_t count = 0;
    for (Index k = depth.begin; k < depth.end; channel = 0) {
        const Index y = tapY * window.y.dilation;
        const Index x = tapX * window.x.dilation;
        const Index offset = (y * size.width + x) * images_.pixelStride + channel;
        Segment& segment = segments_[count];
        bool readsImage = false;
        for (Index row = 0; row < rows.size(); ++row) {
            const WindowOrigin& origin = origins[row];
            const bool inside = size.holds(origin.y + y, origin.x + x);
            segment.rows[row] =
                inside ? images_.data + (origin.offset + offset) : kPaddingZeros.data();
            readsImage |= inside;
        }
        segment.begin = k;
        segment.length = std::min(images_.channels - channel, depth.end - k);
        k += segment.length;
        count += readsImage; // A tap that is all padding adds nothing.
        if (++tapX == window.x.size) {
            tapX = 0;
            ++tapY;
        }
    }
    strip.segments = {segments_.data(), count};
    repeatAlongRow(images_, origins, strip);
}

void GatheredRows::tabulate(Range depth) noexcept {
    const Window& window = images_.window;
    for (Index k = depth.begin; k < depth.end;) {
        const Index tap = k / images_.channels;
        const Index y = tap / window.x.size * window.y.dilation;
        const Index x = tap % window.x.size * window.x.dilation;
        const Index pixel = (y * images_.size.width + x) * images_.pixelStride;
        for (Index channel = k % images_.channels; channel < images_.channels && k < depth.end;
             ++channel, ++k)
            offsets_[k - depth.begin] = pixel + channel * images_.channelStride;
    }
    tabulated_ = depth;
}

void GatheredRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    if (depth.begin != tabulated_.begin || depth.end != tabulated_.end)
        tabulate(depth);
    const WindowOrigins origins = findOrigins(images_, rows);
    for (Index row = 0; row < rows.size(); ++row)
        segment_.rows[row] = images_.data + origins[row].offset;
    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};
    strip.offsets = offsets_.data();
    repeatAlongRow(images_, origins, strip);
}

} // namespace arenascope::simd
