#include "tests/gpu/stand_in/descriptors.h"

#include <dlfcn.h>

#include <array>
#include <numeric>

namespace arenascope::stand_in {

void* realCudnnFunction(const char* name) {
    static void* const library = dlopen("libcudnn.so.9", RTLD_LAZY | RTLD_NOLOAD);
    return dlsym(library, name);
}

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

} // extern "C"
} // namespace arenascope::stand_in
