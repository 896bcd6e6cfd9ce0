#pragma once

#include "engine/backends/cuda/module/owned.h"

namespace arenascope::cuda {

using TensorDescriptor = Owned<cudnnTensorDescriptor_t, cudnnDestroyTensorDescriptor>;

/// cuDNN reads its factors from the host, as floats for half tensors too.
inline constexpr float kOne = 1;
inline constexpr float kZero = 0;

inline cudnnDataType_t cudnnTypeOf(DataType type) {
    return type == DataType::Float16 ? CUDNN_DATA_HALF : CUDNN_DATA_FLOAT;
}

inline RunStatus describeImages(cudnnTensorDescriptor_t tensor, DataType type,
                                const std::array<int, 4>& extents) noexcept {
    return CHECKED(cudnnSetTensor4dDescriptor, tensor, CUDNN_TENSOR_NCHW, cudnnTypeOf(type),
                   extents[0], extents[1], extents[2], extents[3]);
}

} // namespace arenascope::cuda
