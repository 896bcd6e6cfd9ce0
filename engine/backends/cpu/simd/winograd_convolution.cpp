#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/winograd_filters.h"
#include "engine/core/buffer.h"

#include <bitset>
#include <cmath>
#include <numeric>

// Winograd's minimal filtering (Lavin and Gray, 2016). A tile of the input is transformed to a
// square of positions. At each position the convolution is one matrix product, with a row for each
// tile, and a second transform turns a tile's sums into outputs.
//
// Every output of a tile then carries rounding from all its inputs, not just from its own window.
// So a tile with an infinity, a huge value or a window of zeros is computed directly instead.

namespace arenascope::simd {
namespace {

constexpr int kTaps = FilterTransform::kTaps;

/// A tile's input pixels, row by row.
using TilePixels = std::array<const float*, std::size_t{FilterTransform::kWidestSide} *
                                                FilterTransform::kWidestSide>;

/// The tiles of all images, numbered row by row.
struct TileGrid {
    TileGrid(const ImageSize& outputSize, Index tileSize)
        : output(outputSize), size(tileSize), down(ceilDivide(output.height, size)),
          across(ceilDivide(output.width, size)) {}

    struct Corner {
        Index image, y, x;
        Index height, width; ///< Of the tile's outputs that lie on the image.
    };
    Index count() const { return output.batch * down * across; }
    Corner operator[](Index tile) const {
        const Index y = tile / across % down * size;
        const Index x = tile % across * size;
        return {tile / across / down, y, x, std::min(size, output.height - y),
                std::min(size, output.width - x)};
    }
    Index pixelAt(const Corner& corner) const {
        return (corner.image * output.height + corner.y) * output.width + corner.x;
    }

    ImageSize output;
    Index size;
    Index down;
    Index across;
};

constexpr Index kMostTiles = 5 * kTileRows;

/// The tiles that one task takes, and the images that they read.
struct TileBlock {
    const float* input;
    ImageSize size;
    const Window& window;
    const TileGrid& grid;
    Range tiles;
    std::bitset<kMostTiles> direct; ///< Those whose input is out of the transform's range.

    TileGrid::Corner corner(Index index) const { return grid[tiles.begin + index]; }
};

class WinogradConvolution final : public Convolution {
public:
    WinogradConvolution(const ConvolutionShape& shape, const WinogradKernel& kernel)
        : window_(shape.window), channels_(shape.inputChannels), kernel_(kernel), filters_(kernel),
          panels_{&activeKernels(), kernel.positions() * channels_, shape.outputChannels},
          inputStride_(roundUp(channels_, panels_.kernels->lanes)),
          sumStride_(std::min(panels_.paddedColumns(), panels_.kernels->panelWidth)),
          mostTiles_(tilesThatStayCached()) {}

    Status pack(const float* weights, const float* bias) {
        storage_ = TRY(Buffer::allocate((panels_.floats() + channels_) * sizeof(float)));
        panels_.data = storage_.as<float>();
        if (bias != nullptr)
            std::copy_n(bias, panels_.columns, panels_.bias());
        for (Index first = 0; first < panels_.columns; first += panels_.kernels->panelWidth)
            for (Index channel = 0; channel < channels_; ++channel)
                filters_.pack(weights, panels_, first, channel);
        return {};
    }

    std::string_view method() const noexcept override {
        return kernel_.outputs == 2 ? "Winograd 2×2" : "Winograd 4×4";
    }
    Isa isa() const noexcept override { return panels_.kernels->isa; }
    std::size_t packedBytes() const noexcept override { return storage_.size(); }

    std::size_t scratchBytes(const ImageSize& largest, int threads) const noexcept override {
        // Whatever padding a run chooses, it is less than the window.
        const ImageSize output = window_.outputSize(largest);
        const TileGrid grid({largest.batch, std::max(output.height, largest.height),
                             std::max(output.width, largest.width)},
                            kernel_.outputs);
        return threads * scratchFloats(std::min(grid.count(), mostTiles_)) * sizeof(float);
    }

