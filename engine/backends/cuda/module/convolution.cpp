#include "engine/backends/cuda/module/convolution.h"

#include "engine/backends/cuda/module/descriptors.h"

#include <mutex>

namespace arenascope::cuda {
namespace {

using Algorithm = cudnnConvolutionFwdAlgo_t;
using ActivationDescriptor = Owned<cudnnActivationDescriptor_t, cudnnDestroyActivationDescriptor>;

/// A workspace that is too short for the fused call, for one, counts as a bad parameter.
bool isRefusal(cudnnStatus_t status) {
    return CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_NOT_SUPPORTED ||
           CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_BAD_PARAM;
}

/// A transform spreads an infinity or a huge value to outputs whose windows do not hold it, and FFT
/// even mixes the stale spare rows of a rounded batch into real ones.
bool sumsDirectly(Algorithm algorithm) {
    return algorithm != CUDNN_CONVOLUTION_FWD_ALGO_FFT &&
           algorithm != CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING &&
           algorithm != CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD &&
           algorithm != CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED;
}

class CudnnConvolution final : public ConvolutionPlan {
public:
    std::size_t workspaceBytes() const noexcept override { return workspaceBytes_; }

    const char* algorithm() const noexcept override {
        switch (algorithm_) {
        case CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: return "implicit GEMM";
        case CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: return "precomputed implicit GEMM";
        case CUDNN_CONVOLUTION_FWD_ALGO_GEMM: return "GEMM";
        default: return "direct";
        }
    }

