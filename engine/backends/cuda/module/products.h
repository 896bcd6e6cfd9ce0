#pragma once

#include "engine/backends/cuda/module/owned.h"

namespace arenascope::cuda {

/// What NVIDIA advises for cuBLAS: more from Hopper on.
constexpr std::size_t workspaceBytesFor(int majorCapability) {
    return std::size_t{majorCapability >= 9 ? 32U : 4U} << 20;
}

/// cuBLASLt's handle, on one stream of the current card.
class Multiplier {
public:
    RunStatus open(Stream& stream) noexcept;
    RunStatus multiply(const Product& product) noexcept;

private:
    RunStatus multiplyStack(const Product& product) noexcept;

    Stream* stream_ = nullptr;
    Owned<cublasLtHandle_t, cublasLtDestroy> cublas_;
    std::size_t workspaceBytes_ = 0;
};

} // namespace arenascope::cuda
