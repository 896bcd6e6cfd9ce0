#include "engine/backends/cuda/pip_libraries.h"

#include <dlfcn.h>
#include <glob.h>

#include <ranges>
#include <set>

// NOLINTBEGIN(concurrency-mt-unsafe): nothing sets these variables, and glibc keeps dlerror's text
// for each thread.

namespace arenascope::cuda {
namespace {

std::vector<std::filesystem::path> pythonPrefixes() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    std::vector<std::filesystem::path> prefixes{variable("VIRTUAL_ENV"), variable("CONDA_PREFIX"),
                                                std::filesystem::path(variable("HOME")) / ".local"};
    for (const auto folder : std::views::split(variable("PATH"), ':'))
        prefixes.push_back(
            (std::filesystem::path(folder.begin(), folder.end()) / "..").lexically_normal());
    // No code is loaded from wherever the program happens to be started.
    std::erase_if(prefixes, [](const auto& prefix) { return prefix.is_relative(); });
    return prefixes;
}

/// A pattern that matches only this text.
std::string literally(std::string_view text) {
    std::string pattern;
    for (const char letter : text)
        pattern += letter == '/' ? std::string("/") : std::string{'\\', letter};
    return pattern;
}

bool openFromPip(std::string_view name) {
    return std::ranges::any_of(pythonPrefixes(), [&](const std::filesystem::path& prefix) {
        const std::string pattern =
            literally(prefix.native()) + "/lib/python3*/*-packages/nvidia/*/lib/" + literally(name);
        glob_t found{};
        glob(pattern.c_str(), 0, nullptr, &found);
        const bool opened =
            std::ranges::any_of(std::span(found.gl_pathv, found.gl_pathc), [](const char* file) {
                return dlopen(file, RTLD_LAZY | RTLD_LOCAL) != nullptr;
            });
        globfree(&found);
        return opened;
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
