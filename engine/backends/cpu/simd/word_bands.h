#pragma once

#include "engine/backends/cpu/simd/window_rows.h"
#include "engine/backends/cpu/simd/word_images.h"

namespace arenascope::simd {

/// What one run of a convolution on words reads.
struct BandedInput {
    TypedImages images;
    ImageSize outputSize;
    Index padTop = 0;
    Index padLeft = 0;
    /// `scratchBytes` bytes, aligned to kAlignment, that no other run is using.
    std::byte* scratch = nullptr;
};

/// Cuts a convolution's output into bands: rows of one image, or whole images. A task writes its
/// band's input as words into its thread's scratch, so that they never leave the core's cache.
class WordBands {
public:
    struct Needs {
        bool writesPadding = false;   ///< No window of the words then reaches past them.
        bool readsPastPixels = false; ///< So the input cannot serve as it lies.
        Index cacheWords = 0;         ///< What a band's words and sums should stay within.
        Index leastPixels = 1;        ///< In a band, whatever room they take.
        Index sumsPerPixel = 0;       ///< Kept for a whole band.
        Index moreSums = 0;
        Index mostColumnParts = 1; ///< Into which threads may split the output's channels.
    };

    struct Band {
        WindowedImages words; ///< Of the first group.
        bool isCached = true; ///< Not if they are the input itself.
        Range pixels;         ///< Of the output.
        Index columnPart = 0;
        Index columnParts = 1;
        float* sums = nullptr;
    };

    WordBands(const ConvolutionShape& shape, WordFormat format)
        : shape_(shape), writer_(format, shape) {}

    /// For inputs up to the shape's usual size.
    Status plan(const Needs& needs);
    std::size_t scratchBytes(int threads) const { return threads * threadBytes_; }

    template <class Compute>
    void forEach(BandedInput input, ThreadPool& pool, const Compute& compute) const noexcept {
        if (isPointwise())
            input.images.size = input.outputSize = asOneColumn(input.outputSize);
        if (input.outputSize.pixels() == 0)
            return;
        const Grid grid = gridFor(input.outputSize, pool.threads());
        pool.forEach(grid.bands() * grid.columnParts,
                     [&](Index task, int thread) { compute(load(input, grid, task, thread)); });
    }

    const ConvolutionShape& shape() const { return shape_; }
    const WordWriter& writer() const { return writer_; }
    /// Its pixels are then taken for one column, whichever image they are in.
    bool isPointwise() const {
        return shape_.inputLayout == Layout::ChannelsLast && shape_.window.readsEachPixelOnce();
    }

private:
    struct Grid {
        Index imageParts = 1;
        Index rowParts = 1;
        Index columnParts = 1;

        Index bands() const { return imageParts * rowParts; }
    };

    static ImageSize asOneColumn(const ImageSize& size) { return {1, size.pixels(), 1}; }
    Grid gridFor(const ImageSize& output, int threads) const;
    Band load(const BandedInput& input, const Grid& grid, Index task, int thread) const;

    ConvolutionShape shape_;
    WordWriter writer_;
    Needs needs_;
    Index mostRows_ = 1;
    Index mostImages_ = 1;
    std::size_t wordBytes_ = 0;
    std::size_t threadBytes_ = 0;
};

} // namespace arenascope::simd
