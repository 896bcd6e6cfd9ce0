#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/kernels.h"
#include "engine/core/buffer.h"

namespace arenascope::simd {
namespace {

/// For each vector of channels the storage holds the bias, and then the taps: by row, by channel of
/// the group, and by column.
class DepthwiseConvolution final : public Convolution {
public:
    DepthwiseConvolution(const ConvolutionShape& shape, const DepthwiseKernel& kernel)
        : window_(shape.window), channels_(shape.inputChannels),
          groupChannels_(channels_ / shape.groups), kernels_(activeKernels()), kernel_(kernel),
          vectorStride_((window_.taps() * groupChannels_ + 1) * kernels_.lanes) {}

    Status pack(const float* weights, const float* bias) {
        const Index lanes = kernels_.lanes;
        storage_ =
            TRY(Buffer::allocate(ceilDivide(channels_, lanes) * vectorStride_ * sizeof(float)));
        for (Index channel = 0; channel < channels_; ++channel) {
            float* lane = storage_.as<float>() + channel / lanes * vectorStride_ + channel % lanes;
            lane[0] = bias != nullptr ? bias[channel] : 0;
            for (Index source = 0; source < groupChannels_; ++source)
                for (Index y = 0; y < window_.y.size; ++y)
                    for (Index x = 0; x < window_.x.size; ++x)
                        lane[(1 + (y * groupChannels_ + source) * window_.x.size + x) * lanes] =
                            *weights++;
        }
        return {};
    }

    std::string_view method() const noexcept override {
        return groupChannels_ == 1 ? "depthwise" : "narrow-group";
    }
    Isa isa() const noexcept override { return kernels_.isa; }
    std::size_t packedBytes() const noexcept override { return storage_.size(); }

    std::size_t scratchBytes(const ImageSize&, int) const noexcept override { return 0; }

    void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept override {
        constexpr Index kLeastWork = Index{1} << 15;
        const Window window = windowOfRun(window_, operands);
        const ImageSize size = window.outputSize(operands.size);
        const Index work = size.pixels() * channels_ * groupChannels_ * window.taps();
        if (work == 0)
            return;
        const Index rows = size.batch * size.height;
        const Index slices = ceilDivide(channels_, kSliceChannels);
        // Cut the work as a product before it would, so that each core finds its own input.
        const bool bySlices = channels_ > operands.size.pixels();
        const Index most = pool.threads() == 1 ? 1 : 4 * Index{pool.threads()};
        const Index tasks =
            std::clamp<Index>(work / kLeastWork, 1, bySlices ? slices : std::min(rows, most));
        pool.forEach(tasks, [&](Index task, int) {
            convolveBlock(operands, window,
                          bySlices ? Range{0, rows} : Range{0, rows}.part(task, tasks),
                          bySlices ? Range{0, slices}.part(task, tasks) : Range{0, slices});
        });
    }

private:
    /// So many channels of a column's window fit in the first-level cache.
    static constexpr Index kSliceChannels = 64;

    /// `rows` counts the output rows of all images.
    void convolveBlock(const ConvolutionRun& operands, const Window& window, Range rows,
                       Range slices) const {
        const ImageSize& size = operands.size;
        const ImageSize outputSize = window.outputSize(size);
        const Output output = withStrides(operands.output, channels_);
        DepthwiseColumn column{.inputIsCached = operands.inputIsCached,
                               .size = size,
                               .pixelStride = channels_,
                               .window = window,
                               .groupChannels = groupChannels_,
                               .vectorStride = vectorStride_,
                               .outputRowStride = outputSize.width * output.stride,
                               .residualRowStride = outputSize.width * output.residualStride};
        // Outputs as far apart as the dilation share their inputs, as neighbours do without one.
        const Index spacing = kernel_.width > 1 ? window.x.dilation : 1;
        for (Index row = rows.begin; row < rows.end; row += column.rows.size()) {
            const Index image = row / outputSize.height;
            const Index top = row % outputSize.height;
            column.rows = {top, std::min(top + rows.end - row, outputSize.height)};
            for (Index x = 0; x < outputSize.width;
                 x += (x + 1) % spacing != 0 ? 1 : 1 + (kDepthwisePixels - 1) * spacing) {
                column.left = window.x.origin(x);
                column.pixels =
                    std::min<Index>(kDepthwisePixels, ceilDivide(outputSize.width - x, spacing));
                for (Index slice = slices.begin; slice < slices.end; ++slice) {
                    const Index channel = slice * kSliceChannels;
                    column.image =
                        operands.input + image * size.height * size.width * channels_ + channel;
                    column.channels = std::min(kSliceChannels, channels_ - channel);
                    column.packed = storage_.as<float>() + channel / kernels_.lanes * vectorStride_;
                    column.output = outputFrom(output, row * outputSize.width + x, channel);
                    column.output.stride *= spacing;
                    column.output.residualStride *= spacing;
                    kernel_.convolve(column);
                }
            }
        }
    }

    Window window_;
    Index channels_;
    Index groupChannels_;
    const Kernels& kernels_;
    const DepthwiseKernel& kernel_;
    Index vectorStride_;
    Buffer storage_;
};

} // namespace

const DepthwiseKernel* depthwiseKernelFor(const ConvolutionShape& shape) {
    const Kernels& kernels = activeKernels();
    const Index groupChannels = shape.inputChannels / shape.groups;
    if (shape.groups == 1 || shape.inputChannels != shape.outputChannels || groupChannels == 0 ||
        kernels.lanes % groupChannels != 0 || shape.inputLayout != Layout::ChannelsLast)
        return nullptr;
    const WindowAxis& x = shape.window.x;
    for (const DepthwiseKernel& kernel : kernels.depthwise)
        if (kernel.width == x.size && kernel.stride == x.stride &&
            (x.dilation == 1 || x.stride == 1) && kernel.mixesChannels == (groupChannels > 1))
            return &kernel;
    return groupChannels == 1 ? &kernels.depthwise.front() : nullptr;
}

PackedConvolution packDepthwiseConvolution(const ConvolutionShape& shape,
                                           const DepthwiseKernel& kernel, const float* weights,
                                           const float* bias) {
    auto convolution = std::make_unique<DepthwiseConvolution>(shape, kernel);
    TRY(convolution->pack(weights, bias));
    return convolution;
}

} // namespace arenascope::simd
