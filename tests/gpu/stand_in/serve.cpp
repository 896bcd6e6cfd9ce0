#include "tests/gpu/stand_in/serve.h"

#include "tests/gpu/stand_in/timeline.h"

namespace arenascope::stand_in {
namespace {

cudaError_t errorOf(Fault fault) {
    switch (fault) {
    case Fault::OutOfMemory: return cudaErrorMemoryAllocation;
    case Fault::NotSupported: return cudaErrorNotSupported;
    case Fault::IllegalAddress: return cudaErrorIllegalAddress;
    case Fault::Internal: break;
    }
    return cudaErrorUnknown;
}

} // namespace

void failIfOrdered() {
    std::optional<OrderedFailure>& failure = ledger().failure;
    if (!failure || (!failure->function.empty() && failure->function != ledger().function) ||
        failure->spared-- > 0)
        return;
    const Fault fault = failure->fault;
    failure.reset();
    if (fault == Fault::IllegalAddress) {
        ledger().poisoned = true;
        abandonWork();
    }
    throw Refusal{errorOf(fault)};
}

void admit() {
    if (ledger().machine.driver / 1000 < CUDART_VERSION / 1000)
        throw Refusal{cudaErrorInsufficientDriver};
    if (ledger().machine.cards == 0)
        throw Refusal{cudaErrorNoDevice};
    if (ledger().poisoned)
        throw Refusal{cudaErrorIllegalAddress};
    failIfOrdered();
}

void beginCall(std::string_view function, int thread) {
    // NVIDIA's headers add this to names that their documentation gives without it.
    if (function.ends_with("_v2"))
        function.remove_suffix(3);
    ledger().function = function;
    ledger().thread = thread;
    ++ledger().calls[std::string(function)];
}

void endCall(cudaError_t error, cudaError_t& status) {
    status = ledger().caller().lastError = error;
    spoilCaptures();
}

void endCall(cudaError_t error, cudnnStatus_t& status) {
    switch (error) {
    case cudaErrorInvalidValue:
    case cudaErrorInvalidResourceHandle: status = CUDNN_STATUS_BAD_PARAM; return;
    case cudaErrorNotSupported: status = CUDNN_STATUS_NOT_SUPPORTED; return;
    case cudaErrorInsufficientDriver:
    case cudaErrorNoDevice: status = CUDNN_STATUS_NOT_INITIALIZED; return;
    case cudaErrorMemoryAllocation:
        status = CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED;
        break;
    case cudaErrorUnknown: status = CUDNN_STATUS_INTERNAL_ERROR; break;
    default: status = CUDNN_STATUS_EXECUTION_FAILED;
    }
    spoilCaptures();
}

void endCall(cudaError_t error, cublasStatus_t& status) {
    switch (error) {
    case cudaErrorInvalidValue: status = CUBLAS_STATUS_INVALID_VALUE; return;
    case cudaErrorNotSupported: status = CUBLAS_STATUS_NOT_SUPPORTED; return;
    case cudaErrorInvalidResourceHandle:
    case cudaErrorInsufficientDriver:
    case cudaErrorNoDevice: status = CUBLAS_STATUS_NOT_INITIALIZED; return;
    case cudaErrorMemoryAllocation: status = CUBLAS_STATUS_ALLOC_FAILED; break;
    case cudaErrorUnknown: status = CUBLAS_STATUS_INTERNAL_ERROR; break;
    default: status = CUBLAS_STATUS_EXECUTION_FAILED;
    }
    spoilCaptures();
}

} // namespace arenascope::stand_in