    RunStatus describe(const ConvolutionShape& shape) {
        groups_ = shape.groups;
        TRY(describeTensors(shape));
        TRY(CREATE(convolution_, cudnnCreateConvolutionDescriptor));
        TRY(CHECKED(cudnnSetConvolution2dDescriptor, convolution_, shape.padding[0],
                    shape.padding[1], shape.strides[0], shape.strides[1], shape.dilations[0],
                    shape.dilations[1], CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
        TRY(CHECKED(cudnnSetConvolutionGroupCount, convolution_, shape.groups));
        TRY(CHECKED(cudnnSetConvolutionMathType, convolution_,
                    cudnnMathOf(shape.type, shape.rounding)));
        TRY(describeActivation(relu_, CUDNN_ACTIVATION_RELU));
        TRY(describeActivation(identity_, CUDNN_ACTIVATION_IDENTITY));

        std::array<int, 4> output{};
        TRY(CHECKED(cudnnGetConvolutionNdForwardOutputDim, convolution_, input_, weights_, 4,
                    output.data()));
        if (output != shape.output)
            return callFailure(ErrorKind::Unsupported, "cudnnGetConvolutionNdForwardOutputDim",
                               "cuDNN gives the output another shape");
        return {};
    }

    RunStatus chooseAlgorithm(cudnnHandle_t cudnn, const ConvolutionShape& shape) {
        // An algorithm is listed once for each math type.
        std::array<cudnnConvolutionFwdAlgoPerf_t, 2 * CUDNN_CONVOLUTION_FWD_ALGO_COUNT> ranking{};
        int count = 0;
        const RunStatus ranked =
            CHECKED(cudnnGetConvolutionForwardAlgorithm_v7, cudnn, input_, weights_, convolution_,
                    output_, static_cast<int>(ranking.size()), &count, ranking.data());
        if (!ranked && !declined(ranked.error()))
            return ranked;

        const bool plain = cudnnMathOf(shape.type, shape.rounding) == CUDNN_FMA_MATH;
        for (const auto& entry : std::span(ranking).first(ranked ? count : 0)) {
            // An entry's math type only tells how it earned its rank. Ours stays as it is.
            const bool usesTensorCores = entry.mathType == CUDNN_TENSOR_OP_MATH ||
                                         entry.mathType == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION;
            if (entry.status == CUDNN_STATUS_SUCCESS && !(plain && usesTensorCores) &&
                sumsDirectly(entry.algo) && TRY(adopt(cudnn, entry.algo, shape.mostWorkspaceBytes)))
                return {};
        }
        for (const Algorithm general : {CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
                                        CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM})
            if (TRY(adopt(cudnn, general, shape.mostWorkspaceBytes)))
                return {};
        return callFailure(ErrorKind::Unsupported, "cudnnGetConvolutionForwardWorkspaceSize",
                           "no algorithm takes this convolution within its workspace");
    }

    RunStatus run(cudnnHandle_t cudnn, const ConvolutionOperands& operands) const noexcept {
        const std::scoped_lock lock(mutex_);
        return CHECKED(cudnnConvolutionForward, cudnn, &kOne, input_, operands.input, weights_,
                       operands.weights, convolution_, algorithm_, operands.workspace,
                       workspaceBytes_, &kZero, output_, operands.output);
    }

    Outcome<bool> runFused(cudnnHandle_t cudnn, const ConvolutionOperands& operands,
                           const ConvolutionTail& tail) const noexcept {
        // The residual may be the output, but not the input.
        if (groups_ > 1 || tail.bias == nullptr || tail.residual == operands.input ||
            (!tail.rectifies && algorithm_ != CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM))
            return false;
        const bool adds = tail.residual != nullptr;
        const std::scoped_lock lock(mutex_);
        bool& refused = refusedTails_[tail.rectifies][adds];
        if (refused)
            return false;
        const cudnnStatus_t status = cudnnConvolutionBiasActivationForward(
            cudnn, &kOne, input_, operands.input, weights_, operands.weights, convolution_,
            algorithm_, operands.workspace, workspaceBytes_, adds ? &kOne : &kZero, output_,
            adds ? tail.residual : operands.output, bias_, tail.bias,
            tail.rectifies ? relu_ : identity_, output_, operands.output);
        refused = isRefusal(status);
        if (!refused)
            TRY(checked("cudnnConvolutionBiasActivationForward", status));
        return !refused;
    }

private:
    RunStatus describeTensors(const ConvolutionShape& shape) {
        for (TensorDescriptor* tensor : {&input_, &output_, &bias_})
            TRY(CREATE(*tensor, cudnnCreateTensorDescriptor));
        TRY(describeImages(input_, shape.type, shape.input));
        TRY(describeImages(output_, shape.type, shape.output));
        TRY(describeImages(bias_, shape.type, {1, shape.output[1], 1, 1}));
        TRY(CREATE(weights_, cudnnCreateFilterDescriptor));
        return CHECKED(cudnnSetFilter4dDescriptor, weights_, cudnnTypeOf(shape.type),
                       CUDNN_TENSOR_NCHW, shape.weights[0], shape.weights[1], shape.weights[2],
                       shape.weights[3]);
    }

    static RunStatus describeActivation(ActivationDescriptor& activation,
                                        cudnnActivationMode_t mode) {
        TRY(CREATE(activation, cudnnCreateActivationDescriptor));
        // The fused call has not always taken the option that passes a NaN on.
        return CHECKED(cudnnSetActivationDescriptor, activation, mode, CUDNN_NOT_PROPAGATE_NAN,
                       0.0);
    }

    /// The ranking's own figure for the workspace may be for another math type.
    Outcome<bool> adopt(cudnnHandle_t cudnn, Algorithm candidate, std::size_t mostBytes) {
        std::size_t bytes = 0;
        const cudnnStatus_t status = cudnnGetConvolutionForwardWorkspaceSize(
            cudnn, input_, weights_, convolution_, output_, candidate, &bytes);
        if (isRefusal(status))
            return false;
        TRY(checked("cudnnGetConvolutionForwardWorkspaceSize", status));
        if (bytes > mostBytes)
            return false;
        algorithm_ = candidate;
        workspaceBytes_ = bytes;
        return true;
    }

    TensorDescriptor input_;
    TensorDescriptor output_;
    TensorDescriptor bias_;
    Owned<cudnnFilterDescriptor_t, cudnnDestroyFilterDescriptor> weights_;
    Owned<cudnnConvolutionDescriptor_t, cudnnDestroyConvolutionDescriptor> convolution_;
    ActivationDescriptor relu_;
    ActivationDescriptor identity_;
    int groups_ = 1;
    Algorithm algorithm_ = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    std::size_t workspaceBytes_ = 0;

    /// cuDNN does not promise that a call leaves its descriptors alone. This is held only while
    /// work is queued, so the streams still overlap.
    mutable std::mutex mutex_;
    mutable std::array<std::array<bool, 2>, 2> refusedTails_{};
};

} // namespace

Made<ConvolutionPlan> planConvolution(cudnnHandle_t cudnn, const ConvolutionShape& shape) {
    auto plan = std::make_unique<CudnnConvolution>();
    TRY(plan->describe(shape));
    TRY(plan->chooseAlgorithm(cudnn, shape));
    return plan;
}

RunStatus runConvolution(cudnnHandle_t cudnn, const ConvolutionPlan& plan,
                         const ConvolutionOperands& operands) noexcept {
    return static_cast<const CudnnConvolution&>(plan).run(cudnn, operands);
}

Outcome<bool> runFusedConvolution(cudnnHandle_t cudnn, const ConvolutionPlan& plan,
                                  const ConvolutionOperands& operands,
                                  const ConvolutionTail& tail) noexcept {
    return static_cast<const CudnnConvolution&>(plan).runFused(cudnn, operands, tail);
}

} // namespace arenascope::cuda
