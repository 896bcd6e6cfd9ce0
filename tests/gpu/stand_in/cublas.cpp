#include "tests/gpu/stand_in/reals.h"
#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

namespace arenascope::stand_in {
namespace {

struct CublasHandle {
    Binding binding;
    cublasMath_t math = CUBLAS_DEFAULT_MATH;
    void* workspace = nullptr;
    std::size_t workspaceBytes = 0;
};

/// Column-major matrices, `stride` elements apart.
struct Matrices {
    const void* data = nullptr;
    cudaDataType type{};
    int lead = 0;
    std::int64_t stride = 0;
    bool transposed = false;
    int rows = 0; ///< After any transposition.
    int columns = 0;

    DataType element() const { return type == CUDA_R_16F ? DataType::Float16 : DataType::Float32; }
    int height() const { return transposed ? columns : rows; }

    std::int64_t extent() const {
        const std::int64_t width = transposed ? rows : columns;
        return rows == 0 || columns == 0 ? 0 : (width - 1) * lead + height();
    }

    void* at(int matrix, std::int64_t offset = 0) const {
        return static_cast<std::byte*>(const_cast<void*>(data)) +
               (matrix * stride + offset) * byteSize(element());
    }

    void addTo(Work& work, decltype(&Work::reads) use, std::string_view name, int count) const {
        require(lead >= std::max(height(), 1), "the leading dimension is too small");
        require(stride >= 0, "the stand-in lacks negative strides");
        const std::size_t size = byteSize(element());
        if (extent() > 0)
            (work.*use)(name, data, ((count - 1) * stride + extent()) * size, size);
    }
};

/// c = alpha·a·b + beta·c.
struct Gemm {
    Matrices a;
    Matrices b;
    Matrices c;
    int count = 1;
    float alpha = 1;
    float beta = 0;
    bool tf32 = false;

    void operator()() const {
        for (int matrix = 0; matrix < count; ++matrix)
            multiply(matrix);
    }

    void multiply(int matrix) const {
        const std::size_t height = c.rows;
        std::vector<float> sums(height * c.columns);
        // With a beta of 0, c is not read, and so may hold anything.
        for (int column = 0; column < c.columns && beta != 0; ++column) {
            const Reals before(c.at(matrix, std::int64_t{column} * c.lead), c.element(), height);
            for (std::size_t row = 0; row < height; ++row)
                sums[column * height + row] = beta * before[row];
        }
        const Reals left(a.at(matrix), a.element(), a.extent(), tf32);
        const Reals right(b.at(matrix), b.element(), b.extent(), tf32);
        // A matrix of columns is its transpose in rows.
        addProduct(c.columns, c.rows, a.columns, alpha, {right.data(), b.lead, b.transposed},
                   {left.data(), a.lead, a.transposed}, sums.data(), c.rows);
        for (int column = 0; column < c.columns; ++column)
            storeReals(std::span(sums).subspan(column * height, height),
                       c.at(matrix, std::int64_t{column} * c.lead), c.element());
    }
};

void submitGemm(CublasHandle& handle, Gemm gemm, cublasComputeType_t compute) {
    const auto& [a, b, c, count, alpha, beta, tf32] = gemm;
    require(std::min({c.rows, c.columns, a.columns, count}) >= 0, "a size is negative");
    const bool fast = compute == CUBLAS_COMPUTE_32F_FAST_TF32;
    require(a.type == b.type && a.type == c.type &&
                (a.type == CUDA_R_32F || (a.type == CUDA_R_16F && !fast)) &&
                (compute == CUBLAS_COMPUTE_32F || fast),
            "the stand-in lacks this combination of types", cudaErrorNotSupported);
    if (c.extent() == 0 || count == 0)
        return;
    require(count == 1 || c.stride >= c.extent(), "the matrices of C overlap each other");
    gemm.tf32 =
        usesTf32(fast || (handle.math & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) ==
                             CUBLAS_TF32_TENSOR_OP_MATH);

    Work work{.run = gemm};
    a.addTo(work, &Work::reads, "A", count);
    b.addTo(work, &Work::reads, "B", count);
    c.addTo(work, &Work::writes, "C", count);
    if (handle.workspaceBytes == 0)
        forbidInCapture("allocating cuBLAS's own workspace");
    work.usesWorkspace(handle.workspace, handle.workspaceBytes, 0);
    work.requireApart();
    handle.binding.submit(
        {c.rows, c.columns, a.columns, count, a.transposed, b.transposed, a.type, compute},
        std::move(work));
}

} // namespace

extern "C" {

cublasStatus_t cublasGetProperty(libraryPropertyType type, int* value) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        *value = type == MAJOR_VERSION   ? CUBLAS_VER_MAJOR
                 : type == MINOR_VERSION ? CUBLAS_VER_MINOR
                                         : CUBLAS_VER_PATCH;
    });
}

