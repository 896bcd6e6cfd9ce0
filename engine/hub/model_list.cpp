#include "engine/hub/model_list.h"

#include "engine/core/json_integers.h"
#include "engine/core/json_nesting.h"
#include "engine/core/source_file.h"

#include <nlohmann/json.hpp>

namespace arenascope::hub {
namespace {

/// Throws as the JSON library does.
Result<ListedModel> parseListedModel(const nlohmann::ordered_json& entry,
                                     const Settings& settings) {
    ListedModel model;
    entry.at("name").get_to(model.name);
    entry.at("title").get_to(model.title);
    entry.at("task").get_to(model.task);
    entry.at("licence").get_to(model.licence);
    entry.at("url").get_to(model.file.url);
    model.file.bytes = integerFrom<std::uint64_t>(entry.at("bytes"));
    entry.at("sha256").get_to(model.file.checksum);
    if (entry.contains("dims"))
        model.dims = namedIntegersFrom<Index>(entry.at("dims"));
    model.recipe = entry.at("recipe").dump(2) + '\n';
    model.fileName = model.name + std::filesystem::path(model.file.url).extension().string();
    if (const std::string usual = Settings().endpoint; model.file.url.starts_with(usual + '/'))
        model.file.url.replace(0, usual.size(), settings.endpoint);

    if (!staysInside(model.name) || model.name.find('/') != std::string::npos)
        return invalid("'{}' cannot be the name of a model", model.name);
    if (!isHexadecimal(model.file.checksum, kSha256Digits))
        return invalid("the sha256 of {} is not 64 hexadecimal digits in lower case", model.name);
    return model;
}

Result<std::vector<ListedModel>> parseModelList(const std::string& text, const Settings& settings) {
    using Json = nlohmann::ordered_json;
    TRY(checkJsonNesting(text));
    try {
        const Json list = Json::parse(text);
        std::vector<ListedModel> models;
        models.reserve(list.at("models").size());
        for (const Json& entry : list.at("models"))
            models.push_back(TRY(parseListedModel(entry, settings)));
        return models;
    } catch (const Json::exception& error) {
        return invalid("this is not a list of models: {}", error.what());
    }
}

} // namespace

Result<std::vector<ListedModel>> readModelList(const Settings& settings) {
    constexpr std::size_t kLongestList = 1 << 20;
    const auto file = TRY(SourceFile::open(settings.modelList));
    return inFile(settings.modelList.native(),
                  parseModelList(TRY(file->head(kLongestList)), settings));
}

} // namespace arenascope::hub
