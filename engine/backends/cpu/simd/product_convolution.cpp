#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/padded_images.h"
#include "engine/core/buffer.h"
#include "engine/core/tensor.h"

namespace arenascope::simd {
namespace {

class ProductConvolution final : public Convolution {
public:
    explicit ProductConvolution(const ConvolutionShape& shape)
        : shape_(shape), groupChannels_(shape.inputChannels / shape.groups),
          panels_{&activeKernels(), shape.window.taps() * groupChannels_,
                  shape.outputChannels / shape.groups} {}

    Status pack(const float* weights, const float* bias) {
        if (gathers())
            TRY(checkedBytes(DataType::Float32,
                             paddedShape(shape_.window, shape_.usualSize, shape_.inputChannels)));
        storage_ = TRY(Buffer::allocate(shape_.groups * panels_.floats() * sizeof(float)));
        // ONNX has the taps inside the channels, and our depth has the channels inside the taps.
        const Index taps = shape_.window.taps();
        std::vector<Index> positions(panels_.depth);
        for (Index k = 0; k < panels_.depth; ++k)
            positions[k] = k % groupChannels_ * taps + k / groupChannels_;
        for (Index group = 0; group < shape_.groups; ++group) {
            const Index first = group * panels_.columns;
            panelsOf(group).fill(
                bias != nullptr ? bias + first : nullptr, [&](Index k, Index column) {
                    return weights[(first + column) * panels_.depth + positions[k]];
                });
        }
        return {};
    }

    std::string_view method() const noexcept override {
        return isPointwise(shape_.window) ? "pointwise" : gathers() ? "gathered" : "direct";
    }
    Isa isa() const noexcept override { return panels_.kernels->isa; }
    std::size_t packedBytes() const noexcept override { return storage_.size(); }

    std::size_t scratchBytes(const ImageSize& largest, int) const noexcept override {
        const bool canBePadded = shape_.window.taps() > 1 || !isPointwise(shape_.window);
        return gathers() && canBePadded
                   ? paddedShape(shape_.window, largest, shape_.inputChannels).elements() *
                         sizeof(float)
                   : 0;
    }

    void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept override {
        WindowedImages allGroups = imagesOf(operands);
        if (gathers())
            allGroups = withoutPadding(allGroups, shape_.inputChannels,
                                       reinterpret_cast<float*>(operands.scratch), pool);
        const Output output = withStrides(operands.output, shape_.outputChannels);
        const BlockGrid blocks(allGroups.outputSize.pixels(), panels_, pool.threads(),
                               shape_.groups);
        // Groups run innermost, because they share cache lines.
        pool.forEach(blocks.size() * shape_.groups, [&](Index task, int) {
            const Index group = task % shape_.groups;
            WindowedImages images = allGroups;
            if (images.size.pixels() > 0)
                images.data += group * groupChannels_ * images.channelStride;
            const auto multiply = [&](RowSource&& source) {
                multiplyBlock(source, panelsOf(group), blocks[task / shape_.groups],
                              outputFrom(output, 0, group * panels_.columns));
            };
            if (isPointwise(images.window))
                multiply(MatrixRows(images.data, images.pixelStride, operands.inputIsCached));
            else if (gathers() && hasLongRuns())
                multiply(DirectRows(asRuns(images)));
            else if (gathers())
                multiply(GatheredRows(images));
            else
                multiply(DirectRows(images));
        });
    }

private:
    bool isChannelsLast() const { return shape_.inputLayout == Layout::ChannelsLast; }
    bool isPointwise(const Window& window) const {
        return isChannelsLast() && window.readsEachPixelOnce();
    }
    bool gathers() const {
        return !isChannelsLast() || groupChannels_ < DirectRows::kLeastChannels;
    }

    /// Whether the taps in a row of the window make one run of floats that is worth a segment.
    bool hasLongRuns() const {
        return isChannelsLast() && shape_.groups == 1 && shape_.window.x.dilation == 1 &&
               shape_.window.x.size * groupChannels_ >= DirectRows::kLeastChannels;
    }

    Panels panelsOf(Index group) const {
        Panels panels = panels_;
        panels.data = storage_.as<float>() + group * panels.floats();
        return panels;
    }

    WindowedImages imagesOf(const ConvolutionRun& operands) const {
        const Window window = windowOfRun(shape_.window, operands);
        const Index plane = operands.size.height * operands.size.width;
        return {.data = operands.input,
                .window = window,
                .size = operands.size,
                .outputSize = window.outputSize(operands.size),
                .channels = groupChannels_,
                .imageStride = plane * shape_.inputChannels,
                .pixelStride = isChannelsLast() ? shape_.inputChannels : 1,
                .channelStride = isChannelsLast() ? 1 : plane};
    }

    ConvolutionShape shape_;
    Index groupChannels_;
    Panels panels_; ///< The sizes of each group's, without their data.
    Buffer storage_;
};

} // namespace

PackedConvolution packProductConvolution(const ConvolutionShape& shape, const float* weights,
                                         const float* bias) {
    auto convolution = std::make_unique<ProductConvolution>(shape);
    TRY(convolution->pack(weights, bias));
    return convolution;
}

} // namespace arenascope::simd
