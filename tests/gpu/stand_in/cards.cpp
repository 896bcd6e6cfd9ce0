#include "tests/gpu/stand_in/serve.h"

namespace arenascope::stand_in {
namespace {

void requireCard(int card) {
    if (card < 0 || card >= ledger().machine.cards)
        throw Refusal{cudaErrorInvalidDevice};
}

} // namespace

extern "C" {

cudaError_t cudaDriverGetVersion(int* driverVersion) {
    return serveOnHost(__func__, [&] { *driverVersion = ledger().machine.driver; });
}

cudaError_t cudaRuntimeGetVersion(int* runtimeVersion) {
    return serveOnHost(__func__, [&] { *runtimeVersion = CUDART_VERSION; });
}

cudaError_t cudaGetDeviceCount(int* count) {
    return serve(__func__, [&] { *count = ledger().machine.cards; });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* prop, int device) {
    return serve(__func__, [&] {
        requireCard(device);
        *prop = {};
        std::string_view("Stand-in").copy(prop->name, sizeof(prop->name));
        prop->major = ledger().machine.capability / 10;
        prop->minor = ledger().machine.capability % 10;
        prop->totalGlobalMem = ledger().machine.cardBytes;
    });
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attr, int device) {
    return serve(__func__, [&] {
        requireCard(device);
        require(attr == cudaDevAttrComputeCapabilityMajor, "the stand-in lacks this attribute");
        *value = ledger().machine.capability / 10;
    });
}

cudaError_t cudaSetDevice(int device) {
    return serve(__func__, [&] {
        requireCard(device);
        ledger().caller().card = device;
    });
}

cudaError_t cudaGetDevice(int* device) {
    return serve(__func__, [&] { *device = ledger().caller().card; });
}

cudaError_t cudaGetLastError() {
    cudaError_t last = cudaSuccess;
    serveBare<cudaError_t>(__func__, [&] {
        last = ledger().poisoned ? cudaErrorIllegalAddress
                                 : std::exchange(ledger().caller().lastError, cudaSuccess);
    });
    return last;
}

const char* cudaGetErrorString(cudaError_t error) {
    switch (error) {
    case cudaSuccess: return "no error";
    case cudaErrorInvalidValue: return "invalid argument";
    case cudaErrorMemoryAllocation: return "out of memory";
    case cudaErrorInsufficientDriver:
        return "CUDA driver version is insufficient for CUDA runtime version";
    case cudaErrorNoDevice: return "no CUDA-capable device is detected";
    case cudaErrorInvalidDevice: return "invalid device ordinal";
    case cudaErrorInvalidResourceHandle: return "invalid resource handle";
    case cudaErrorNotReady: return "device not ready";
    case cudaErrorIllegalAddress: return "an illegal memory access was encountered";
    case cudaErrorNotSupported: return "operation not supported";
    case cudaErrorStreamCaptureUnsupported:
        return "operation not permitted when stream is capturing";
    case cudaErrorStreamCaptureInvalidated:
        return "operation failed due to a previous error during capture";
    default: return "unknown error";
    }
}

} // extern "C"
} // namespace arenascope::stand_in
