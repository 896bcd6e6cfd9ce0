#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/kernels.h"
#include "engine/core/buffer.h"

namespace arenascope::simd {
namespace {

const DepthwiseKernel& depthwiseKernelFor(const Kernels& kernels, const WindowAxis& x) {
    for (const DepthwiseKernel& kernel : kernels.depthwise)
        if (kernel.width == x.size && kernel.stride == x.stride && x.dilation == 1)
            return kernel;
    return kernels.depthwise.front();
}

/// The kernel reads through a table of pointers to pixels, in which padding is a pixel of zeros.
/// So borders cost nothing more, which matters when a whole image is one tile wide.
///
/// For each vector of channels the storage holds the bias and then the taps. The zeros come last.
class DepthwiseConvolution final : public Convolution {
public:
    explicit DepthwiseConvolution(const ConvolutionShape& shape)
        : window_(shape.window), channels_(shape.groups), kernels_(activeKernels()),
          kernel_(depthwiseKernelFor(kernels_, window_.x)),
          linesPerRow_(window_.x.size / kernel_.width),
          vectorStride_((window_.taps() + 1) * kernels_.lanes),
          weightFloats_(ceilDivide(channels_, kernels_.lanes) * vectorStride_) {}

    Status pack(const float* weights, const float* bias) {
        storage_ = TRY(Buffer::allocate((weightFloats_ + channels_) * sizeof(float)));
        const Index lanes = kernels_.lanes;
        for (Index channel = 0; channel < channels_; ++channel) {
            float* lane = storage_.as<float>() + channel / lanes * vectorStride_ + channel % lanes;
            lane[0] = bias != nullptr ? bias[channel] : 0;
            for (Index tap = 0; tap < window_.taps(); ++tap)
                lane[(tap + 1) * lanes] = weights[channel * window_.taps() + tap];
        }
        return {};
    }

    std::string_view method() const noexcept override { return "depthwise"; }
    Isa isa() const noexcept override { return kernels_.isa; }
    std::size_t packedBytes() const noexcept override { return storage_.size(); }

    std::size_t scratchBytes(const ImageSize&, int threads) const noexcept override {
        const Index pointers = window_.y.size * linesPerRow_ * kernel_.inputsPerLine();
        // Spare cache lines keep one thread's prefetcher off the next thread's table.
        return threads * (roundUp(pointers * sizeof(const float*), kAlignment) + 4 * kAlignment);
    }

    void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept override {
        constexpr Index kLeastWork = Index{1} << 15;
        const Window window = windowOfRun(window_, operands);
        const ImageSize size = window.outputSize(operands.size);
        const Index rows = size.batch * size.height;
        const Index work = size.pixels() * channels_ * window.taps();
        if (work == 0)
            return;
        const Index tasks =
            std::clamp<Index>(work / kLeastWork, 1, std::min<Index>(rows, pool.threads() * 4));
        pool.forEach(tasks, [&](Index task, int thread) {
            auto* table =
                reinterpret_cast<const float**>(operands.scratch + scratchBytes({}, thread));
            const Range part = Range{0, rows}.part(task, tasks);
            for (Index row = part.begin; row < part.end; ++row)
                convolveRow(operands, window, size, row, table);
        });
    }

private:
    /// `row` counts the output rows of all images.
    void convolveRow(const ConvolutionRun& operands, const Window& window,
                     const ImageSize& outputSize, Index row, const float** table) const {
        const ImageSize& size = operands.size;
        const Index top = window.y.origin(row % outputSize.height);
        const Index firstInputRow = row / outputSize.height * size.height + top;
        const Range tapRows = window.y.tapsInside(top, size.height);
        const Output output = withStrides(operands.output, channels_);
        const float* packed = storage_.as<float>();
        DepthwiseTile tile{.channels = channels_,
                           .lines = tapRows.size() * linesPerRow_,
                           .inputs = table,
                           .bias = packed,
                           .weights = packed + (1 + tapRows.begin * window.x.size) * kernels_.lanes,
                           .vectorStride = vectorStride_};
        for (Index x = 0; x < outputSize.width; x += kDepthwisePixels) {
            const float** entry = table;
            for (Index tap = tapRows.begin; tap < tapRows.end; ++tap) {
                const Index inputRow = firstInputRow + tap * window.y.dilation;
                entry = listInputs(operands.input + inputRow * size.width * channels_, size.width,
                                   window.x.origin(x), entry);
            }
            tile.pixels = std::min<Index>(kDepthwisePixels, outputSize.width - x);
            tile.output = outputFrom(output, row * outputSize.width + x, 0);
            const Index lastRowBelow = firstInputRow + window.y.stride + window.y.reach() - 1;
            const float* below =
                operands.input + (lastRowBelow * size.width + x * window.x.stride) * channels_;
            tile.inputsBelow = {below, below - size.width * channels_};
            tile.outputBelow = tile.output.data + outputSize.width * output.stride;
            kernel_.convolve(tile);
        }
    }

    /// Adds the lines of one input row to the table, and returns its new end.
    const float** listInputs(const float* pixels, Index width, Index left,
                             const float** entry) const {
        const float* zeros = storage_.as<float>() + weightFloats_;
        const Index step = kernel_.width == 1 ? window_.x.stride : 1;
        const Index inputs = kernel_.inputsPerLine();
        for (Index line = 0; line < linesPerRow_; ++line) {
            Index x = left + line * window_.x.dilation;
            for (Index input = 0; input < inputs; ++input, x += step)
                *entry++ = x >= 0 && x < width ? pixels + x * channels_ : zeros;
        }
        return entry;
    }

    Window window_;
    Index channels_;
    const Kernels& kernels_;
    const DepthwiseKernel& kernel_;
    Index linesPerRow_;
    Index vectorStride_;
    Index weightFloats_;
    Buffer storage_;
};

} // namespace

PackedConvolution packDepthwiseConvolution(const ConvolutionShape& shape, const float* weights,
                                           const float* bias) {
    auto convolution = std::make_unique<DepthwiseConvolution>(shape);
    TRY(convolution->pack(weights, bias));
    return convolution;
}

} // namespace arenascope::simd
