#include "engine/core/json_nesting.h"
#include "engine/vision/labels/label_formats.h"

#include <nlohmann/json.hpp>

namespace arenascope {
namespace {

Result<Label> labelInJson(const nlohmann::json& entry, Index index) {
    if (entry.is_null())
        return Label();
    if (entry.is_string())
        return Label{entry.get<std::string>()};
    if (entry.is_array() && entry.size() == 2 && entry[0].is_string() && entry[1].is_string())
        return Label{entry[1].get<std::string>(), entry[0].get<std::string>()};
    return invalid("class {} has neither a name nor a pair of an id and a name", index);
}

} // namespace

bool isJson(std::string_view text) {
    return nlohmann::json::accept(text);
}

Result<Labels> labelsFromJson(std::string_view text) {
    TRY(checkJsonNesting(text));
    nlohmann::json root;
    try {
        root = nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& fault) {
        return invalid("line {} is not valid JSON",
                       std::ranges::count(text.substr(0, fault.byte - 1), '\n') + 1);
    } catch (const nlohmann::json::out_of_range&) {
        return invalid("a number in the JSON is too large");
    }

    const nlohmann::json& entries = root.contains("id2label") ? root["id2label"] : root;
    if (!entries.is_structured())
        return invalid("the JSON is neither a list of names nor a map from index to name");
    std::map<Index, Label> labels;
    for (const auto& entry : entries.items()) {
        const std::optional<Index> index = classIndexIn(entry.key());
        if (!index && &entries != &root)
            return invalid("the key \"{}\" in id2label is no class index", entry.key());
        if (!index)
            return invalid("the key \"{}\" is no class index, and there is no id2label",
                           entry.key());
        labels[*index] = TRY(labelInJson(entry.value(), *index));
    }
    return labelsByIndex(labels);
}

} // namespace arenascope
