#include "engine/hub/model_files.h"

#include "engine/formats/onnx/external_files.h"
#include "engine/formats/safetensors/network.h"
#include "engine/hub/http.h"
#include "engine/hub/retry.h"

namespace arenascope::hub {
namespace {

Result<bool> holdsKnownWeights(const RemoteFile& file, const std::filesystem::path& cached,
                               const Context& context) {
    // Both are several times ResNet-50's. The first spares us a request for each shard of an LLM.
    constexpr std::uint64_t kLargestFile = 1 << 30;
    constexpr std::size_t kHeadBytes = 256 << 10;
    if (file.bytes > kLargestFile)
        return false;
    std::string head;
    if (file.url.empty())
        head = TRY(TRY(SourceFile::open(cached))->head(kHeadBytes));
    else
        head = TRY(withRetries(context, [&] {
                   return httpGetStart(file.url, kHeadBytes, context);
               })).body;
    const auto header = safetensors::parseHeader(head, file.bytes);
    return header && safetensors::fitsBuiltInNetwork(*header);
}

} // namespace

Result<std::vector<std::string>> modelFilesIn(const Snapshot& snapshot, const std::string& folder,
                                              const Context& context) {
    std::vector<std::string> paths;
    for (const std::string_view extension : {".onnx", ".tflite"}) {
        for (const auto& [path, file] : snapshot.files)
            if (path.starts_with(folder) && path.ends_with(extension))
                paths.push_back(path);
        if (!paths.empty())
            return paths;
    }
    for (const auto& [path, file] : snapshot.files) {
        if (path.starts_with(folder) && path.ends_with(".safetensors") &&
            TRY(holdsKnownWeights(file, snapshot.folder / path, context)))
            paths.push_back(path);
    }
    return paths;
}

Result<std::vector<std::string>> dataFilesOf(const Snapshot& snapshot, const std::string& path) {
    std::vector<std::string> paths;
    if (!path.ends_with(".onnx"))
        return paths;
    const auto model = TRY(SourceFile::open(snapshot.folder / path));
    for (const std::string& location : TRY(onnx::externalFilesOf(*model))) {
        paths.push_back((std::filesystem::path(path).parent_path() / location).lexically_normal());
        if (!snapshot.files.contains(paths.back()))
            return invalid("{} keeps weights in {}, which the repository does not have", path,
                           location);
    }
    return paths;
}

std::vector<std::string> configFilesOf(const Snapshot& snapshot,
                                       const std::filesystem::path& path) {
    std::vector<std::string> paths;
    if (path.extension() != ".onnx" && path.extension() != ".safetensors")
        return paths;
    for (const auto& folder : std::set{path.parent_path(), path.parent_path().parent_path()})
        for (const char* name : {"config.json", "preprocessor_config.json"})
            if (snapshot.files.contains(folder / name))
                paths.push_back(folder / name);
    return paths;
}

} // namespace arenascope::hub
