#include "engine/formats/safetensors/architecture.h"

#include "engine/core/file_hash.h"
#include "engine/core/lower_case.h"
#include "engine/core/system.h"
#include "engine/formats/config/config_file.h"

#include <fstream>

namespace arenascope::safetensors {
namespace {

bool isListedAs(const SourceFile& file, const std::string& architecture) {
    auto list =
        nlohmann::json::parse(std::ifstream(resourceFolder() / "models.json"), nullptr, false);
    return list.is_object() && std::ranges::any_of(list["models"], [&](nlohmann::json& entry) {
               return entry["architecture"] == architecture && entry["bytes"] == file.size() &&
                      entry["sha256"] == sha256Of(file.path()).value_or("");
           });
}

/// What in timm's config makes the network another than the plain `architecture`; null if nothing.
nlohmann::json departureFrom(const std::string& architecture, nlohmann::json config) {
    if (config["architecture"] != architecture)
        return config["architecture"];
    if (config.value("global_pool", nlohmann::json("avg")) != "avg")
        return {{"global_pool", config["global_pool"]}};
    if (nlohmann::json& arguments = config["model_args"]; arguments.is_object()) {
        // These change only the training, or show in the weights.
        for (const char* key : {"drop_rate", "drop_path_rate", "drop_block_rate", "in_chans",
                                "num_classes", "zero_init_last"})
            arguments.erase(key);
        if (!arguments.empty())
            return arguments;
    }
    return nullptr;
}

} // namespace

Result<bool> confirmArchitecture(const SourceFile& file, std::string_view network) {
    std::string architecture = lowerCase(network); // As timm names it.
    std::erase(architecture, '-');
    const std::optional<ConfigFile> config = TRY(readModelConfig(file.path(), ConfigFolders::Own));
    if (!config || !config->values.contains("architecture"))
        return isListedAs(file, architecture);
    if (const nlohmann::json other = departureFrom(architecture, config->values); !other.is_null())
        return unsupported("the weights fit {}, but {} says {}, which is not built in; export the "
                           "model to ONNX",
                           network, config->path.native(), other.dump());
    return true;
}

} // namespace arenascope::safetensors
