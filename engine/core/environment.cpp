#include "engine/core/environment.h"

#include "engine/core/system.h"

#include <glob.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

// NOLINTBEGIN(concurrency-mt-unsafe): nothing sets a variable once threads run.

namespace arenascope {

std::string environmentVariable(std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0')
            return value;
    return {};
}

Result<std::filesystem::path> cacheFolder(const char* variable, std::string_view name) {
    std::error_code ignored;
    if (const std::string chosen = environmentVariable({variable}); !chosen.empty())
        return std::filesystem::absolute(chosen, ignored);
    if (const std::filesystem::path caches = environmentVariable({"XDG_CACHE_HOME"});
        caches.is_absolute())
        return caches / "arenascope" / name;
    if (const std::filesystem::path home = environmentVariable({"HOME"}); !home.empty())
        return home / ".cache/arenascope" / name;
    return invalid("there is no home folder to keep a cache in; set {}", variable);
}

std::vector<std::filesystem::path> filesMatching(const std::filesystem::path& folder,
                                                 std::string_view pattern) {
    std::string whole;
    for (const char letter : folder.native())
        whole += letter == '/' ? std::string("/") : std::string{'\\', letter};
    glob_t found{};
    glob(whole.append("/").append(pattern).c_str(), 0, nullptr, &found);
    std::vector<std::filesystem::path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    return files;
}

std::vector<std::filesystem::path> pipFilesMatching(std::string_view pattern) {
    std::vector<std::filesystem::path> prefixes{
        environmentVariable({"VIRTUAL_ENV"}), environmentVariable({"CONDA_PREFIX"}),
        std::filesystem::path(environmentVariable({"HOME"})) / ".local"};
    const std::string programs = environmentVariable({"PATH"});
    for (const auto folder : std::views::split(programs, ':'))
        prefixes.push_back(
            (std::filesystem::path(folder.begin(), folder.end()) / "..").lexically_normal());

    // If pip installed us, our own environment comes first, active or not.
    std::error_code ignored;
    std::vector<std::filesystem::path> files;
    if (const auto packages = installPrefix().parent_path();
        exists(packages / "arenascope_programs.py", ignored))
        files = filesMatching(packages, pattern);
    for (const std::filesystem::path& prefix : prefixes)
        if (prefix.is_absolute()) // No code is loaded from wherever we happen to be started.
            std::ranges::move(filesMatching(prefix, "lib/python3*/*-packages/" + toText(pattern)),
                              std::back_inserter(files));
    return files;
}

} // namespace arenascope

// NOLINTEND(concurrency-mt-unsafe)
