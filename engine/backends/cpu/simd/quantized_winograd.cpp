// Winograd's F(2×2, 3×3) in integers, which takes 4 multiplications for every 9. Its filters have
// halves, so they are doubled along each axis and the sums are divided by four: the result is
// exact. The transformed numbers need 16 bits, so this only pays where codes are multiplied as
// pairs.

#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/quantized_convolution.h"

namespace arenascope::simd {
namespace {

constexpr Index kPoints = 16;

/// A window for each 2×2 tile of the output.
ConvolutionShape tiled(ConvolutionShape shape) {
    for (WindowAxis* axis : {&shape.window.y, &shape.window.x})
        *axis = {
            .size = 4, .stride = 2, .padBefore = axis->padBefore, .padAfter = axis->padAfter + 1};
    return shape;
}

std::int16_t filterPoint(const std::int32_t* taps, Index point) {
    static constexpr std::array<std::array<int, 3>, 4> kTwiceG{
        {{2, 0, 0}, {1, 1, 1}, {1, -1, 1}, {0, 0, 2}}};
    int sum = 0;
    for (Index tap = 0; tap < 9; ++tap)
        sum += kTwiceG[point / 4][tap / 3] * kTwiceG[point % 4][tap % 3] * taps[tap];
    return static_cast<std::int16_t>(sum);
}

class PairWinograd final : public QuantizedConvolution {
public:
    PairWinograd(const ConvolutionShape& shape, const DotKernel& dot)
        : dot_(dot), bands_(tiled(shape), WordFormat::Pair),
          panels_{.kernels = &activeKernels(),
                  .depth = bands_.writer().pixelWords(),
                  .columns = shape.outputChannels,
                  .multiplyWords = dot.multiplyStrip},
          tileWords_(roundUp(panels_.depth, panels_.kernels->lanes)),
          blockColumns_(2 * panels_.kernels->panelWidth) {}

    Status pack(const IntegerWeights& weights) {
        const Index channels = bands_.shape().inputChannels;
        storage_ = TRY(Buffer::allocate(kPoints * panels_.floats() * sizeof(float)));
        for (Index point = 0; point < kPoints; ++point) {
            panelsOf(point).fill(nullptr, [&](Index k, Index column) {
                const std::int32_t* taps = weights.filters.data + (column * channels + 2 * k) * 9;
                return std::bit_cast<float>(
                    std::array{filterPoint(taps, point), filterPoint(taps + 9, point)});
            });
        }
        bias_.resize(panels_.paddedColumns());
        if (weights.bias != nullptr)
            std::copy_n(weights.bias, panels_.columns, bias_.begin());
        return bands_.plan(
            {.writesPadding = true,
             .cacheWords = coreModel().secondCache / 8,
             .leastPixels = 8 * Index{kTileRows},
             .sumsPerPixel = kPoints * (tileWords_ + blockColumns_) + 4 * blockColumns_,
             .moreSums = 2 * kPoints * kCacheLineFloats,
             .mostColumnParts = ceilDivide(panels_.columns, blockColumns_)});
    }

    std::string_view method() const noexcept override { return "winograd"; }
    std::string_view instruction() const noexcept override { return dot_.instruction; }
    std::size_t packedBytes() const noexcept override {
        return storage_.size() + bias_.size() * sizeof(std::int32_t);
    }
    std::size_t scratchBytes(int threads) const noexcept override {
        return bands_.scratchBytes(threads);
    }

    void run(const BandedInput& input, const Rescaling& output,
             ThreadPool& pool) const noexcept override {
        const ImageSize pixels = input.outputSize;
        BandedInput tiles = input;
        tiles.outputSize = {pixels.batch, ceilDivide(pixels.height, 2),
                            ceilDivide(pixels.width, 2)};
        bands_.forEach(tiles, pool,
                       [&](const WordBands::Band& band) { runBand(band, pixels, output); });
    }

private:
    /// One matrix for each point, with a row for each tile.
    struct Points {
        Points(float* first, Index tiles, Index width)
            // The extra line keeps a tile's points out of one another's sets in the cache.
            : data(first), tileStride(width), stride(tiles * width + kCacheLineFloats) {}

        float* end() const { return data + kPoints * stride; }

        float* data;
        Index tileStride;
        Index stride;
    };

    Panels panelsOf(Index point) const {
        Panels panels = panels_;
        panels.data = storage_.as<float>() + point * panels.floats();
        return panels;
    }

