#pragma once

#include "tests/gpu/stand_in/reals.h"
#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

// Descriptors are the real cuDNN's, and all that is computed comes from what its getters say.

namespace arenascope::stand_in {

/// What cuDNN's vectorised kernels assume of an operand.
inline constexpr std::size_t kVectorAlignment = 16;

struct CudnnHandle {
    Binding binding;
};

/// Requires that it was made and not yet destroyed.
template <class Descriptor>
Descriptor live(Descriptor descriptor) {
    return find<Descriptor>(descriptor);
}

void* realCudnnFunction(const char* name);

/// Calls the function that one of ours hides. The arguments must have its parameters' own types.
template <class... Arguments>
cudnnStatus_t callRealCudnn(const char* name, Arguments... arguments) {
    return reinterpret_cast<cudnnStatus_t (*)(Arguments...)>(realCudnnFunction(name))(arguments...);
}

/// For a call of the real cuDNN.
void requireSuccess(cudnnStatus_t status);

/// Requires float32 or float16.
DataType realTypeOf(cudnnDataType_t type);

struct DenseTensor {
    DataType type{};
    std::vector<int> extents;

    /// Requires a row-major one of this rank.
    static DenseTensor of(cudnnTensorDescriptor_t descriptor, int rank);

    /// Of the axes from `first` on.
    std::size_t elements(std::size_t first = 0) const;
    std::size_t bytes() const { return elements() * byteSize(type); }

    friend bool operator==(const DenseTensor&, const DenseTensor&) = default;
};

} // namespace arenascope::stand_in
