#include "tests/gpu/stand_in/graph_parts.h"

namespace arenascope::stand_in {
namespace {

struct DestroyReal {
    void operator()(void* real) const { callRealCudnn("cudnnBackendDestroyDescriptor", real); }
};
using RealParts = std::vector<std::unique_ptr<void, DestroyReal>>;

void* copyToReal(const Part& part, RealParts& made) {
    void* real = nullptr;
    requireSuccess(callRealCudnn("cudnnBackendCreateDescriptor", part.type, &real));
    made.emplace_back(real);
    for (const auto& [name, typeAndCount] : part.typesAndCounts) {
        const auto [type, count] = typeAndCount;
        const void* values = part.attributes.at(name).data();
        std::vector<void*> inner;
        if (type == CUDNN_TYPE_BACKEND_DESCRIPTOR) {
            inner = part.list<void*>(name);
            for (void*& handle : inner)
                handle = copyToReal(Part::at(handle), made);
            values = static_cast<const void*>(inner.data());
        }
        requireSuccess(callRealCudnn("cudnnBackendSetAttribute", real, name, type, count, values));
    }
    requireSuccess(callRealCudnn("cudnnBackendFinalize", real));
    return real;
}

} // namespace

void showToRealCudnn(const Part& part) {
    RealParts made;
    copyToReal(part, made);
}

} // namespace arenascope::stand_in
