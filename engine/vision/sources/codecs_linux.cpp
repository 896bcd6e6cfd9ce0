#include "engine/core/system.h"
#include "engine/vision/sources/codecs.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <system_error>

namespace arenascope {
namespace {

Result<const Codecs*> loadCodecModule() {
    const auto prefix = resourceFolder().parent_path().parent_path();
    void* module = dlopen((prefix / "lib/arenascope/codecs.so").c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = module != nullptr ? dlsym(module, "arenascopeCodecs1") : nullptr;
    if (entry == nullptr) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the text for each thread.
        return systemFailure("cannot load the image and video decoders: {}", dlerror());
    }
    return reinterpret_cast<decltype(&arenascopeCodecs1)>(entry)();
}

} // namespace

Result<const Codecs*> loadCodecs() {
    static const Result<const Codecs*> codecs = loadCodecModule();
    return codecs;
}

Status checkCameraDevice(int number) {
    const std::string device = "/dev/video" + std::to_string(number);
    const int descriptor = open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        close(descriptor);
        return {};
    }
    switch (const int cause = errno) {
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return systemFailure("no camera is connected at {}; plug one in, or choose a folder of "
                             "images",
                             device);
    case EACCES:
    case EPERM:
        return systemFailure("no permission to use the camera at {}; join the group \"video\" and "
                             "log in again",
                             device);
    case EBUSY: return systemFailure("another program is using the camera at {}", device);
    default:
        return systemFailure("cannot open the camera at {}: {}", device,
                             std::generic_category().message(cause));
    }
}

} // namespace arenascope
