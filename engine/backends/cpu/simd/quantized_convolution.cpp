#include "engine/backends/cpu/simd/quantized_convolution.h"

#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/core_model.h"

#include <utility>

namespace arenascope::simd {
namespace {

Index depthOf(const ConvolutionShape& shape) {
    return shape.window.taps() * shape.inputChannels / shape.groups;
}

class CodeProduct final : public QuantizedConvolution {
public:
    CodeProduct(const ConvolutionShape& shape, const DotKernel& dot) : product_(shape, dot) {}

    Status pack(const IntegerWeights& weights) {
        const Index lanes = lanesInWord(product_.dot().format);
        TRY(lanes == 1   ? product_.pack<float>(weights.filters)
            : lanes == 2 ? product_.pack<std::int16_t>(weights.filters)
                         : product_.pack<std::int8_t>(weights.filters));

        const ConvolutionShape& shape = product_.bands().shape();
        const Index channels = shape.outputChannels;
        bias_.resize(channels);
        if (weights.bias != nullptr)
            std::copy_n(weights.bias, channels, bias_.begin());
        weightSums_.resize(channels);
        const std::int32_t* weight = weights.filters.data;
        const bool transposed = weights.filters.transposed;
        for (Index outer = 0; outer < (transposed ? depthOf(shape) : channels); ++outer)
            for (Index inner = 0; inner < (transposed ? channels : depthOf(shape)); ++inner)
                weightSums_[transposed ? inner : outer] += *weight++;

        // Sums in floats start at zero, or they would not be exact.
        panelsHoldOffsets_ = weights.inputCoding && lanes > 1;
        for (Index channel = 0; channel < channels && panelsHoldOffsets_; ++channel)
            product_.setBias(channel, offsetOf(channel, *weights.inputCoding));
        return {};
    }

    std::string_view method() const noexcept override { return product_.method(); }
    std::string_view instruction() const noexcept override { return product_.dot().instruction; }
    std::size_t packedBytes() const noexcept override {
        return product_.packedBytes() + 2 * bias_.size() * sizeof(std::int32_t);
    }
    std::size_t scratchBytes(int threads) const noexcept override {
        return product_.bands().scratchBytes(threads);
    }

    void run(const BandedInput& input, const Rescaling& output,
             ThreadPool& pool) const noexcept override {
        product_.forEachBlock(input, pool, [&](const WordProduct::PendingBlock& block) {
            std::array<float, WordProduct::kBlockColumns> offsets;
            Output sums = roomForSums(block, output);
            if (!panelsHoldOffsets_) {
                offsets.fill(0);
                for (Index at = 0; at < block.channels.size(); ++at)
                    offsets[at] = offsetOf(block.channels.begin + at, input.images.coding());
                sums.residual = offsets.data();
            }
            block.multiplyInto(sums);
            kernels_.rescale(
                rescalingOf(output, DataType::Int32, sums, block.pixels, block.channels));
        });
    }

private:
    /// Sums that become floats wait in the output itself, whose lines are then fetched while the
    /// tiles compute. Tiles store whole vectors.
    static Output roomForSums(const WordProduct::PendingBlock& block, const Rescaling& output) {
        if (output.to != DataType::Float32 || block.channels.size() != block.sums.stride)
            return block.sums;
        return {.data = static_cast<float*>(
                    output.startingAt(block.pixels.begin, block.channels.begin).y),
                .stride = output.yStride};
    }

    /// The bias, less what the words' zero adds to each sum. On the way, a sum may wrap round.
    float offsetOf(Index channel, const Coding& coding) const {
        const Index zero = product_.bands().writer().zeroIn(coding);
        return std::bit_cast<float>(
            static_cast<std::uint32_t>(bias_[channel] - zero * weightSums_[channel]));
    }

    const CodeKernels& kernels_ = activeCodeKernels();
    WordProduct product_;
    std::vector<std::int32_t> bias_;
    std::vector<std::int32_t> weightSums_;
    bool panelsHoldOffsets_ = false;
};

/// Runs the float32 kernel, for narrow groups and where taps cannot be interleaved.
class WholeFloatDepthwise final : public QuantizedConvolution {
public:
    explicit WholeFloatDepthwise(const ConvolutionShape& shape)
        : bands_(shape, WordFormat::Float) {}

