#include "engine/backends/cpu/simd/core_model.h"
#include "engine/backends/cpu/simd/quantized_convolution.h"

namespace arenascope::simd {
namespace {

constexpr Index kMostInterleavedTaps = 128;

/// As one group, so that the words of a pixel are simply its codes.
ConvolutionShape asOneGroup(ConvolutionShape shape) {
    shape.groups = 1;
    return shape;
}

class InterleavedDepthwise final : public QuantizedConvolution {
public:
    InterleavedDepthwise(const ConvolutionShape& shape, const DotKernel& dot)
        : dot_(dot), convolve_(kernels_.depthwise[&dot - kernels_.dots.data()]),
          bands_(asOneGroup(shape), WordFormat::UnsignedQuad),
          words_(ceilDivide(shape.window.taps(), lanesInWord(dot.format))) {}

    Status pack(const IntegerWeights& weights) {
        const Index channels = bands_.shape().outputChannels;
        storage_ = TRY(
            Buffer::allocate(ceilDivide(channels, sliceChannels_) * sliceFloats() * sizeof(float)));
        for (Index channel = 0; channel < channels; ++channel)
            packChannel(weights, channel);
        return bands_.plan({.writesPadding = true,
                            .readsPastPixels = true,
                            .cacheWords = coreModel().firstCache,
                            .moreSums = sliceChannels_});
    }

    std::string_view method() const noexcept override { return "depthwise"; }
    std::string_view instruction() const noexcept override { return dot_.instruction; }
    std::size_t packedBytes() const noexcept override { return storage_.size(); }
    std::size_t scratchBytes(int threads) const noexcept override {
        return bands_.scratchBytes(threads);
    }

    void run(const BandedInput& input, const Rescaling& output,
             ThreadPool& pool) const noexcept override {
        bands_.forEach(input, pool,
                       [&](const WordBands::Band& band) { convolveBand(band, output); });
    }

private:
    Index sliceFloats() const {
        return (CodeDepthwiseSlice::FirstWeights + words_) * sliceChannels_;
    }

    void packChannel(const IntegerWeights& weights, Index channel) {
        const Index own = channel % sliceChannels_;
        const Index lane = own % 16 / 4 * (sliceChannels_ / 4) + own / 16 * 4 + own % 4;
        const auto operand = [&](Index which) {
            return storage_.as<float>() + channel / sliceChannels_ * sliceFloats() +
                   which * sliceChannels_ + lane;
        };
        const Index taps = bands_.shape().window.taps();
        const Index perWord = lanesInWord(dot_.format);
        const Index bits = 32 / perWord;
        Index offset = weights.bias != nullptr ? weights.bias[channel] : 0;
        for (Index tap = 0; tap < taps; ++tap) {
            const Index weight = weights.filters.data[channel * taps + tap];
            offset -= weight * weights.inputCoding->unsignedZeroPoint();
            float* word = operand(CodeDepthwiseSlice::FirstWeights + tap / perWord);
            const auto field = static_cast<std::uint32_t>(weight & ((1 << bits) - 1));
            *word = std::bit_cast<float>(std::bit_cast<std::uint32_t>(*word) |
                                         field << tap % perWord * bits);
        }
        *operand(CodeDepthwiseSlice::Offsets) =
            std::bit_cast<float>(static_cast<std::uint32_t>(offset));
        *operand(CodeDepthwiseSlice::Scales) = weights.scales[channel];
        *operand(CodeDepthwiseSlice::Shifts) = weights.shifts[channel];
    }

    void convolveBand(const WordBands::Band& band, const Rescaling& output) const {
        const WindowedImages& images = band.words;
        const auto [down, across] = images.window;
        const Index pixelBytes = images.pixelStride * Index{sizeof(float)};
        const Index rowBytes = images.size.width * pixelBytes;
        std::array<Index, kMostInterleavedTaps> taps;
        std::fill_n(taps.begin(), words_ * lanesInWord(dot_.format), 0); // Their weights are 0.
        for (Index y = 0; y < down.size; ++y)
            for (Index x = 0; x < across.size; ++x)
                taps[y * across.size + x] =
                    y * down.dilation * rowBytes + x * across.dilation * pixelBytes;

        const Index channels = bands_.shape().outputChannels;
        const ImageSize& made = images.outputSize;
        Code* const first = static_cast<Code*>(output.y) + band.pixels.begin * output.yStride;
        for (Index image = 0; image < made.batch; ++image) {
            const auto* codes =
                reinterpret_cast<const Code*>(images.data + image * images.imageStride);
            for (Index channel = 0; channel < channels; channel += sliceChannels_)
                convolve_(
                    {.input = codes + channel,
                     .taps = std::span(taps).first(words_ * lanesInWord(dot_.format)),
                     .rows = made.height,
                     .rowStep = down.stride * rowBytes,
                     .columns = made.width,
                     .columnStep = across.stride * pixelBytes,
                     .channels = std::min(sliceChannels_, channels - channel),
                     .packed = storage_.as<float>() + channel / sliceChannels_ * sliceFloats(),
                     .rounding = output.rounding,
                     .output = first + image * made.height * made.width * output.yStride + channel,
                     .outputStride = output.yStride});
        }
        if (output.table != nullptr)
            kernels_.lookUp(*output.table, {first, output.yStride, band.pixels.size(), channels,
                                            first, output.yStride});
    }

    const CodeKernels& kernels_ = activeCodeKernels();
    const Index sliceChannels_ = 4 * activeKernels().lanes;
    const DotKernel& dot_;
    void (*convolve_)(const CodeDepthwiseSlice&);
    WordBands bands_;
    Index words_; ///< Of a channel's taps.
    Buffer storage_;
};

} // namespace

PackedQuantized packInterleavedDepthwise(const ConvolutionShape& shape,
                                         const IntegerWeights& weights, const DotKernel& dot) {
    constexpr Index kMostDilation = 4; // The padding is written out.
    if (activeCodeKernels().depthwise.empty() || shape.groups == 1 ||
        shape.inputChannels != shape.groups || shape.outputChannels != shape.groups ||
        shape.window.taps() > kMostInterleavedTaps ||
        std::max(shape.window.y.dilation, shape.window.x.dilation) > kMostDilation ||
        !weights.inputCoding || weights.scales == nullptr)
        return nullptr;
    auto depthwise = std::make_unique<InterleavedDepthwise>(shape, dot);
    TRY(depthwise->pack(weights));
    return depthwise;
}

} // namespace arenascope::simd
