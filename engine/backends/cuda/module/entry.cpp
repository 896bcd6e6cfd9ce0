#include "engine/backends/cuda/module/cudnn_parts.h"
#include "engine/backends/cuda/module/libraries.h"
#include "engine/backends/cuda/module/memory.h"
#include "engine/backends/cuda/module/products.h"
#include "engine/backends/cuda/module/streams.h"

namespace arenascope::cuda {
namespace {

int cublasVersion() {
    int version = 0;
    for (const libraryPropertyType property : {MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL}) {
        int part = 0;
        cublasLtGetProperty(property, &part);
        version = version * 100 + part;
    }
    return version;
}

class NvidiaDriver final : public Driver {
public:
    Versions versions() const noexcept override {
        // None of these needs a driver, and what fails stays 0.
        Versions found{.cublas = cublasVersion()};
        cudaDriverGetVersion(&found.driver);
        cudaRuntimeGetVersion(&found.runtime);
        if (loadCudnnCore()) {
            found.cudnn = static_cast<int>(cudnnGetVersion());
            found.cudnnsRuntime = static_cast<int>(cudnnGetCudartVersion());
        }
        return found;
    }

    Outcome<std::vector<Card>> cards() override {
        int count = 0;
        const cudaError_t counted = cudaGetDeviceCount(&count);
        const RunStatus status = checked("cudaGetDeviceCount", counted);
        if (counted == cudaErrorNoDevice)
            return std::vector<Card>();
        TRY(status);
        TRY(loadCudnnParts()); // No card is of use without them, and the user learns it early.

        std::vector<Card> found;
        found.reserve(count);
        for (int card = 0; card < count; ++card) {
            cudaDeviceProp properties{};
            TRY(CHECKED(cudaGetDeviceProperties, &properties, card));
            found.push_back({.name = properties.name,
                             .capability = properties.major * 10 + properties.minor,
                             .workspaceBytes = workspaceBytesFor(properties.major)});
        }
        return found;
    }

    std::optional<RunError> poison() const noexcept override { return firstPoison(); }

    RunStatus select(int card) noexcept override { return CHECKED(cudaSetDevice, card); }

    Outcome<CardMemory> memory() noexcept override {
        CardMemory found;
        TRY(CHECKED(cudaMemGetInfo, &found.freeBytes, &found.totalBytes));
        return found;
    }

    Made<Memory> allocate(std::size_t bytes) override { return allocateOnCard(bytes); }
    Made<Memory> allocatePinned(std::size_t bytes) override { return allocateOnHost(bytes); }
    Made<Stream> makeStream() override { return createStream(); }
    Made<Event> makeEvent() override { return createEvent(); }
    Made<Libraries> makeLibraries(Stream& stream) override { return createLibraries(stream); }
};

} // namespace
} // namespace arenascope::cuda

arenascope::cuda::Driver* arenascopeCuda3() {
    // Never destroyed, since other static objects may use it while the program ends.
    static auto* const driver = new arenascope::cuda::NvidiaDriver;
    return driver;
}
