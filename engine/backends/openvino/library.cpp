#include "engine/backends/openvino/library.h"

#include "engine/core/environment.h"

#include <dlfcn.h>

#include <algorithm>
#include <ranges>

namespace arenascope::openvino {
namespace {

/// The name ends in the release, so the loader cannot be asked for it.
std::vector<std::filesystem::path> installedLibraries() {
    std::vector<std::filesystem::path> files = pipFilesMatching("openvino/libs/libopenvino_c.so*");
    const auto add = [&](const std::filesystem::path& folder, const std::string& below) {
        if (folder.is_absolute())
            std::ranges::move(filesMatching(folder, below + "libopenvino_c.so*"),
                              std::back_inserter(files));
    };
    const std::string searched = environmentVariable({"LD_LIBRARY_PATH"});
    for (const auto folder : std::views::split(searched, ':'))
        add({folder.begin(), folder.end()}, "");
    add(environmentVariable({"CONDA_PREFIX"}), "lib/");
    for (const char* below : {"local/lib/", "lib/", "lib64/", "lib/*-linux-gnu/"})
        add("/usr", below);
    add("/opt/intel", "openvino*/runtime/lib/*/");
    return files;
}

/// Gives the name of a function that the library lacks, or null.
const char* findFunctions(void* handle, CApi& api) {
    const char* missing = nullptr;
    const auto find = [&]<class Function>(Function*& function, const char* name) {
        function = reinterpret_cast<Function*>(dlsym(handle, name));
        missing = function == nullptr ? name : missing;
    };
#define FIND(name) find(api.name, #name)
    FIND(ov_get_last_err_msg);
    FIND(ov_free);
    FIND(ov_get_openvino_version);
    FIND(ov_version_free);
    FIND(ov_core_create);
    FIND(ov_core_get_property);
    FIND(ov_core_read_model);
    FIND(ov_core_read_model_from_memory_buffer);
    FIND(ov_core_compile_model);
    FIND(ov_model_reshape);
    FIND(ov_model_const_input_by_name);
    FIND(ov_model_const_output_by_name);
    FIND(ov_model_free);
    FIND(ov_port_get_element_type);
    FIND(ov_port_get_partial_shape);
    FIND(ov_partial_shape_free);
    FIND(ov_output_const_port_free);
    FIND(ov_compiled_model_get_property);
    FIND(ov_compiled_model_create_infer_request);
    FIND(ov_compiled_model_free);
    FIND(ov_infer_request_set_tensor);
    FIND(ov_infer_request_get_tensor);
    FIND(ov_infer_request_infer);
    FIND(ov_infer_request_cancel);
    FIND(ov_infer_request_get_profiling_info);
    FIND(ov_profiling_info_list_free);
    FIND(ov_infer_request_free);
    FIND(ov_tensor_create_from_host_ptr);
    FIND(ov_tensor_get_shape);
    FIND(ov_tensor_get_byte_size);
    FIND(ov_tensor_data);
    FIND(ov_shape_free);
    FIND(ov_tensor_free);
#undef FIND
    return missing;
}

Result<Library> loadFile(const std::filesystem::path& file) {
    // RTLD_LOCAL, so that its TBB meets no other library's.
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc's is by thread.
        return systemFailure("cannot load OpenVINO: {}", dlerror());
    Library library{};
    if (const char* missing = findFunctions(handle, library))
        return invalid("{} lacks {}, so it is not the libopenvino_c.so of a recent OpenVINO",
                       file.native(), missing);
    CApi::Version version{};
    TRY(library.checked(library.ov_get_openvino_version(&version)));
    const std::string_view build = version.build;
    library.version = build.substr(0, build.find('-'));
    library.ov_version_free(&version);
    TRY(library.checked(library.ov_core_create(&library.core)));
    return library;
}

Result<Library> findLibrary() {
    std::error_code ignored;
    if (const std::filesystem::path chosen = environmentVariable({"ARENASCOPE_OPENVINO"});
        !chosen.empty())
        return loadFile(exists(chosen, ignored) ? absolute(chosen, ignored) : chosen);
    if (const auto files = installedLibraries(); !files.empty())
        return loadFile(files.front());
    return unsupported("OpenVINO was not found; run {}, or set ARENASCOPE_OPENVINO to its "
                       "libopenvino_c.so",
                       Message("`pip install openvino`"));
}

/// Its messages have a line for each place in its source that they passed.
std::string withoutSourcePlaces(std::string_view message) {
    std::string kept;
    for (const auto part : std::views::split(message, '\n'))
        if (const std::string_view line(part.begin(), part.end());
            !line.empty() && !line.starts_with("Exception from "))
            kept.append(kept.empty() ? "" : " ").append(line);
    return kept;
}

} // namespace

Result<const Library*> Library::instance() {
    static const Result<Library> library = findLibrary();
    if (!library)
        return Failure(library.error());
    return &*library;
}

Status Library::checked(Code code) const {
    if (code == 0)
        return {};
    const Owned<const char> text(ov_get_last_err_msg(), ov_free);
    return unsupported("OpenVINO: {}", text ? withoutSourcePlaces(text.get()) : toText(code));
}

} // namespace arenascope::openvino
