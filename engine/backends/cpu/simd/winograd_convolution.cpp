#include "engine/backends/cpu/simd/blocked_product.h"
#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/core_model.h"
#include "engine/core/buffer.h"

#include <cmath>

// Winograd's minimal filtering (Lavin and Gray, 2016). A tile of the input is transformed to a
// square of positions. At each position the convolution is one matrix product, with a row for each
// tile, and a second transform turns a tile's sums into outputs.

namespace arenascope::simd {
namespace {

constexpr int kTaps = 3;
constexpr int kWidestSide = 6;

using FilterTransform = std::array<std::array<float, kTaps>, kWidestSide>;

/// Evaluates a filter at each point, over the denominator of that point's Lagrange polynomial.
FilterTransform filterTransform(const WinogradKernel& kernel) {
    const auto points = std::span(kernel.points).first(kernel.side() - 1);
    FilterTransform transform{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        double denominator = 1;
        for (const double other : points)
            denominator *= other == points[i] ? 1 : points[i] - other;
        for (int tap = 0; tap < kTaps; ++tap)
            transform[i][tap] = static_cast<float>(std::pow(points[i], tap) / denominator);
    }
    transform[points.size()] = {0, 0, 1};
    return transform;
}

/// The tiles of all images, numbered row by row.
struct TileGrid {
    TileGrid(const ImageSize& outputSize, Index tileSize)
        : output(outputSize), size(tileSize), down(ceilDivide(output.height, size)),
          across(ceilDivide(output.width, size)) {}

    struct Corner {
        Index image, y, x;
    };
    Index count() const { return output.batch * down * across; }
    Corner operator[](Index tile) const {
        return {tile / across / down, tile / across % down * size, tile % across * size};
    }

    ImageSize output;
    Index size;
    Index down;
    Index across;
};

class WinogradConvolution final : public Convolution {
public:
    WinogradConvolution(const ConvolutionShape& shape, const WinogradKernel& kernel)
        : window_(shape.window), channels_(shape.inputChannels), kernel_(kernel),
          panels_{&activeKernels(), kernel.positions() * channels_, shape.outputChannels},
          inputStride_(roundUp(channels_, panels_.kernels->lanes)),
          sumStride_(std::min(panels_.paddedColumns(), panels_.kernels->panelWidth)),
          mostTiles_(tilesThatStayCached()) {}

    Status pack(const float* weights, const float* bias) {
        storage_ = TRY(Buffer::allocate((panels_.floats() + channels_) * sizeof(float)));
        panels_.data = storage_.as<float>();
        if (bias != nullptr)
            std::copy_n(bias, panels_.columns, panels_.bias());
        const FilterTransform transform = filterTransform(kernel_);
        for (Index first = 0; first < panels_.columns; first += panels_.kernels->panelWidth)
            for (Index channel = 0; channel < channels_; ++channel)
                packChannel(transform, weights, first, channel);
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

        pool.forEach(columnParts * tileParts, [&](Index task, int thread) {
            const Range tiles = Range{0, grid.count()}.part(task % tileParts, tileParts);
            const Range panels = Range{0, panelCount}.part(task / tileParts, columnParts);
            float* inputs = reinterpret_cast<float*>(operands.scratch) + thread * floats;
            float* sums = inputs + kernel_.positions() * positionStride(tiles.size(), inputStride_);
            transformInputs(operands, window, grid, tiles, inputs);
            for (Index panel = panels.begin; panel < panels.end; ++panel) {
                const Index first = panel * panels_.kernels->panelWidth;
                const Range columns{first,
                                    std::min(first + panels_.kernels->panelWidth, panels_.columns)};
                multiplyPositions(inputs, tiles.size(), columns, sums);
                transformSums(sums, grid, tiles, columns,
                              withStrides(operands.output, panels_.columns));
            }
        });
    }

private:
    static constexpr Index kMostTiles = 5 * kTileRows;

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

    /// Transforms one input channel's filters for the panel that starts at column `first`.
    void packChannel(const FilterTransform& transform, const float* weights, Index first,
                     Index channel) const {
        constexpr Index kWidestPanel = 64;
        using Line = std::array<float, kWidestPanel>;
        const auto mix = [&](Index point, const Line& a, const Line& b, const Line& c) {
            const auto [x, y, z] = transform[point];
            Line sum;
            for (Index column = 0; column < kWidestPanel; ++column)
                sum[column] = x * a[column] + y * b[column] + z * c[column];
            return sum;
        };

        const Index used = std::min(panels_.kernels->panelWidth, panels_.columns - first);
        const Index width = roundUp(used, panels_.kernels->lanes);
        std::array<Line, std::size_t{kTaps} * kTaps> taps{};
        for (Index column = 0; column < used; ++column)
            for (std::size_t tap = 0; tap < taps.size(); ++tap)
                taps[tap][column] =
                    weights[((first + column) * channels_ + channel) * taps.size() + tap];
        float* position = panels_.panel(first) + channel * width;
        for (Index y = 0; y < kernel_.side(); ++y) {
            const Line left = mix(y, taps[0], taps[3], taps[6]);
            const Line middle = mix(y, taps[1], taps[4], taps[7]);
            const Line right = mix(y, taps[2], taps[5], taps[8]);
            for (Index x = 0; x < kernel_.side(); ++x, position += channels_ * width)
                std::copy_n(mix(x, left, middle, right).data(), width, position);
        }
    }

    void transformInputs(const ConvolutionRun& operands, const Window& window, const TileGrid& grid,
                         Range tiles, float* inputs) const {
        const ImageSize& size = operands.size;
        const float* zeros = panels_.data + panels_.floats();
        std::array<const float*, std::size_t{kWidestSide} * kWidestSide> pixels;
        for (Index tile = tiles.begin; tile < tiles.end; ++tile, inputs += inputStride_) {
            const auto corner = grid[tile];
            const Index top = window.y.origin(corner.y);
            const Index left = window.x.origin(corner.x);
            const float** pixel = pixels.data();
            for (Index y = top; y < top + kernel_.side(); ++y) {
                const Index row = (corner.image * size.height + y) * size.width;
                for (Index x = left; x < left + kernel_.side(); ++x)
                    *pixel++ = size.holds(y, x) ? operands.input + (row + x) * channels_ : zeros;
            }
            kernel_.transformInput(pixels.data(), channels_, inputs,
                                   positionStride(tiles.size(), inputStride_));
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

    void transformSums(const float* sums, const TileGrid& grid, Range tiles, Range columns,
                       const Output& output) const {
        const ImageSize& size = grid.output;
        for (Index tile = tiles.begin; tile < tiles.end; ++tile, sums += sumStride_) {
            const auto [image, y, x] = grid[tile];
            kernel_.transformOutput(
                {.sums = sums,
                 .positionStride = positionStride(tiles.size(), sumStride_),
                 .channels = columns.size(),
                 .bias = panels_.bias() + columns.begin,
                 .height = std::min(grid.size, size.height - y),
                 .width = std::min(grid.size, size.width - x),
                 .imageWidth = size.width,
                 .output = outputFrom(output, (image * size.height + y) * size.width + x,
                                      columns.begin)});
        }
    }

    Window window_;
    Index channels_;
    const WinogradKernel& kernel_;
    Panels panels_; ///< Their depth runs over the positions, and within each over the channels.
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
