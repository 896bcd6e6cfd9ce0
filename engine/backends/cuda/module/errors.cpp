#include "engine/backends/cuda/module/errors.h"

#include <algorithm>
#include <mutex>

namespace arenascope::cuda {
namespace {

// By number, since older toolkits lack some of the names. driver_types.h says of each that the
// process must be restarted, but for the first two: uncorrectable ECC and NVLink errors.
constexpr std::array kStickyErrors{214, 220, 226, 700, 702, 710, 714, 715,
                                   716, 717, 718, 719, 721, 810, 911};

std::mutex poisonMutex;
std::optional<RunError> notedPoison;

bool isSticky(cudaError_t status) {
    return std::ranges::find(kStickyErrors, static_cast<int>(status)) != kStickyErrors.end();
}

/// cuDNN and cuBLAS carry their own runtimes and give only a vague status for a spoiled context,
/// so ours has to touch the context to learn of it.
RunStatus libraryFailure(ErrorKind kind, const char* call, const char* text) {
    std::size_t freeBytes = 0;
    std::size_t totalBytes = 0;
    const cudaError_t context = cudaMemGetInfo(&freeBytes, &totalBytes);
    if (isSticky(context) || context == cudaErrorMemoryAllocation)
        return checked(call, context);
    cudaGetLastError();
    return callFailure(kind, call, text);
}

} // namespace

tl::unexpected<RunError> callFailure(ErrorKind kind, const char* call, const char* text) noexcept {
    return tl::unexpected<RunError>(
        {.kind = kind, .pattern = "{} failed: {}", .words = {call, text}});
}

RunStatus checked(const char* call, cudaError_t status) noexcept {
    if (status == cudaSuccess) [[likely]]
        return {};
    cudaGetLastError(); // Or other users of this runtime would take it for their own.
    const ErrorKind kind = status == cudaErrorMemoryAllocation ? ErrorKind::OverLimit
                           : status == cudaErrorNotSupported   ? ErrorKind::Unsupported
                                                               : ErrorKind::System;
    const auto failure = callFailure(kind, call, cudaGetErrorString(status));
    if (isSticky(status)) {
        const std::scoped_lock lock(poisonMutex);
        if (!notedPoison)
            notedPoison = failure.value();
    }
    return failure;
}

RunStatus checked(const char* call, cudnnStatus_t status) noexcept {
    if (status == CUDNN_STATUS_SUCCESS) [[likely]]
        return {};
    const char* text = cudnnGetErrorString(status);
    if (CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_NOT_SUPPORTED)
        return callFailure(ErrorKind::Unsupported, call, text);
    if (CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_BAD_PARAM)
        return callFailure(ErrorKind::System, call, text);
    const bool exhausted = status == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED ||
                           status == CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED;
    return libraryFailure(exhausted ? ErrorKind::OverLimit : ErrorKind::System, call, text);
}

RunStatus checked(const char* call, cublasStatus_t status) noexcept {
    if (status == CUBLAS_STATUS_SUCCESS) [[likely]]
        return {};
    const ErrorKind kind =
        status == CUBLAS_STATUS_ALLOC_FAILED ? ErrorKind::OverLimit
        : status == CUBLAS_STATUS_NOT_SUPPORTED || status == CUBLAS_STATUS_ARCH_MISMATCH
            ? ErrorKind::Unsupported
            : ErrorKind::System;
    return libraryFailure(kind, call, cublasLtGetStatusString(status));
}

std::optional<RunError> firstPoison() noexcept {
    const std::scoped_lock lock(poisonMutex);
    return notedPoison;
}

void forgetPoison() noexcept {
    const std::scoped_lock lock(poisonMutex);
    notedPoison.reset();
}

} // namespace arenascope::cuda