    void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept override {
        const Window window = windowOfRun(window_, operands);
        const TileGrid grid(window.outputSize(operands.size), kernel_.outputs);
        if (grid.count() == 0)
            return;
        const Index panelCount = ceilDivide(panels_.columns, panels_.kernels->panelWidth);
        // Threads that share tiles each transform them, and those that share weights each fetch
        // them. The second costs more unless the weights stay in the cache.
        const bool splitsWeights = !weightsStayCached() && grid.count() < 2 * kMostTiles;
        const Index columnParts = splitsWeights ? std::min<Index>(pool.threads(), panelCount) : 1;
        const Index tileParts = std::min(
            roundUp(ceilDivide(grid.count(), mostTiles_), ceilDivide(pool.threads(), columnParts)),
            grid.count());
        const Index floats = scratchFloats(std::min(grid.count(), mostTiles_));
        const Output output = withStrides(operands.output, panels_.columns);

        pool.forEach(columnParts * tileParts, [&](Index task, int thread) {
            const Range tiles = Range{0, grid.count()}.part(task % tileParts, tileParts);
            const Range panels = Range{0, panelCount}.part(task / tileParts, columnParts);
            float* inputs = reinterpret_cast<float*>(operands.scratch) + thread * floats;
            float* sums = inputs + kernel_.positions() * positionStride(tiles.size(), inputStride_);
            TileBlock block{operands.input, operands.size, window, grid, tiles, {}};
            transformInputs(block, inputs);
            for (Index panel = panels.begin; panel < panels.end; ++panel) {
                const Index first = panel * panels_.kernels->panelWidth;
                const Range columns{first,
                                    std::min(first + panels_.kernels->panelWidth, panels_.columns)};
                multiplyPositions(inputs, tiles.size(), columns, sums);
                transformSums(sums, block, columns, output);
                if (block.direct.any())
                    convolveDirectly(sums, block, columns, output);
            }
        });
    }

private:
    /// One line more than the tiles need, or all positions would compete for a few cache sets.
    static Index positionStride(Index tiles, Index stride) {
        return roundUp(tiles * stride, 2 * kCacheLineFloats) + kCacheLineFloats;
    }
    Index scratchFloats(Index tiles) const {
        return kernel_.positions() *
               (positionStride(tiles, inputStride_) + positionStride(tiles, sumStride_));
    }

    bool weightsStayCached() const { return panels_.floats() <= coreModel().secondCache / 2; }

    /// Weights that must be fetched again for each block of tiles call for large blocks.
    Index tilesThatStayCached() const {
        if (!weightsStayCached())
            return kMostTiles;
        const Index room = coreModel().secondCache * 3 / 4 - panels_.floats();
        return std::clamp<Index>(room / 2 / scratchFloats(kTileRows), 2, 4) * kTileRows;
    }

    TilePixels pixelsOf(const TileBlock& block, const TileGrid::Corner& corner) const {
        const ImageSize size = block.size;
        const float* zeros = panels_.data + panels_.floats();
        const Index top = block.window.y.origin(corner.y);
        const Index left = block.window.x.origin(corner.x);
        TilePixels pixels;
        const float** pixel = pixels.data();
        for (Index y = top; y < top + kernel_.side(); ++y) {
            const Index row = (corner.image * size.height + y) * size.width;
            for (Index x = left; x < left + kernel_.side(); ++x)
                *pixel++ = size.holds(y, x) ? block.input + (row + x) * channels_ : zeros;
        }
        return pixels;
    }

    /// Each window of a tile holds one of its four middle pixels or, in the place of one that is
    /// padding, the nearest on the image.
    std::array<const float*, 4> probesOf(const TileBlock& block, const TileGrid::Corner& corner,
                                         const TilePixels& pixels) const {
        const Index side = kernel_.side();
        const auto nearest = [&](Index position, Index origin, Index extent) {
            return std::clamp<Index>(std::min(std::max(position, -origin), extent - 1 - origin), 0,
                                     side - 1);
        };
        const Index top = block.window.y.origin(corner.y);
        const Index left = block.window.x.origin(corner.x);
        const Index upper = nearest(side / 2 - 1, top, block.size.height) * side;
        const Index lower = nearest(side / 2, top, block.size.height) * side;
        const Index before = nearest(side / 2 - 1, left, block.size.width);
        const Index after = nearest(side / 2, left, block.size.width);
        return {pixels[upper + before], pixels[upper + after], pixels[lower + before],
                pixels[lower + after]};
    }

