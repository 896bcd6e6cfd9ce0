#include "engine/backends/cuda/module/products.h"

#include "engine/backends/cuda/module/descriptors.h"
#include "engine/backends/cuda/module/streams.h"

namespace arenascope::cuda {
namespace {

/// Some kernels give each matrix of a stack a place along a grid's short axis.
constexpr int kMostMatrices = 1 << 15;
/// cuBLAS would split even so short a sum, which can be ten times slower.
constexpr int kLongestUnsplitDepth = 256;

cudaDataType cublasTypeOf(DataType type) {
    return type == DataType::Float16 ? CUDA_R_16F : CUDA_R_32F;
}

/// cuBLASLt's descriptors of a product, which lie on the stack. Read as columns, our matrices are
/// their transposes, so it computes outputᵀ = rightᵀ·leftᵀ.
struct ProductDescriptors {
    cublasLtMatmulDescOpaque_t operation{};
    cublasLtMatrixLayoutOpaque_t right{};
    cublasLtMatrixLayoutOpaque_t left{};
    cublasLtMatrixLayoutOpaque_t output{};
    cublasLtMatmulPreferenceOpaque_t preference{};

    RunStatus describe(const Product& product, std::uint64_t workspaceBytes) noexcept {
        TRY(describeOperation(product));
        TRY(describeMatrices(right, product, product.right, product.depth, product.columns));
        TRY(describeMatrices(left, product, product.left, product.rows, product.depth));
        TRY(describeMatrices(output, product,
                             {.stride = std::int64_t{product.rows} * product.columns}, product.rows,
                             product.columns));

        const auto prefer = [&](cublasLtMatmulPreferenceAttributes_t name, auto value) {
            return CHECKED(cublasLtMatmulPreferenceSetAttribute, &preference, name, &value,
                           sizeof(value));
        };
        TRY(CHECKED(cublasLtMatmulPreferenceInit, &preference));
        TRY(prefer(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, workspaceBytes));
        // Any other scheme would add the partial sums of a split product of halves as halves.
        const std::uint32_t scheme = product.depth > kLongestUnsplitDepth
                                         ? CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE
                                         : CUBLASLT_REDUCTION_SCHEME_NONE;
        return prefer(CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, scheme);
    }

private:
    RunStatus describeOperation(const Product& product) noexcept {
        const auto set = [&](cublasLtMatmulDescAttributes_t name, auto value) {
            return CHECKED(cublasLtMatmulDescSetAttribute, &operation, name,
                           static_cast<const void*>(&value), sizeof(value));
        };
        const bool rounds = product.type == DataType::Float32 && product.rounding == Rounding::Tf32;
        TRY(CHECKED(cublasLtMatmulDescInit, &operation,
                    rounds ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F, CUDA_R_32F));
        TRY(set(CUBLASLT_MATMUL_DESC_TRANSA, product.right.transposed ? CUBLAS_OP_T : CUBLAS_OP_N));
        TRY(set(CUBLASLT_MATMUL_DESC_TRANSB, product.left.transposed ? CUBLAS_OP_T : CUBLAS_OP_N));
        if (product.tail.bias == nullptr)
            return {};
        TRY(set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, product.tail.bias));
        return set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS);
    }

    static RunStatus describeMatrices(cublasLtMatrixLayoutOpaque_t& layout, const Product& product,
                                      const Product::Factor& factor, int rows,
                                      int columns) noexcept {
        if (factor.transposed)
            std::swap(rows, columns);
        TRY(CHECKED(cublasLtMatrixLayoutInit, &layout, cublasTypeOf(product.type), columns, rows,
                    columns));
        if (product.count == 1)
            return {};
        const auto set = [&](cublasLtMatrixLayoutAttribute_t name, auto value) {
            return CHECKED(cublasLtMatrixLayoutSetAttribute, &layout, name, &value, sizeof(value));
        };
        TRY(set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, product.count));
        return set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, factor.stride);
    }
};

} // namespace

RunStatus Multiplier::open(Stream& stream) noexcept {
    stream_ = &stream;
    int card = 0;
    int major = 0;
    TRY(CHECKED(cudaGetDevice, &card));
    TRY(CHECKED(cudaDeviceGetAttribute, &major, cudaDevAttrComputeCapabilityMajor, card));
    workspaceBytes_ = workspaceBytesFor(major);
    return CREATE(cublas_, cublasLtCreate);
}

RunStatus Multiplier::multiply(const Product& product) noexcept {
    const std::int64_t outputStride = std::int64_t{product.rows} * product.columns;
    const std::size_t size = byteSize(product.type);
    if (outputStride == 0 || product.depth == 0)
        return stream_->zero(product.output, outputStride * product.count * size);

    for (int first = 0; first < product.count; first += kMostMatrices) {
        Product part = product;
        part.count = std::min(product.count - first, kMostMatrices);
        for (Product::Factor* factor : {&part.left, &part.right})
            factor->data =
                static_cast<const std::byte*>(factor->data) + first * factor->stride * size;
        part.output = static_cast<std::byte*>(part.output) + first * outputStride * size;
        TRY(multiplyStack(part));
    }
    return {};
}

RunStatus Multiplier::multiplyStack(const Product& product) noexcept {
    ProductDescriptors own;
    TRY(own.describe(product, workspaceBytes_));
    // cuBLASLt keeps its answers, so asking again costs little.
    cublasLtMatmulHeuristicResult_t best{};
    int found = 0;
    TRY(CHECKED(cublasLtMatmulAlgoGetHeuristic, cublas_, &own.operation, &own.right, &own.left,
                &own.output, &own.output, &own.preference, 1, &best, &found));
    if (found == 0)
        return callFailure(ErrorKind::Unsupported, "cublasLtMatmulAlgoGetHeuristic",
                           "no algorithm takes this product");

    const void* residual = product.tail.residual;
    return CHECKED(cublasLtMatmul, cublas_, &own.operation, &product.scale, product.right.data,
                   &own.right, product.left.data, &own.left, residual != nullptr ? &kOne : &kZero,
                   residual != nullptr ? residual : product.output, &own.output, product.output,
                   &own.output, &best.algo, product.workspace, workspaceBytes_, handleOf(*stream_));
}

} // namespace arenascope::cuda
