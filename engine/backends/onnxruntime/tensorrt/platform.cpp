#include "engine/backends/onnxruntime/tensorrt/platform.h"

#include "engine/backends/onnxruntime/library.h"
#include "engine/core/system.h"

#include <dlfcn.h>

#include <fstream>

namespace arenascope::tensorrt {
namespace {

/// Only the provider knows which files it has loaded, so each loaded one is asked.
template <class Function>
Result<Function*> loadedFunction(const char* name) {
    for (const std::string& file : loadedLibraries()) {
        void* handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_NOLOAD);
        if (handle == nullptr)
            continue;
        if (void* function = dlsym(handle, name))
            return reinterpret_cast<Function*>(function); // The handle stays, to keep it loaded.
        dlclose(handle);
    }
    return unsupported("the TensorRT provider has loaded no library with {}", name);
}

template <class... Arguments>
Status callDriver(const char* name, Arguments... arguments) {
    if (const int error = TRY(loadedFunction<int(Arguments...)>(name))(arguments...))
        return systemFailure("the NVIDIA driver fails with error {} in {}", error, name);
    return {};
}

/// Releases from 10 on have two digits for the minor version, and earlier ones have one.
std::string tensorRtVersionText(int version) {
    const int major = version >= 100'000 ? 10'000 : 1000;
    return toText(version / major) + '.' + toText(version % major / 100) + '.' +
           toText(version % 100);
}

Status describeCard(int number, Platform& platform) {
    constexpr int kCapabilityMajor = 75; // CUdevice_attribute
    constexpr int kCapabilityMinor = 76;
    int device = 0;
    int major = 0;
    int minor = 0;
    int newestCuda = 0;
    std::size_t bytes = 0;
    std::array<char, 256> name{};
    TRY(callDriver("cuInit", 0U));
    TRY(callDriver("cuDeviceGet", &device, number));
    TRY(callDriver("cuDeviceGetName", name.data(), static_cast<int>(name.size()) - 1, device));
    TRY(callDriver("cuDeviceGetAttribute", &major, kCapabilityMajor, device));
    TRY(callDriver("cuDeviceGetAttribute", &minor, kCapabilityMinor, device));
    TRY(callDriver("cuDeviceTotalMem_v2", &bytes, device));
    TRY(callDriver("cuDriverGetVersion", &newestCuda));

    std::string release; // Not there under WSL.
    std::ifstream("/sys/module/nvidia/version") >> release;
    platform.card = name.data();
    platform.cardDetails = toText(major) + '.' + toText(minor) + ", " + bytesToText(bytes);
    platform.driver = release + " for CUDA " + toText(newestCuda);
    return {};
}

} // namespace

Result<Platform> usablePlatform(int card) {
    const ort::Library* library = TRY(ort::Library::instance());
    // This loads the provider's libraries, and has it count the cards.
    TRY(library->check({.provider = "TensorRT", .providerOptions = {{"device_id", toText(card)}}}));
    Platform platform{.onnxRuntime = library->version()};
    platform.tensorRt = tensorRtVersionText(TRY(loadedFunction<int()>("getInferLibVersion"))());
    TRY(describeCard(card, platform));
    return platform;
}

} // namespace arenascope::tensorrt
