#include "engine/vision/sources/codecs.h"

#include "engine/core/system.h"

#include <dlfcn.h>

namespace arenascope {
namespace {

Result<const Codecs*> loadCodecModule() {
    const auto file = installPrefix() / "lib/arenascope/codecs.so";
    void* module = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = module != nullptr ? dlsym(module, "arenascopeCodecs8") : nullptr;
    if (entry == nullptr) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the text for each thread.
        return systemFailure("cannot load the image and video decoders: {}", dlerror());
    }
    return reinterpret_cast<decltype(&arenascopeCodecs8)>(entry)();
}

} // namespace

Result<const Codecs*> loadCodecs() {
    static const Result<const Codecs*> codecs = loadCodecModule();
    return codecs;
}

} // namespace arenascope