const char* cublasGetStatusString(cublasStatus_t status) {
    switch (status) {
    case CUBLAS_STATUS_SUCCESS: return "success";
    case CUBLAS_STATUS_NOT_INITIALIZED: return "the library was not initialized";
    case CUBLAS_STATUS_ALLOC_FAILED: return "the resource allocation failed";
    case CUBLAS_STATUS_INVALID_VALUE: return "an unsupported value or parameter was passed";
    case CUBLAS_STATUS_NOT_SUPPORTED: return "the requested functionality is not supported";
    case CUBLAS_STATUS_EXECUTION_FAILED: return "the function failed to launch on the GPU";
    default: return "an internal operation failed";
    }
}

cublasStatus_t cublasCreate(cublasHandle_t* handle) {
    return serve<cublasStatus_t>(__func__, [&] {
        forbidInCapture("allocating");
        make(handle, CublasHandle());
    });
}

cublasStatus_t cublasDestroy(cublasHandle_t handle) {
    return serveAnyway<cublasStatus_t>(__func__, [&] {
        forbidInCapture("freeing");
        destroy<CublasHandle>(handle);
    });
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t streamId) {
    return serve<cublasStatus_t>(__func__, [&] {
        auto& own = find<CublasHandle>(handle);
        own.binding.stream = streamId;
        own.workspaceBytes = 0;
    });
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode) {
    return serve<cublasStatus_t>(__func__, [&] { find<CublasHandle>(handle).math = mode; });
}

cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void* workspace,
                                  size_t workspaceSizeInBytes) {
    return serve<cublasStatus_t>(__func__, [&] {
        Work().usesWorkspace(workspace, workspaceSizeInBytes, 0);
        auto& own = find<CublasHandle>(handle);
        own.workspace = workspace;
        own.workspaceBytes = workspaceSizeInBytes;
    });
}

cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa,
                            cublasOperation_t transb, int m, int n, int k, const void* alpha,
                            const void* A, cudaDataType Atype, int lda, const void* B,
                            cudaDataType Btype, int ldb, const void* beta, void* C,
                            cudaDataType Ctype, int ldc, cublasComputeType_t computeType,
                            cublasGemmAlgo_t /*algo*/) {
    return serve<cublasStatus_t>(__func__, [&] {
        submitGemm(find<CublasHandle>(handle),
                   {{A, Atype, lda, 0, transa != CUBLAS_OP_N, m, k},
                    {B, Btype, ldb, 0, transb != CUBLAS_OP_N, k, n},
                    {C, Ctype, ldc, 0, false, m, n},
                    1,
                    hostFactor(alpha),
                    hostFactor(beta)},
                   computeType);
    });
}

cublasStatus_t cublasGemmStridedBatchedEx(
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const void* alpha, const void* A, cudaDataType Atype, int lda, long long strideA, const void* B,
    cudaDataType Btype, int ldb, long long strideB, const void* beta, void* C, cudaDataType Ctype,
    int ldc, long long strideC, int batchCount, cublasComputeType_t computeType,
    cublasGemmAlgo_t /*algo*/) {
    return serve<cublasStatus_t>(__func__, [&] {
        submitGemm(find<CublasHandle>(handle),
                   {{A, Atype, lda, strideA, transa != CUBLAS_OP_N, m, k},
                    {B, Btype, ldb, strideB, transb != CUBLAS_OP_N, k, n},
                    {C, Ctype, ldc, strideC, false, m, n},
                    batchCount,
                    hostFactor(alpha),
                    hostFactor(beta)},
                   computeType);
    });
}

} // extern "C"
} // namespace arenascope::stand_in
