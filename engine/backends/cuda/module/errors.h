#pragma once

#include "engine/backends/cuda/driver.h"

#include <cublasLt.h>
#include <cuda_runtime_api.h>
#include <cudnn.h>

namespace arenascope::cuda {

/// Each leaves no error behind for `cudaGetLastError`, and notes one that spoils the context.
RunStatus checked(const char* call, cudaError_t status) noexcept;
RunStatus checked(const char* call, cudnnStatus_t status) noexcept;
RunStatus checked(const char* call, cublasStatus_t status) noexcept;

/// Both texts must never be freed.
tl::unexpected<RunError> callFailure(ErrorKind kind, const char* call, const char* text) noexcept;

std::optional<RunError> firstPoison() noexcept;
/// For tests: a real context never recovers.
void forgetPoison() noexcept;

} // namespace arenascope::cuda

/// Calls one of NVIDIA's functions, and gives a RunStatus that names it.
#define CHECKED(function, ...) ::arenascope::cuda::checked(#function, function(__VA_ARGS__))
