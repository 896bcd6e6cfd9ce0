#include "engine/backends/cuda/module/products.h"

#include "engine/backends/cuda/module/descriptors.h"
#include "engine/backends/cuda/module/streams.h"

namespace arenascope::cuda {

RunStatus Multiplier::open(Stream& stream) noexcept {
    stream_ = &stream;
    int card = 0;
    int major = 0;
    TRY(CHECKED(cudaGetDevice, &card));
    TRY(CHECKED(cudaDeviceGetAttribute, &major, cudaDevAttrComputeCapabilityMajor, card));
    workspaceBytes_ = productWorkspaceBytesFor(major);

    TRY(CREATE(cublas_, cublasCreate));
    TRY(CHECKED(cublasSetStream, cublas_, handleOf(stream)));
    // Or the partial sums of a split product of halves would be added as halves.
    return CHECKED(cublasSetMathMode, cublas_, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
}

RunStatus Multiplier::multiply(const Product& product) noexcept {
    const std::int64_t outputStride = std::int64_t{product.rows} * product.columns;
    if (outputStride == 0 || product.count == 0)
        return {};
    if (product.depth == 0)
        return stream_->zero(product.output, outputStride * product.count * byteSize(product.type));

    // Read as columns, our matrices are their transposes, and outputᵀ = rightᵀ·leftᵀ.
    const Product::Factor& first = product.right;
    const Product::Factor& second = product.left;
    const cublasOperation_t firstOperation = first.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    const cublasOperation_t secondOperation = second.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    const int firstLead = first.transposed ? product.depth : product.columns;
    const int secondLead = second.transposed ? product.rows : product.depth;
    const cudaDataType type = product.type == DataType::Float16 ? CUDA_R_16F : CUDA_R_32F;
    const cublasComputeType_t compute = type == CUDA_R_32F && product.rounding == Rounding::Tf32
                                            ? CUBLAS_COMPUTE_32F_FAST_TF32
                                            : CUBLAS_COMPUTE_32F;

    TRY(CHECKED(cublasSetWorkspace, cublas_, product.workspace, workspaceBytes_));
    if (product.count == 1)
        return CHECKED(cublasGemmEx, cublas_, firstOperation, secondOperation, product.columns,
                       product.rows, product.depth, &product.scale, first.data, type, firstLead,
                       second.data, type, secondLead, &kZero, product.output, type, product.columns,
                       compute, CUBLAS_GEMM_DEFAULT);
    return CHECKED(cublasGemmStridedBatchedEx, cublas_, firstOperation, secondOperation,
                   product.columns, product.rows, product.depth, &product.scale, first.data, type,
                   firstLead, first.stride, second.data, type, secondLead, second.stride, &kZero,
                   product.output, type, product.columns, outputStride, product.count, compute,
                   CUBLAS_GEMM_DEFAULT);
}

} // namespace arenascope::cuda
