#pragma once

#include "engine/vision/geometry.h"
#include "engine/vision/image.h"
#include "engine/vision/recipes/recipe.h"

namespace arenascope {

/// Pixels to write: red, green and blue, row after row.
struct Canvas {
    std::uint8_t* pixels = nullptr;
    Index width = 0;
    Index height = 0;
};

/// Along one axis, an image is resized to `size` pixels and laid on a canvas at `offset`.
struct AxisFit {
    Index size = 0;
    Index offset = 0; ///< Negative where the image is cropped.
    friend bool operator==(const AxisFit&, const AxisFit&) = default;
};

/// Resizes in Pillow's arithmetic, and so to the same bytes. It keeps its buffers between images.
class Resampler {
public:
    explicit Resampler(Filter filter) : filter_(filter) {}

    /// Leaves alone what the image does not cover.
    void draw(const Image& image, AxisFit across, AxisFit down, const Canvas& canvas);

private:
    /// Which source pixels make each of the canvas's along one axis.
    struct Taps {
        struct Window {
            int first = 0;
            int count = 0;
        };
        int sourceSize = 0;
        AxisFit fit;
        Index begin = 0; ///< The canvas's first pixel that the image covers.
        std::vector<Window> windows;
        std::vector<std::int32_t> weights; ///< `stride` of them for each window.
        Index stride = 0;

        void plan(Filter filter, int size, AxisFit wanted, Index canvasSize);
    };

    void resizeRow(const std::uint8_t* source, std::uint8_t* target) const;

    Filter filter_;
    Taps across_;
    Taps down_;
    std::vector<std::uint8_t> rows_; ///< A ring of the rows that one window down needs.
    std::vector<std::int32_t> sums_;
};

/// Fills the canvas with the part of the image that `toImage` gives it, averaging where it shrinks.
void drawWarped(const Image& image, const Affine& toImage, std::uint8_t padding,
                const Canvas& canvas);

} // namespace arenascope
