#include "engine/backends/cuda/pip_libraries.h"

#include "engine/core/environment.h"

#include <dlfcn.h>

#include <algorithm>
#include <set>

// NOLINTBEGIN(concurrency-mt-unsafe): glibc keeps dlerror's text for each thread.

namespace arenascope::cuda {
namespace {

bool openFromPip(const std::string& name) {
    return std::ranges::any_of(pipFilesMatching("nvidia/*/lib/*"), [&](const auto& file) {
        return file.filename() == name && dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr;
    });
}

} // namespace

Result<void*> openWithPipLibraries(const std::filesystem::path& file) {
    std::set<std::string> tried;
    while (true) {
        if (void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL))
            return library;
        // The loader's text starts with the name that it missed, which it knows once that is open.
        const std::string reason = dlerror();
        const std::string missing = reason.substr(0, reason.find(':'));
        if (!tried.insert(missing).second || !openFromPip(missing))
            return unsupported("the CUDA module cannot be loaded: {}", reason);
    }
}

} // namespace arenascope::cuda

// NOLINTEND(concurrency-mt-unsafe)