    /// Whether the tile is finite, and its rounding stays small beside each of its windows.
    bool suitsTransform(const TilePixels& pixels, const TileGrid::Corner& corner) const {
        constexpr float kMostEnergyRatio = 0x1p16F;
        std::array<float, std::tuple_size_v<TilePixels>> energies{};
        for (Index i = 0; i < kernel_.positions(); ++i)
            energies[i] = panels_.kernels->dot(pixels[i], pixels[i], channels_);
        const float total = std::reduce(energies.begin(), energies.end());
        for (Index output = 0; output < corner.height * corner.width; ++output) {
            const Index first = output / corner.width * kernel_.side() + output % corner.width;
            float window = 0;
            for (Index y = 0; y < kTaps; ++y)
                for (Index x = 0; x < kTaps; ++x)
                    window += energies[first + y * kernel_.side() + x];
            if (window * kMostEnergyRatio < total)
                return false;
        }
        return std::isfinite(total);
    }

    /// Also finds the tiles that must be computed directly.
    void transformInputs(TileBlock& block, float* inputs) const {
        for (Index index = 0; index < block.tiles.size(); ++index, inputs += inputStride_) {
            const auto corner = block.corner(index);
            const TilePixels pixels = pixelsOf(block, corner);
            if (!kernel_.transformInput(pixels.data(), probesOf(block, corner, pixels).data(),
                                        channels_, inputs,
                                        positionStride(block.tiles.size(), inputStride_)))
                block.direct[index] = !suitsTransform(pixels, corner);
        }
    }

    void multiplyPositions(const float* inputs, Index tiles, Range columns, float* sums) const {
        const Index width = roundUp(columns.size(), panels_.kernels->lanes);
        const StripHeights strips(tiles);
        Segment segment{.length = channels_};
        Strip strip{.columns = width,
                    .segments = {&segment, 1},
                    .weights = panels_.panel(columns.begin),
                    .output = {.stride = sumStride_, .isCached = true},
                    .prefetchStep = prefetchStepFor(width, strips.count)};
        for (Index position = 0; position < kernel_.positions(); ++position) {
            for (Index index = 0, first = 0; index < strips.count; index += strip.repeats) {
                strip.rows = strips.heightOf(index);
                strip.repeats = strips.alikeFrom(index);
                strip.step = strip.rows * inputStride_;
                for (Index row = 0; row < strip.rows; ++row)
                    segment.rows[row] = inputs + (first + row) * inputStride_;
                strip.output.data = sums + first * sumStride_;
                // Each strip fetches its share of the next position's weights.
                strip.prefetch = strip.weights + width * channels_ +
                                 index * channels_ * strip.prefetchStep / Index{sizeof(float)};
                panels_.kernels->multiplyStrip(strip);
                first += strip.repeats * strip.rows;
            }
            strip.weights += channels_ * width;
            inputs += positionStride(tiles, inputStride_);
            sums += positionStride(tiles, sumStride_);
        }
    }

    void transformSums(const float* sums, const TileBlock& block, Range columns,
                       const Output& output) const {
        for (Index index = 0; index < block.tiles.size(); ++index, sums += sumStride_) {
            if (block.direct[index])
                continue;
            const auto corner = block.corner(index);
            kernel_.transformOutput(
                {.sums = sums,
                 .positionStride = positionStride(block.tiles.size(), sumStride_),
                 .channels = columns.size(),
                 .bias = panels_.bias() + columns.begin,
                 .height = corner.height,
                 .width = corner.width,
                 .imageWidth = block.grid.output.width,
                 .output = outputFrom(output, block.grid.pixelAt(corner), columns.begin)});
        }
    }

