#include "engine/backends/cuda/module/descriptors.h"
#include "engine/backends/cuda/module/streams.h"
#include "tests/gpu/module/bench.h"

// Mistakes that the module's interface gives no way to make, and what the real cuDNN answers.

namespace arenascope::cuda {
namespace {

using DirectCalls = Bench;
using RealDescriptors = Bench;

TEST_F(DirectCalls, AHandleMustBeAliveAndAStreamOurOwn) {
    cudaEvent_t event = nullptr;
    must(CHECKED(cudaEventCreateWithFlags, &event, cudaEventDefault));
    EXPECT_FALSE(CHECKED(cudaEventRecord, event, nullptr));
    expectViolation("the legacy default stream");
    must(CHECKED(cudaEventDestroy, event));
    EXPECT_FALSE(CHECKED(cudaEventDestroy, event));
    expectViolation("no live object");
    EXPECT_FALSE(CHECKED(cudaFree, pinned({1})));
    expectViolation("the other side");
}

TEST_F(DirectCalls, CudnnRoundsByDefaultAndWantsItsWholeWorkspace) {
    Owned<cudnnHandle_t, cudnnDestroy> cudnn;
    TensorDescriptor one;
    Owned<cudnnFilterDescriptor_t, cudnnDestroyFilterDescriptor> filter;
    Owned<cudnnConvolutionDescriptor_t, cudnnDestroyConvolutionDescriptor> convolution;
    must(CREATE(cudnn, cudnnCreate));
    must(CREATE(one, cudnnCreateTensorDescriptor));
    must(CREATE(filter, cudnnCreateFilterDescriptor));
    must(CREATE(convolution, cudnnCreateConvolutionDescriptor));
    must(CHECKED(cudnnSetStream, cudnn, handleOf(*stream)));
    must(describeImages(one, DataType::Float32, {1, 1, 1, 1}));
    must(CHECKED(cudnnSetFilter4dDescriptor, filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 1, 1, 1,
                 1));
    must(CHECKED(cudnnSetConvolution2dDescriptor, convolution, 0, 0, 1, 1, 1, 1,
                 CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));

    constexpr auto kAlgorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
    std::size_t needed = 0;
    must(CHECKED(cudnnGetConvolutionForwardWorkspaceSize, cudnn, one, filter, convolution, one,
                 kAlgorithm, &needed));
    void* output = room(4);
    const auto convolve = [&](const void* factor, std::size_t bytes) {
        return CHECKED(cudnnConvolutionForward, cudnn, factor, one, onCard({1.0001F}), filter,
                       onCard({3}), convolution, kAlgorithm, room(bytes), bytes, &kZero, one,
                       output);
    };
    EXPECT_FALSE(convolve(&kOne, needed - 1));
    expectViolation("the workspace is too small");
    EXPECT_FALSE(convolve(onCard({1}), needed));
    expectViolation("a factor is not on the host");
    must(convolve(&kOne, needed));
    EXPECT_EQ(fetch(output, 1), Floats{3});
}

TEST_F(DirectCalls, CublasTakesColumnsAndForgetsItsWorkspaceWithItsStream) {
    Owned<cublasHandle_t, cublasDestroy> cublas;
    must(CREATE(cublas, cublasCreate));
    must(CHECKED(cublasSetWorkspace, cublas, room(1 << 20), 1 << 20));
    must(CHECKED(cublasSetStream, cublas, handleOf(*stream)));
    const void* a = onCard({1, 2, 0, 3, 4});
    const void* b = onCard({1, 10});
    void* c = onCard({100, 200});
    const auto multiply = [&](int lead) {
        return CHECKED(cublasGemmEx, cublas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 1, 2, &kOne, a,
                       CUDA_R_32F, lead, b, CUDA_R_32F, 2, &kOne, c, CUDA_R_32F, 2,
                       CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
    };
    EXPECT_FALSE(multiply(1));
    expectViolation("the leading dimension is too small");
    must(multiply(3));
    EXPECT_EQ(fetch(c, 2), (Floats{131, 242}));

    must(stream->beginCapture());
    EXPECT_FALSE(multiply(3));
    EXPECT_FALSE(stream->endCapture());
    expectViolation("cuBLAS's own workspace");
}

TEST_F(RealDescriptors, ImagesAreDenseAndChannelsFirst) {
    TensorDescriptor tensor;
    must(CREATE(tensor, cudnnCreateTensorDescriptor));
    must(describeImages(tensor, DataType::Float16, {2, 3, 4, 5}));
    cudnnDataType_t type{};
    int rank = 0;
    std::array<int, 4> extents{};
    std::array<int, 4> strides{};
    must(CHECKED(cudnnGetTensorNdDescriptor, tensor, 4, &type, &rank, extents.data(),
                 strides.data()));
    EXPECT_EQ(type, CUDNN_DATA_HALF);
    EXPECT_EQ(extents, (std::array{2, 3, 4, 5}));
    EXPECT_EQ(strides, (std::array{60, 20, 5, 1}));
}

TEST_F(RealDescriptors, CudnnItselfRefusesABadConvolution) {
    const auto refusalOf = [&](auto ConvolutionShape::* field, const auto& value) {
        ConvolutionShape shape = kSmallConvolution;
        shape.*field = value;
        return errorOf(libraries->plan(shape));
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusalOf(&ConvolutionShape::input, std::array{0, 1, 3, 3}),
                HasSubstr("cudnnSetTensor4dDescriptor failed: CUDNN_STATUS_BAD_PARAM"));
    EXPECT_THAT(refusalOf(&ConvolutionShape::input, std::array{4, 1, 1 << 15, 1 << 15}),
                HasSubstr("cudnnSetTensor4dDescriptor failed: CUDNN_STATUS_NOT_SUPPORTED"));
    EXPECT_THAT(refusalOf(&ConvolutionShape::padding, std::array{-1, 0}),
                HasSubstr("cudnnSetConvolution2dDescriptor failed"));
    EXPECT_THAT(refusalOf(&ConvolutionShape::groups, 2),
                HasSubstr("cudnnGetConvolutionNdForwardOutputDim failed: CUDNN_STATUS_BAD_PARAM"));
    EXPECT_THAT(refusalOf(&ConvolutionShape::output, std::array{1, 1, 3, 3}),
                HasSubstr("cuDNN gives the output another shape"));
}

} // namespace
} // namespace arenascope::cuda
