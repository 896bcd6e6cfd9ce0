#pragma once

#include "engine/backends/cuda/module/owned.h"

#include <forward_list>
#include <span>

// cuDNN's graph API, in which everything is a descriptor with attributes.

namespace arenascope::cuda {

/// Apart from other addresses, since cuDNN's own type for a descriptor is `void*`.
struct GraphDescriptor {
    cudnnBackendDescriptor_t handle = nullptr;
};

template <class T>
constexpr cudnnBackendAttributeType_t kAttributeType = [] {
    static_assert(std::is_same_v<T, const void*>);
    return CUDNN_TYPE_VOID_PTR;
}();
#define ATTRIBUTE_TYPE(Type, name)                                                                 \
    template <>                                                                                    \
    inline constexpr cudnnBackendAttributeType_t kAttributeType<Type> = CUDNN_TYPE_##name
ATTRIBUTE_TYPE(bool, BOOLEAN);
ATTRIBUTE_TYPE(float, FLOAT);
ATTRIBUTE_TYPE(std::int64_t, INT64);
ATTRIBUTE_TYPE(GraphDescriptor, BACKEND_DESCRIPTOR);
ATTRIBUTE_TYPE(cudnnHandle_t, HANDLE);
ATTRIBUTE_TYPE(cudnnDataType_t, DATA_TYPE);
ATTRIBUTE_TYPE(cudnnConvolutionMode_t, CONVOLUTION_MODE);
ATTRIBUTE_TYPE(cudnnPointwiseMode_t, POINTWISE_MODE);
ATTRIBUTE_TYPE(cudnnBackendHeurMode_t, HEUR_MODE);
ATTRIBUTE_TYPE(cudnnBackendNumericalNote_t, NUMERICAL_NOTE);
ATTRIBUTE_TYPE(cudnnBackendBehaviorNote_t, BEHAVIOR_NOTE);
#undef ATTRIBUTE_TYPE

/// It points at its values, and so is only for an argument.
struct GraphAttribute {
    template <class T>
    GraphAttribute(cudnnBackendAttributeName_t key, const T& value)
        : name(key), type(kAttributeType<T>), count(1), values(static_cast<const void*>(&value)) {}
    template <class T>
    GraphAttribute(cudnnBackendAttributeName_t key, const std::vector<T>& list)
        : name(key), type(kAttributeType<T>), count(std::ssize(list)),
          values(static_cast<const void*>(list.data())) {}

    cudnnBackendAttributeName_t name;
    cudnnBackendAttributeType_t type;
    std::int64_t count;
    const void* values;
};

/// Owns descriptors, which may refer to each other.
class GraphDescriptors {
public:
    /// For cuDNN to fill in.
    Outcome<GraphDescriptor> addBlank(cudnnBackendDescriptorType_t type) {
        TRY(descriptors_.emplace_front().create(
            "cudnnBackendCreateDescriptor",
            [type](void** made) { return cudnnBackendCreateDescriptor(type, made); }));
        return GraphDescriptor{descriptors_.front()};
    }

    Outcome<GraphDescriptor> add(cudnnBackendDescriptorType_t type,
                                 std::initializer_list<GraphAttribute> attributes) {
        const GraphDescriptor descriptor = TRY(addBlank(type));
        for (const auto& [name, kind, count, values] : attributes)
            TRY(CHECKED(cudnnBackendSetAttribute, descriptor.handle, name, kind, count, values));
        TRY(CHECKED(cudnnBackendFinalize, descriptor.handle));
        return descriptor;
    }

private:
    std::forward_list<Owned<cudnnBackendDescriptor_t, cudnnBackendDestroyDescriptor>> descriptors_;
};

/// Gives the part of `room` that it has filled.
template <class T>
Outcome<std::span<T>> readAttribute(GraphDescriptor descriptor, cudnnBackendAttributeName_t name,
                                    std::span<T> room) {
    std::int64_t count = 0;
    TRY(CHECKED(cudnnBackendGetAttribute, descriptor.handle, name, kAttributeType<T>,
                std::ssize(room), &count, room.data()));
    return room.first(std::min(count, std::ssize(room)));
}

} // namespace arenascope::cuda
