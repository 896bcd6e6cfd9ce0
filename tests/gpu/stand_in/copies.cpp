#include "tests/gpu/stand_in/serve.h"
#include "tests/gpu/stand_in/timeline.h"

#include <cstring>

namespace arenascope::stand_in {
namespace {

void requireSide(const Access& access, bool onCard, cudaStream_t stream) {
    require((access.side() == Side::Card) == onCard,
            std::string(access.name) + (onCard ? " is not on the card" : " is not on the host"));
    require(access.side() != Side::Pageable || !captures().contains(stream),
            "pageable memory is not allowed during a capture", cudaErrorStreamCaptureUnsupported);
}

} // namespace

extern "C" {

cudaError_t cudaMemcpyAsync(void* dst, const void* src, size_t count, cudaMemcpyKind kind,
                            cudaStream_t stream) {
    return serve(__func__, [&] {
        const bool within = kind == cudaMemcpyDeviceToDevice;
        const Access source = locate("the source", src, count, false);
        const Access destination = locate("the destination", dst, count, true);
        requireSide(source, within || kind == cudaMemcpyDeviceToHost, stream);
        requireSide(destination, within || kind == cudaMemcpyHostToDevice, stream);

        Work work{.kind = within ? Work::Kind::Other : Work::Kind::Crossing,
                  .accesses = {destination, source},
                  .run = [=] { std::memcpy(dst, src, count); }};
        work.requireApart();
        // CUDA stages pageable memory before it returns.
        if (source.side() == Side::Pageable) {
            work.accesses.pop_back();
            work.run = [dst, staged = std::vector(source.begin, source.begin + count)] {
                std::memcpy(dst, staged.data(), staged.size());
            };
        }
        submit(stream, std::move(work));
    });
}

cudaError_t cudaMemsetAsync(void* devPtr, int value, size_t count, cudaStream_t stream) {
    return serve(__func__, [&] {
        Work work{.kind = Work::Kind::Other, .run = [=] { std::memset(devPtr, value, count); }};
        work.writes("the destination", devPtr, count, 1);
        submit(stream, std::move(work));
    });
}

} // extern "C"
} // namespace arenascope::stand_in
