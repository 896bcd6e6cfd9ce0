#include "engine/backends/cpu/simd/window_rows.h"

#include "engine/core/buffer.h"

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

bool isOnImage(const ImageSize& size, Index y, Index x) {
    return static_cast<std::uint64_t>(y) < static_cast<std::uint64_t>(size.height) &&
           static_cast<std::uint64_t>(x) < static_cast<std::uint64_t>(size.width);
}

Index gatheredCapacity(Index depth) {
    return std::min(depth, kMaxDepthBlock);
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
            const bool inside = isOnImage(size, origin.y + y, origin.x + x);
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
}

std::size_t GatheredRows::scratchBytes(Index depth) {
    constexpr Index kPerPosition = sizeof(Index) + sizeof(Displacement) + kTileRows * sizeof(float);
    return roundUp(gatheredCapacity(depth) * kPerPosition, kAlignment);
}

GatheredRows::GatheredRows(const WindowedImages& images, std::byte* scratch)
    : images_(images), offsets_(reinterpret_cast<Index*>(scratch)) {
    const Index capacity = gatheredCapacity(images.window.taps() * images.channels);
    displacements_ = reinterpret_cast<Displacement*>(offsets_ + capacity);
    copies_ = reinterpret_cast<float*>(displacements_ + capacity);
}

void GatheredRows::tabulate(Range depth) noexcept {
    const Window& window = images_.window;
    for (Index k = depth.begin; k < depth.end;) {
        const Index tap = k / images_.channels;
        const Index y = tap / window.x.size * window.y.dilation;
        const Index x = tap % window.x.size * window.x.dilation;
        const Index pixel = (y * images_.size.width + x) * images_.pixelStride;
        for (Index channel = k % images_.channels; channel < images_.channels && k < depth.end;
             ++channel, ++k) {
            displacements_[k - depth.begin] = {y, x};
            offsets_[k - depth.begin] = pixel + channel * images_.channelStride;
        }
    }
    tabulated_ = depth;
}

void GatheredRows::locate(Range rows, Range depth, Strip& strip) noexcept {
    if (depth.begin != tabulated_.begin || depth.end != tabulated_.end)
        tabulate(depth);
    const WindowOrigins origins = findOrigins(images_, rows);
    const ImageSize size = images_.size;
    const Index lastY = images_.window.y.reach() - 1;
    const Index lastX = images_.window.x.reach() - 1;
    const auto isWhole = [&](const WindowOrigin& origin) {
        return isOnImage(size, origin.y, origin.x) &&
               isOnImage(size, origin.y + lastY, origin.x + lastX);
    };

    segment_.begin = depth.begin;
    segment_.length = depth.size();
    strip.segments = {&segment_, 1};
    if (std::all_of(origins.begin(), origins.begin() + rows.size(), isWhole)) {
        for (Index row = 0; row < rows.size(); ++row)
            segment_.rows[row] = images_.data + origins[row].offset;
        strip.offsets = offsets_;
        return;
    }

    strip.offsets = nullptr;
    const float* data = images_.data;
    for (Index row = 0; row < rows.size(); ++row) {
        const WindowOrigin origin = origins[row];
        float* copy = copies_ + row * depth.size();
        segment_.rows[row] = copy;
        if (isWhole(origin)) {
            for (Index k = 0; k < depth.size(); ++k)
                copy[k] = data[origin.offset + offsets_[k]];
            continue;
        }
        for (Index k = 0; k < depth.size(); ++k) {
            const auto [y, x] = displacements_[k];
            const bool inside = isOnImage(size, origin.y + y, origin.x + x);
            copy[k] = inside ? data[origin.offset + offsets_[k]] : 0;
        }
    }
}

} // namespace arenascope::simd