    /// Whether float32 holds each sum exactly, in whatever order it is added up.
    static bool isExactFor(const ConvolutionShape& shape, const IntegerWeights& weights) {
        const Index depth = depthOf(shape);
        for (Index filter = 0; filter < shape.outputChannels; ++filter) {
            Index most = weights.bias != nullptr ? std::abs(Index{weights.bias[filter]}) : 0;
            for (const Index weight : std::span(weights.filters.data + filter * depth, depth))
                most += 255 * std::abs(weight);
            if (most > 1 << 24)
                return false;
        }
        return true;
    }

    Status pack(const DepthwiseKernel& kernel, const IntegerWeights& weights) {
        const ConvolutionShape& shape = bands_.shape();
        const Index channels = shape.outputChannels;
        const std::vector<float> taps(weights.filters.data,
                                      weights.filters.data + channels * depthOf(shape));
        std::vector<float> bias(channels);
        if (weights.bias != nullptr)
            std::copy_n(weights.bias, channels, bias.begin());
        floats_ = TRY(packDepthwiseConvolution(shape, kernel, taps.data(), bias.data()));
        return bands_.plan({.cacheWords = coreModel().secondCache / 4, .sumsPerPixel = channels});
    }

    std::string_view method() const noexcept override { return floats_->method(); }
    std::string_view instruction() const noexcept override { return "floats"; }
    std::size_t packedBytes() const noexcept override { return floats_->packedBytes(); }
    std::size_t scratchBytes(int threads) const noexcept override {
        return bands_.scratchBytes(threads);
    }

    void run(const BandedInput& input, const Rescaling& output,
             ThreadPool& pool) const noexcept override {
        const Index channels = bands_.shape().outputChannels;
        bands_.forEach(input, pool, [&](const WordBands::Band& band) {
            const auto [down, across] = band.words.window;
            const Output sums{.data = band.sums, .stride = channels, .isCached = true};
            floats_->run(
                {.input = band.words.data,
                 .size = band.words.size,
                 .output = sums,
                 .padding = {{down.padBefore, across.padBefore, down.padAfter, across.padAfter}},
                 .inputIsCached = true},
                serial_);
            kernels_.rescale(
                rescalingOf(output, DataType::Float32, sums, band.pixels, {0, channels}));
        });
    }

private:
    const CodeKernels& kernels_ = activeCodeKernels();
    WordBands bands_;
    std::unique_ptr<const Convolution> floats_;
    ThreadPool& serial_ = ThreadPool::serial();
};

bool allowsQuads(const ConvolutionShape& shape, const IntegerWeights& weights) {
    return !WordProduct::pointsAtPadding(shape) &&
           std::ranges::all_of(
               std::span(weights.filters.data, shape.outputChannels * depthOf(shape)),
               [](std::int32_t weight) { return std::in_range<std::int8_t>(weight); });
}

} // namespace

Rescaling rescalingOf(const Rescaling& output, DataType from, const Output& sums, Range pixels,
                      Range channels) {
    Rescaling job = output.startingAt(pixels.begin, channels.begin);
    job.from = from;
    job.x = sums.data;
    job.xStride = sums.stride;
    job.rows = pixels.size();
    job.columns = channels.size();
    return job;
}

Result<std::unique_ptr<const QuantizedConvolution>>
QuantizedConvolution::pack(const ConvolutionShape& shape, const IntegerWeights& weights,
                           const DotKernel* dot) {
    const bool quads = allowsQuads(shape, weights);
    if (dot == nullptr || (!quads && lanesInWord(dot->format) == 4))
        dot = &fastestCodeDot(quads);
    if (auto interleaved = TRY(packInterleavedDepthwise(shape, weights, *dot)))
        return interleaved;
    if (auto winograd = TRY(packPairWinograd(shape, weights, *dot)))
        return winograd;
    if (const DepthwiseKernel* kernel = depthwiseKernelFor(shape);
        kernel != nullptr && WholeFloatDepthwise::isExactFor(shape, weights)) {
        auto depthwise = std::make_unique<WholeFloatDepthwise>(shape);
        TRY(depthwise->pack(*kernel, weights));
        return depthwise;
    }
    auto product = std::make_unique<CodeProduct>(shape, *dot);
    TRY(product->pack(weights));
    return product;
}

} // namespace arenascope::simd