    /// Adds one tile's products with `taps`, which hold `channels`, to a row for each output pixel.
    void addDirectProducts(const TilePixels& pixels, const TileGrid::Corner& corner, Range channels,
                           const float* taps, Index width, float* sums) const {
        std::array<Segment, std::size_t{kTaps} * kTaps> segments{};
        for (Index y = 0; y < corner.height; ++y, sums += corner.width * sumStride_) {
            for (Index tap = 0; tap < std::ssize(segments); ++tap) {
                segments[tap].begin = tap * channels.size();
                segments[tap].length = channels.size();
                for (Index x = 0; x < corner.width; ++x)
                    segments[tap].rows[x] =
                        pixels[(y + tap / kTaps) * kernel_.side() + x + tap % kTaps] +
                        channels.begin;
            }
            panels_.kernels->multiplyStrip(
                {.rows = corner.width,
                 .columns = width,
                 .segments = segments,
                 .weights = taps,
                 .output = {sums, sumStride_, channels.begin > 0 ? sums : nullptr, sumStride_},
                 .prefetch = taps});
        }
    }

    void finishDirectTile(const TileGrid& grid, const TileGrid::Corner& corner, float* sums,
                          Range columns, const Output& output) const {
        const Kernels& kernels = *panels_.kernels;
        for (Index i = 0; i < corner.height * corner.width; ++i, sums += sumStride_) {
            const Output pixel = outputFrom(
                output,
                grid.pixelAt(corner) + i / corner.width * grid.output.width + i % corner.width,
                columns.begin);
            kernels.combineRows(Arithmetic::Add, sums, panels_.bias() + columns.begin, sums,
                                columns.size());
            if (pixel.residual != nullptr)
                kernels.combineRows(Arithmetic::Add, sums, pixel.residual, sums, columns.size());
            kernels.activate(pixel.activation, sums, pixel.data, columns.size());
        }
    }

    /// Computes the tiles that `transformSums` left out, in the room of the sums that it has read.
    [[gnu::noinline]] void convolveDirectly(float* sums, const TileBlock& block, Range columns,
                                            const Output& output) const {
        constexpr Index kChannelsAtOnce = 16;
        alignas(kAlignment)
            std::array<float, kChannelsAtOnce * kTaps * kTaps * FilterTransform::kWidestPanel>
                taps;
        const Index width = roundUp(columns.size(), panels_.kernels->lanes);
        const Index tileFloats = kernel_.outputs * kernel_.outputs * sumStride_;
        for (Index first = 0; first < channels_; first += kChannelsAtOnce) {
            const Range channels{first, std::min(first + kChannelsAtOnce, channels_)};
            for (Index i = 0; i < channels.size(); ++i)
                filters_.unpack(panels_, columns.begin, first + i, &taps[i * width],
                                channels.size() * width);
            for (Index index = 0; index < block.tiles.size(); ++index) {
                if (!block.direct[index])
                    continue;
                const auto corner = block.corner(index);
                addDirectProducts(pixelsOf(block, corner), corner, channels, taps.data(), width,
                                  sums + index * tileFloats);
                if (channels.end == channels_)
                    finishDirectTile(block.grid, corner, sums + index * tileFloats, columns,
                                     output);
            }
        }
    }

    Window window_;
    Index channels_;
    const WinogradKernel& kernel_;
    FilterTransform filters_;
    Panels panels_;
    Index inputStride_;
    Index sumStride_;
    Index mostTiles_;
    Buffer storage_; ///< The panels, and then a pixel of zeros.
};

} // namespace

PackedConvolution packWinogradConvolution(const ConvolutionShape& shape,
                                          const WinogradKernel& kernel, const float* weights,
                                          const float* bias) {
    auto convolution = std::make_unique<WinogradConvolution>(shape, kernel);
    TRY(convolution->pack(weights, bias));
    return convolution;
}

} // namespace arenascope::simd
