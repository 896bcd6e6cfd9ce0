#pragma once

#include "engine/core/error.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace arenascope {

/// One of the files with which transformers and timm describe a model.
struct ConfigFile {
    std::filesystem::path path;
    nlohmann::json values; ///< An object, without the keys whose value is null.
};

/// On Hugging Face, an export lies in `onnx/`, one folder below its config files.
enum class ConfigFolders { Own, OwnAndAbove };

/// The files that the two functions below may read.
std::vector<std::filesystem::path> configFilesNear(const std::filesystem::path& model);

/// The nearest `config.json`. Other programs use that name too, so a file counts only if it has a
/// key of those two libraries.
Result<std::optional<ConfigFile>> readModelConfig(const std::filesystem::path& model,
                                                  ConfigFolders folders);

/// The same for `preprocessor_config.json`, unless it is for sound.
Result<std::optional<ConfigFile>> readPreprocessorConfig(const std::filesystem::path& model,
                                                         ConfigFolders folders);

} // namespace arenascope
