#include "engine/backends/cpu/simd/convolution_methods.h"
#include "engine/backends/cpu/simd/word_product.h"

namespace arenascope::simd {
namespace {

class Bf16Convolution final : public Convolution {
public:
    explicit Bf16Convolution(const ConvolutionShape& shape) : product_(shape, kernels_.dot) {}

    Status pack(const Filters<float>& filters, const float* bias) {
        TRY(product_.pack<BFloat16>(filters));
        for (Index channel = 0; channel < shape().outputChannels && bias != nullptr; ++channel)
            product_.setBias(channel, bias[channel]);
        return {};
    }

    std::string_view method() const noexcept override { return product_.method(); }
    Isa isa() const noexcept override { return product_.isa(); }
    std::size_t packedBytes() const noexcept override { return product_.packedBytes(); }
    std::size_t scratchBytes(const ImageSize&, int threads) const noexcept override {
        return product_.bands().scratchBytes(threads);
    }

    void run(const ConvolutionRun& operands, ThreadPool& pool) const noexcept override {
        const Window window = windowOfRun(shape().window, operands);
        const BandedInput input{
            .images = {.data = operands.input,
                       .type = operands.inputIsBf16 ? DataType::BFloat16 : DataType::Float32,
                       .size = operands.size,
                       .preparation = operands.preparation},
            .outputSize = window.outputSize(operands.size),
            .padTop = window.y.padBefore,
            .padLeft = window.x.padBefore,
            .scratch = operands.scratch};
        const Output output = withStrides(operands.output, shape().outputChannels);
        product_.forEachBlock(input, pool, [&](const WordProduct::PendingBlock& block) {
            const Output corner = outputFrom(output, block.pixels.begin, block.channels.begin);
            if (!output.isBf16 && !output.residualIsBf16) {
                block.multiplyInto(corner);
                return;
            }
            block.multiplyInto(block.sums);
            kernels_.finish(block.sums.data, block.sums.stride, block.pixels.size(),
                            block.channels.size(), corner);
        });
    }

private:
    const ConvolutionShape& shape() const { return product_.bands().shape(); }

    const Bf16Kernels& kernels_ = *activeBf16Kernels();
    WordProduct product_;
};

} // namespace

PackedConvolution Convolution::packBf16(const ConvolutionShape& shape, const float* weights,
                                        bool transposed, const float* bias) {
    auto convolution = std::make_unique<Bf16Convolution>(shape);
    TRY(convolution->pack({weights, transposed}, bias));
    return convolution;
}

} // namespace arenascope::simd
