#include "engine/backends/onnxruntime/tensorrt/engine_cache.h"

#include "engine/core/environment.h"
#include "engine/core/file_hash.h"
#include "engine/formats/onnx/writer.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace arenascope::tensorrt {
namespace {

Status appendHash(const Constant& constant, std::string& hashes) {
    const Tensor tensor = TRY(constant.read());
    hashes += sha256OfBytes({static_cast<const char*>(tensor.data), tensor.bytes()});
    return {};
}

/// Any of them may lie in a file beside the model's.
Status appendWeightHashes(const WrittenGraph& graph, std::string& hashes) {
    for (const auto& weight : graph.weights)
        TRY(appendHash(weight.second, hashes));
    for (const WrittenNode& node : graph.nodes) {
        for (const auto& [name, attribute] : node.attributes) {
            if (const auto* constant = std::get_if<Constant>(&attribute))
                TRY(appendHash(*constant, hashes));
            if (const auto* body = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute))
                TRY(appendWeightHashes(**body, hashes));
        }
    }
    return {};
}

} // namespace

Result<std::string> contentHashOf(const Model& model) {
    if (!model.file || model.edited)
        return sha256OfBytes(TRY(onnx::writeModel(model)));
    std::string hashes = sha256OfBytes(TRY(model.file->head(SIZE_MAX)));
    TRY(appendWeightHashes(model.graph, hashes));
    for (const auto& function : model.functions)
        TRY(appendWeightHashes(function.second.body, hashes));
    return sha256OfBytes(hashes);
}

Result<std::unique_ptr<EngineFolder>> EngineFolder::open(std::string_view key) {
    constexpr std::size_t kNameLength = 32;
    const std::filesystem::path path = TRY(cacheFolder("ARENASCOPE_ENGINE_CACHE", "tensorrt")) /
                                       sha256OfBytes(key).substr(0, kNameLength);
    std::error_code ignored;
    create_directories(path, ignored);
    const int lock = ::open((path / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        return systemFailure("engines cannot be kept in {}: {}; set ARENASCOPE_ENGINE_CACHE",
                             path.parent_path().native(), systemReason(errno));
    while (flock(lock, LOCK_EX) != 0 && errno == EINTR) // Some file systems have no locks.
        ;
    return std::unique_ptr<EngineFolder>(new EngineFolder(path, lock));
}

EngineFolder::~EngineFolder() {
    close(lock_);
}

EngineFolder::Engines EngineFolder::engines() const {
    Engines engines;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(path_, ignored))
        if (entry.path().extension() == ".engine")
            engines.emplace(entry.path(), entry.last_write_time(ignored));
    return engines;
}

void EngineFolder::removeEngines() const {
    std::error_code ignored;
    for (const auto& engine : engines())
        remove(engine.first, ignored);
}

} // namespace arenascope::tensorrt
