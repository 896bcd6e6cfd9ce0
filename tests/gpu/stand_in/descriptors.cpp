#include "tests/gpu/stand_in/descriptors.h"

#include <dlfcn.h>

#include <array>
#include <numeric>

namespace arenascope::stand_in {
namespace {

/// The function that one of ours hides.
template <class Function>
Function* realCudnn(const char* name) {
    static void* const library = dlopen("libcudnn.so.9", RTLD_LAZY | RTLD_NOLOAD);
    return reinterpret_cast<Function*>(dlsym(library, name));
}

template <class Descriptor>
cudnnStatus_t createDescriptor(const char* function, Descriptor* descriptor) {
    return serveOnHost<cudnnStatus_t>(function, [&] {
        countAllocation();
        requireSuccess(realCudnn<cudnnStatus_t(Descriptor*)>(function)(descriptor));
        keep(*descriptor, *descriptor);
    });
}

template <class Descriptor>
cudnnStatus_t destroyDescriptor(const char* function, Descriptor descriptor) {
    return serveBare<cudnnStatus_t>(function, [&] {
        destroy<Descriptor>(descriptor);
        requireSuccess(realCudnn<cudnnStatus_t(Descriptor)>(function)(descriptor));
        failIfOrdered();
    });
}

} // namespace

void requireSuccess(cudnnStatus_t status) {
    if (status != CUDNN_STATUS_SUCCESS)
        require(false, std::string("the real cuDNN answers ") + cudnnGetErrorString(status));
}

DataType realTypeOf(cudnnDataType_t type) {
    require(type == CUDNN_DATA_FLOAT || type == CUDNN_DATA_HALF, "the stand-in lacks this type");
    return type == CUDNN_DATA_HALF ? DataType::Float16 : DataType::Float32;
}

DenseTensor DenseTensor::of(cudnnTensorDescriptor_t descriptor, int rank) {
    cudnnDataType_t type{};
    int axes = 0;
    std::array<int, CUDNN_DIM_MAX> extents{};
    std::array<int, CUDNN_DIM_MAX> strides{};
    requireSuccess(cudnnGetTensorNdDescriptor(live(descriptor), CUDNN_DIM_MAX, &type, &axes,
                                              extents.data(), strides.data()));
    require(axes == rank, "a tensor has the wrong rank");
    DenseTensor tensor{realTypeOf(type), {extents.begin(), extents.begin() + rank}};
    for (int axis = 0; axis < rank; ++axis)
        require(std::cmp_equal(strides[axis], tensor.elements(axis + 1)),
                "the stand-in lacks tensors that are not dense");
    return tensor;
}

std::size_t DenseTensor::elements(std::size_t first) const {
    return std::accumulate(extents.begin() + static_cast<std::ptrdiff_t>(first), extents.end(),
                           std::size_t{1}, std::multiplies());
}

extern "C" {

cudnnStatus_t cudnnCreate(cudnnHandle_t* handle) {
    return serve<cudnnStatus_t>(__func__, [&] {
        forbidInCapture("allocating");
        make(handle, CudnnHandle());
    });
}

cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) {
    return serveAnyway<cudnnStatus_t>(__func__, [&] {
        forbidInCapture("freeing");
        destroy<CudnnHandle>(handle);
    });
}

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId) {
    return serve<cudnnStatus_t>(__func__,
                                [&] { find<CudnnHandle>(handle).binding.stream = streamId; });
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define COUNT_DESCRIPTORS(Kind, name)                                                              \
    cudnnStatus_t cudnnCreate##Kind##Descriptor(cudnn##Kind##Descriptor_t* name) {                 \
        return createDescriptor(__func__, name);                                                   \
    }                                                                                              \
    cudnnStatus_t cudnnDestroy##Kind##Descriptor(cudnn##Kind##Descriptor_t name) {                 \
        return destroyDescriptor(__func__, name);                                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

COUNT_DESCRIPTORS(Tensor, tensorDesc)
COUNT_DESCRIPTORS(Filter, filterDesc)
COUNT_DESCRIPTORS(Convolution, convDesc)
COUNT_DESCRIPTORS(Activation, activationDesc)
COUNT_DESCRIPTORS(Dropout, dropoutDesc)
COUNT_DESCRIPTORS(RNN, rnnDesc)
COUNT_DESCRIPTORS(RNNData, rnnDataDesc)

} // extern "C"
} // namespace arenascope::stand_in
