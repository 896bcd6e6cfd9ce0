#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace arenascope {

inline constexpr std::int64_t kMaxImagePixels = 250'000'000;

/// An upright picture: 8-bit red, green and blue, row after row with no padding.
/// Copies share the pixels, which never change, so one can be handed to another thread.
struct Image {
    static constexpr int kChannels = 3;

    int width = 0;
    int height = 0;
    std::shared_ptr<const std::uint8_t> pixels;

    std::size_t rowBytes() const { return static_cast<std::size_t>(width) * kChannels; }
};

/// A picture whose pixels are the numbers of classes, row after row.
struct ClassImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint16_t> classes;
};

} // namespace arenascope