    void runBand(const WordBands::Band& band, const ImageSize& pixels,
                 const Rescaling& output) const {
        const Index tiles = band.pixels.size();
        const Points inputs(band.sums, tiles, tileWords_);
        const Points sums(inputs.end(), tiles, blockColumns_);
        transform(band.words, inputs);
        const Range blocks = Range{0, ceilDivide(panels_.columns, blockColumns_)}.part(
            band.columnPart, band.columnParts);
        for (Index block = blocks.begin; block < blocks.end; ++block) {
            const Range columns{block * blockColumns_,
                                std::min((block + 1) * blockColumns_, panels_.columns)};
            for (Index point = 0; point < kPoints; ++point) {
                MatrixRows rows(inputs.data + point * inputs.stride, inputs.tileStride, true);
                multiplyBlockAt(rows, panelsOf(point), {{0, tiles}, columns},
                                {.data = sums.data + point * sums.stride,
                                 .stride = sums.tileStride,
                                 .isCached = true});
            }
            finish(sums, band.pixels, columns, pixels, output);
        }
    }

    void transform(const WindowedImages& words, const Points& points) const {
        CodeTile tile{.to = points.data,
                      .words = panels_.depth,
                      .rowStride = words.size.width * words.pixelStride,
                      .pixelStride = words.pixelStride,
                      .pointStride = points.stride};
        for (Index image = 0; image < words.outputSize.batch; ++image) {
            for (Index y = 0; y < words.outputSize.height; ++y) {
                for (Index x = 0; x < words.outputSize.width; ++x, tile.to += points.tileStride) {
                    tile.from = words.data + image * words.imageStride +
                                2 * (y * tile.rowStride + x * tile.pixelStride);
                    kernels_.toWinograd(tile);
                }
            }
        }
    }

    /// Each row of tiles becomes two rows of pixels, of which an odd size leaves some out.
    void finish(const Points& sums, Range tiles, Range columns, const ImageSize& pixels,
                const Rescaling& output) const {
        const Index across = ceilDivide(pixels.width, 2);
        const Index down = ceilDivide(pixels.height, 2);
        CodeTile tile{.from = sums.data,
                      .words = columns.size(),
                      .rowStride = 2 * across * blockColumns_,
                      .pixelStride = blockColumns_,
                      .pointStride = sums.stride};
        for (Index row = tiles.begin / across; row < tiles.end / across; ++row) {
            for (Index x = 0; x < across; ++x, tile.from += sums.tileStride) {
                tile.to = sums.end() + 2 * x * blockColumns_;
                kernels_.fromWinograd(tile, bias_.data() + columns.begin);
            }
            const Index top = row % down * 2;
            for (Index y = top; y < std::min(top + 2, pixels.height); ++y) {
                const Index first = (row / down * pixels.height + y) * pixels.width;
                kernels_.rescale(rescalingOf(
                    output, DataType::Int32,
                    {.data = sums.end() + (y - top) * tile.rowStride, .stride = blockColumns_},
                    {first, first + pixels.width}, columns));
            }
        }
    }

    const CodeKernels& kernels_ = activeCodeKernels();
    const DotKernel& dot_;
    WordBands bands_;
    Panels panels_; ///< The sizes of each point's, without their data.
    Index tileWords_;
    Index blockColumns_;
    Buffer storage_;
    std::vector<std::int32_t> bias_;
};

bool suitsPairWinograd(const ConvolutionShape& shape) {
    constexpr Index kLeastChannels = 16;                         // Or the transforms outweigh it.
    constexpr Index kMostChannels = (1 << 29) / (9 * 255 * 255); // Four times a sum fits in int32.
    const auto isPlain = [](const WindowAxis& axis) {
        return axis.size == 3 && axis.stride == 1 && axis.dilation == 1;
    };
    const ImageSize output = shape.window.outputSize(shape.usualSize);
    return isPlain(shape.window.y) && isPlain(shape.window.x) && shape.groups == 1 &&
           std::min(output.height, output.width) >= 4 && shape.inputChannels % 2 == 0 &&
           std::min(shape.inputChannels, shape.outputChannels) >= kLeastChannels &&
           shape.inputChannels <= kMostChannels;
}

} // namespace

PackedQuantized packPairWinograd(const ConvolutionShape& shape, const IntegerWeights& weights,
                                 const DotKernel& dot) {
    if (dot.format != WordFormat::Pair || !suitsPairWinograd(shape))
        return nullptr;
    auto winograd = std::make_unique<PairWinograd>(shape, dot);
    TRY(winograd->pack(weights));
    return winograd;
}

} // namespace arenascope::simd
