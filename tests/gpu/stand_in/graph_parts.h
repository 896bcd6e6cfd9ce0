#pragma once

#include "tests/gpu/stand_in/descriptors.h"

#include <cstring>

namespace arenascope::stand_in {

/// A descriptor of cuDNN's graph API. It only keeps its attributes.
struct Part {
    cudnnBackendDescriptorType_t type{};
    bool finalized = false;
    std::map<cudnnBackendAttributeName_t, std::vector<std::byte>> attributes;
    std::map<cudnnBackendAttributeName_t, std::pair<cudnnBackendAttributeType_t, std::int64_t>>
        typesAndCounts;

    bool has(cudnnBackendAttributeName_t name) const { return attributes.contains(name); }

    template <class T>
    std::vector<T> list(cudnnBackendAttributeName_t name) const {
        require(has(name) && attributes.at(name).size() % sizeof(T) == 0,
                "attribute " + std::to_string(name) + " is missing or of another type");
        std::vector<T> values(attributes.at(name).size() / sizeof(T));
        std::memcpy(static_cast<void*>(values.data()), attributes.at(name).data(),
                    attributes.at(name).size());
        return values;
    }

    template <class T>
    T value(cudnnBackendAttributeName_t name) const {
        const std::vector<T> values = list<T>(name);
        require(values.size() == 1, "attribute " + std::to_string(name) + " is not one value");
        return values[0];
    }

    static const Part& at(const void* handle) {
        const Part& part = find<Part>(handle);
        require(part.finalized, "a descriptor is used before it is finalised");
        return part;
    }

    const Part& part(cudnnBackendAttributeName_t name) const { return at(value<void*>(name)); }
};

/// Requires that the real cuDNN finalises a copy. For a part that needs no handle, and so no card.
void showToRealCudnn(const Part& part);

} // namespace arenascope::stand_in
