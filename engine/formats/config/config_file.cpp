#include "engine/formats/config/config_file.h"

#include "engine/core/json_nesting.h"
#include "engine/core/text_file.h"

#include <algorithm>

namespace arenascope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxConfigBytes = std::size_t{16} << 20;

/// By the path as given: in Hugging Face's cache, a link's target has no neighbours with names.
std::vector<fs::path> filesNear(const fs::path& model, std::string_view name,
                                ConfigFolders folders = ConfigFolders::OwnAndAbove) {
    std::vector<fs::path> files;
    std::error_code ignored;
    if (!is_regular_file(model, ignored)) // A sample has no folder.
        return files;
    std::vector searched{model.parent_path()};
    if (folders == ConfigFolders::OwnAndAbove)
        searched.push_back(model.parent_path() / "..");
    for (const fs::path& folder : searched)
        if (fs::path file = (folder / name).lexically_normal(); is_regular_file(file, ignored))
            files.push_back(std::move(file));
    return files;
}

/// Python writes null for what is not set.
void dropNulls(nlohmann::json& value) {
    if (!value.is_object())
        return;
    auto& members = value.get_ref<nlohmann::json::object_t&>();
    std::erase_if(members, [](const auto& member) { return member.second.is_null(); });
    for (auto& member : members)
        dropNulls(member.second);
}

Result<ConfigFile> parseConfig(const fs::path& file, std::string_view text) {
    TRY(checkJsonNesting(text));
    nlohmann::json values = nlohmann::json::parse(text, nullptr, false);
    dropNulls(values);
    if (!values.is_object())
        return invalid("the file is not a JSON object");
    return ConfigFile{file, std::move(values)};
}

} // namespace

std::vector<fs::path> configFilesNear(const fs::path& model) {
    std::vector<fs::path> files = filesNear(model, "config.json");
    std::ranges::move(filesNear(model, "preprocessor_config.json"), std::back_inserter(files));
    return files;
}

Result<std::optional<ConfigFile>> readModelConfig(const fs::path& model, ConfigFolders folders) {
    for (const fs::path& file : filesNear(model, "config.json", folders)) {
        const std::string text = readTextFile(file, kMaxConfigBytes).value_or("");
        const auto hasKey = [&](const char* key) { return text.find(key) != std::string::npos; };
        if (hasKey("\"id2label\"") || hasKey("\"architectures\"") ||
            hasKey("\"transformers_version\"") ||
            (hasKey("\"architecture\"") && hasKey("\"num_classes\"")))
            return TRY(inFile(file.native(), parseConfig(file, text)));
    }
    return std::nullopt;
}

Result<std::optional<ConfigFile>> readPreprocessorConfig(const fs::path& model,
                                                         ConfigFolders folders) {
    for (const fs::path& file : filesNear(model, "preprocessor_config.json", folders)) {
        const std::string text = TRY(readTextFile(file, kMaxConfigBytes));
        ConfigFile config = TRY(inFile(file.native(), parseConfig(file, text)));
        if (!config.values.contains("sampling_rate"))
            return config;
    }
    return std::nullopt;
}

} // namespace arenascope
