#include "engine/backends/cuda/module/cudnn_parts.h"

#include <dlfcn.h>

#include <climits>
#include <cstdio>

namespace arenascope::cuda {
namespace {

using PathText = std::array<char, 2 * PATH_MAX>;

/// cuDNN looks in its own folder too, which need not be on our search path.
bool openBesideCudnn(const char* name) {
    void* cudnn = dlopen("libcudnn.so.9", RTLD_LAZY | RTLD_NOLOAD);
    std::array<char, PATH_MAX> folder{};
    if (cudnn == nullptr || dlinfo(cudnn, RTLD_DI_ORIGIN, folder.data()) != 0)
        return false;
    PathText path{};
    std::snprintf(path.data(), path.size(), "%s/%s", folder.data(), name);
    return dlopen(path.data(), RTLD_LAZY) != nullptr;
}

/// They stay loaded, and cuDNN finds them by their names.
RunStatus openCudnnParts(std::initializer_list<const char*> names) {
    // Written once at most: the callers keep their results, and stop at the first failure.
    static PathText reason;
    for (const char* name : names) {
        if (openBesideCudnn(name) || dlopen(name, RTLD_LAZY) != nullptr)
            continue;
        // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the text for each thread.
        std::snprintf(reason.data(), reason.size(), "%s", dlerror());
        return tl::unexpected<RunError>({.kind = ErrorKind::Unsupported,
                                         .pattern = "a part of cuDNN cannot be loaded: {}",
                                         .words = {reason.data()}});
    }
    return {};
}

} // namespace

RunStatus loadCudnnCore() noexcept {
    static const RunStatus status = openCudnnParts({"libcudnn_graph.so.9"});
    return status;
}

RunStatus loadCudnnParts() noexcept {
    TRY(loadCudnnCore());
    static const RunStatus status = openCudnnParts(
        {"libcudnn_ops.so.9", "libcudnn_cnn.so.9", "libcudnn_adv.so.9", "libcudnn_heuristic.so.9",
         "libcudnn_engines_precompiled.so.9", "libcudnn_engines_runtime_compiled.so.9"});
    return status;
}

} // namespace arenascope::cuda
