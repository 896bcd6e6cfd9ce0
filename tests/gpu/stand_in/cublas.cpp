#include "tests/gpu/stand_in/reals.h"
#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

#include <cstring>

namespace arenascope::stand_in {
namespace {

struct CublasHandle {
    Binding binding;
};

/// What the stand-in keeps in cuBLASLt's opaque descriptors.
struct Operation {
    cublasComputeType_t compute = CUBLAS_COMPUTE_32F;
    cublasOperation_t transposesA = CUBLAS_OP_N;
    cublasOperation_t transposesB = CUBLAS_OP_N;
    cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    const void* bias = nullptr;
};
struct MatrixLayout {
    cudaDataType type{};
    int rows = 0;
    int columns = 0;
    int lead = 0;
    int count = 1;
    std::int64_t stride = 0;
};
struct Preference {
    std::uint64_t workspaceBytes = 0;
    std::uint32_t reductions = CUBLASLT_REDUCTION_SCHEME_MASK;
};

template <class Own, class Opaque>
Own& within(Opaque* opaque) {
    static_assert(sizeof(Own) <= sizeof(Opaque));
    return *std::launder(reinterpret_cast<Own*>(opaque));
}

template <class T>
void assign(T& field, const void* value, std::size_t size) {
    require(size == sizeof(T), "an attribute has the wrong size");
    std::memcpy(static_cast<void*>(&field), value, size);
}

/// Column-major matrices, `stride` elements apart.
struct Matrices {
    const void* data = nullptr;
    cudaDataType type{};
    int lead = 0;
    std::int64_t stride = 0;
    bool transposed = false;
    int rows = 0; ///< After any transposition.
    int columns = 0;

    static Matrices of(const void* data, cublasLtMatrixLayout_t opaque,
                       cublasOperation_t operation = CUBLAS_OP_N) {
        const auto& [type, rows, columns, lead, count, stride] = within<MatrixLayout>(opaque);
        const bool transposed = operation != CUBLAS_OP_N;
        return {data,
                type,
                lead,
                stride,
                transposed,
                transposed ? columns : rows,
                transposed ? rows : columns};
    }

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
            (work.*use)(name, data, ((count - 1) * stride + extent()) * size, kBlockAlignment);
    }
};

/// d = alpha·a·b + beta·c + bias.
struct Gemm {
    Matrices a;
    Matrices b;
    Matrices c;
    Matrices d;
    int count = 1;
    float alpha = 1;
    float beta = 0;
    bool tf32 = false;
    const void* bias = nullptr;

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
        const Reals shifts(bias, d.element(), bias != nullptr ? height : 0);
        for (std::size_t i = 0; i < sums.size() && bias != nullptr; ++i)
            sums[i] += shifts[i % height];
        for (int column = 0; column < d.columns; ++column)
            storeReals(std::span(sums).subspan(column * height, height),
                       d.at(matrix, std::int64_t{column} * d.lead), d.element());
    }
};

Work workOf(const Gemm& gemm) {
    const auto& [a, b, c, d, count, alpha, beta, tf32, bias] = gemm;
    require(std::min({d.rows, d.columns, a.columns, count}) > 0, "a size is not positive");
    require(a.rows == d.rows && b.columns == d.columns && a.columns == b.rows,
            "the sizes do not fit");
    require(a.type == b.type && a.type == d.type, "the stand-in lacks this combination of types");
    require(count == 1 || d.stride >= d.extent(), "the matrices of D overlap each other");
    require(count <= UINT16_MAX, "the stack is taller than a grid");

    Work work{.run = gemm};
    a.addTo(work, &Work::reads, "A", count);
    b.addTo(work, &Work::reads, "B", count);
    if (beta != 0)
        c.addTo(work, &Work::reads, "C", count);
    if (bias != nullptr)
        work.reads("the bias", bias, d.rows * byteSize(d.element()), kBlockAlignment);
    d.addTo(work, &Work::writes, "D", count);
    return work;
}

} // namespace

extern "C" {

cublasStatus_t cublasLtGetProperty(libraryPropertyType type, int* value) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        *value = type == MAJOR_VERSION   ? CUBLAS_VER_MAJOR
                 : type == MINOR_VERSION ? CUBLAS_VER_MINOR
                                         : CUBLAS_VER_PATCH;
    });
}

const char* cublasLtGetStatusString(cublasStatus_t status) {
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

cublasStatus_t cublasLtCreate(cublasLtHandle_t* lightHandle) {
    return serve<cublasStatus_t>(__func__, [&] {
        forbidInCapture("allocating");
        make(lightHandle, CublasHandle());
    });
}

cublasStatus_t cublasLtDestroy(cublasLtHandle_t lightHandle) {
    return serveAnyway<cublasStatus_t>(__func__, [&] {
        forbidInCapture("freeing");
        destroy<CublasHandle>(lightHandle);
    });
}

cublasStatus_t cublasLtMatmulDescInit_internal(cublasLtMatmulDesc_t matmulDesc, size_t /*size*/,
                                               cublasComputeType_t computeType,
                                               cudaDataType_t /*scaleType*/) {
    return serveOnHost<cublasStatus_t>(__func__, [&] { new (matmulDesc) Operation{computeType}; });
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
                                              cublasLtMatmulDescAttributes_t attr, const void* buf,
                                              size_t sizeInBytes) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        auto& own = within<Operation>(matmulDesc);
        switch (attr) {
        case CUBLASLT_MATMUL_DESC_TRANSA: assign(own.transposesA, buf, sizeInBytes); break;
        case CUBLASLT_MATMUL_DESC_TRANSB: assign(own.transposesB, buf, sizeInBytes); break;
        case CUBLASLT_MATMUL_DESC_EPILOGUE: assign(own.epilogue, buf, sizeInBytes); break;
        case CUBLASLT_MATMUL_DESC_BIAS_POINTER: assign(own.bias, buf, sizeInBytes); break;
        default: require(false, "the stand-in lacks this attribute");
        }
    });
}

