#include "engine/backends/cuda/module/libraries.h"

#include "engine/backends/cuda/module/convolution.h"
#include "engine/backends/cuda/module/cudnn_parts.h"
#include "engine/backends/cuda/module/descriptors.h"
#include "engine/backends/cuda/module/products.h"
#include "engine/backends/cuda/module/recurrence.h"
#include "engine/backends/cuda/module/streams.h"

namespace arenascope::cuda {
namespace {

class NvidiaLibraries final : public Libraries {
public:
    explicit NvidiaLibraries(Stream& stream) : stream_(stream) {}

    RunStatus open() {
        TRY(loadCudnnParts());
        TRY(CREATE(cudnn_, cudnnCreate));
        TRY(CHECKED(cudnnSetStream, cudnn_, handleOf(stream_)));
        TRY(CREATE(softmaxTensor_, cudnnCreateTensorDescriptor));
        return multiplier_.open(stream_);
    }

    Outcome<std::size_t> workspaceBytesOf(const ConvolutionShape& shape) override {
        return Convolver::workspaceBytesOf(cudnn_, shape);
    }

    RunStatus convolve(const ConvolutionShape& shape,
                       const ConvolutionOperands& operands) noexcept override {
        try {
            return convolver_.convolve(cudnn_, shape, operands);
        } catch (const std::bad_alloc&) {
            return callFailure(ErrorKind::OverLimit, "planning a convolution", "out of memory");
        }
    }

    RunStatus multiply(const Product& product) noexcept override {
        return multiplier_.multiply(product);
    }

    RunStatus softmax(const SoftmaxCall& call) noexcept override {
        if (call.outer == 0 || call.extent == 0 || call.inner == 0)
            return {};
        TRY(describeImages(softmaxTensor_, call.type, {call.outer, call.extent, call.inner, 1}));
        // With nothing inside the axis the two modes agree, and the first is for dense lines.
        return CHECKED(cudnnSoftmaxForward, cudnn_,
                       call.logarithmic ? CUDNN_SOFTMAX_LOG : CUDNN_SOFTMAX_ACCURATE,
                       call.inner == 1 ? CUDNN_SOFTMAX_MODE_INSTANCE : CUDNN_SOFTMAX_MODE_CHANNEL,
                       &kOne, softmaxTensor_, call.input, &kZero, softmaxTensor_, call.output);
    }

    Made<Cell> load(const CellShape& shape, const CellWeights& weights) override {
        return loadCell(cudnn_, stream_, shape, weights);
    }

    Made<SequencePlan> plan(const Cell& cell, int steps, int batch) override {
        return planSequence(cudnn_, cell, steps, batch);
    }

    RunStatus recur(const SequencePlan& plan, const SequenceOperands& operands) noexcept override {
        return runSequence(cudnn_, plan, operands);
    }

private:
    Stream& stream_;
    Owned<cudnnHandle_t, cudnnDestroy> cudnn_;
    TensorDescriptor softmaxTensor_; ///< Set anew for each call, which allocates nothing.
    Convolver convolver_;
    Multiplier multiplier_;
};

} // namespace

Made<Libraries> createLibraries(Stream& stream) {
    auto libraries = std::make_unique<NvidiaLibraries>(stream);
    TRY(libraries->open());
    return libraries;
}

} // namespace arenascope::cuda
