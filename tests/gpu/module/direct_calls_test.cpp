#include "engine/backends/cuda/module/descriptors.h"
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

TEST_F(RealDescriptors, CudnnItselfRefusesABadTensor) {
    using testing::HasSubstr;
    TensorDescriptor tensor;
    must(CREATE(tensor, cudnnCreateTensorDescriptor));
    EXPECT_THAT(errorOf(describeImages(tensor, DataType::Float32, {0, 1, 3, 3})),
                HasSubstr("cudnnSetTensor4dDescriptor failed: CUDNN_STATUS_BAD_PARAM"));
    EXPECT_THAT(errorOf(describeImages(tensor, DataType::Float32, {4, 1, 1 << 15, 1 << 15})),
                HasSubstr("cudnnSetTensor4dDescriptor failed: CUDNN_STATUS_NOT_SUPPORTED"));
}

} // namespace
} // namespace arenascope::cuda