cublasStatus_t cublasLtMatrixLayoutInit_internal(cublasLtMatrixLayout_t matLayout, size_t /*size*/,
                                                 cudaDataType type, uint64_t rows, uint64_t cols,
                                                 int64_t ld) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        new (matLayout) MatrixLayout{type, static_cast<int>(rows), static_cast<int>(cols),
                                     static_cast<int>(ld)};
    });
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout,
                                                cublasLtMatrixLayoutAttribute_t attr,
                                                const void* buf, size_t sizeInBytes) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        auto& own = within<MatrixLayout>(matLayout);
        switch (attr) {
        case CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: assign(own.count, buf, sizeInBytes); break;
        case CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
            assign(own.stride, buf, sizeInBytes);
            break;
        default: require(false, "the stand-in lacks this attribute");
        }
    });
}

cublasStatus_t cublasLtMatmulPreferenceInit_internal(cublasLtMatmulPreference_t pref,
                                                     size_t /*size*/) {
    return serveOnHost<cublasStatus_t>(__func__, [&] { new (pref) Preference; });
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
                                                    cublasLtMatmulPreferenceAttributes_t attr,
                                                    const void* buf, size_t sizeInBytes) {
    return serveOnHost<cublasStatus_t>(__func__, [&] {
        auto& own = within<Preference>(pref);
        switch (attr) {
        case CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES:
            assign(own.workspaceBytes, buf, sizeInBytes);
            break;
        case CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK:
            assign(own.reductions, buf, sizeInBytes);
            break;
        default: require(false, "the stand-in lacks this attribute");
        }
    });
}

cublasStatus_t
cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
                               cublasLtMatrixLayout_t /*Adesc*/, cublasLtMatrixLayout_t /*Bdesc*/,
                               cublasLtMatrixLayout_t /*Cdesc*/, cublasLtMatrixLayout_t /*Ddesc*/,
                               cublasLtMatmulPreference_t preference, int /*requestedAlgoCount*/,
                               cublasLtMatmulHeuristicResult_t* heuristicResultsArray,
                               int* returnAlgoCount) {
    return serve<cublasStatus_t>(__func__, [&] {
        find<CublasHandle>(lightHandle);
        require((within<Preference>(preference).reductions &
                 ~std::uint32_t{CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE}) == 0,
                "partial sums may be rounded to the output's type");
        *heuristicResultsArray = {.workspaceSize = within<Preference>(preference).workspaceBytes};
        const bool hasTail = within<Operation>(operationDesc).epilogue != CUBLASLT_EPILOGUE_DEFAULT;
        *returnAlgoCount = hasTail && !ledger().machine.fuses ? 0 : 1;
    });
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc,
                              const void* alpha, const void* A, cublasLtMatrixLayout_t Adesc,
                              const void* B, cublasLtMatrixLayout_t Bdesc, const void* beta,
                              const void* C, cublasLtMatrixLayout_t Cdesc, void* D,
                              cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t* /*algo*/,
                              void* workspace, size_t workspaceSizeInBytes, cudaStream_t stream) {
    return serve<cublasStatus_t>(__func__, [&] {
        const auto& [compute, transposesA, transposesB, epilogue, bias] =
            within<Operation>(computeDesc);
        const Gemm gemm{Matrices::of(A, Adesc, transposesA),
                        Matrices::of(B, Bdesc, transposesB),
                        Matrices::of(C, Cdesc),
                        Matrices::of(D, Ddesc),
                        within<MatrixLayout>(Ddesc).count,
                        hostFactor(alpha),
                        hostFactor(beta),
                        usesTf32(compute == CUBLAS_COMPUTE_32F_FAST_TF32),
                        epilogue == CUBLASLT_EPILOGUE_BIAS ? bias : nullptr};
        require(epilogue == CUBLASLT_EPILOGUE_BIAS || epilogue == CUBLASLT_EPILOGUE_DEFAULT,
                "the stand-in lacks this epilogue");
        Work work = workOf(gemm);
        work.usesWorkspace(workspace, workspaceSizeInBytes, 0);
        work.requireApart();
        Binding& binding = find<CublasHandle>(lightHandle).binding;
        binding.stream = stream;
        binding.submit({gemm.d.rows, gemm.d.columns, gemm.a.columns, gemm.count, transposesA,
                        transposesB, gemm.a.type, compute, epilogue},
                       std::move(work));
    });
}

} // extern "C"
} // namespace arenascope::stand_in
