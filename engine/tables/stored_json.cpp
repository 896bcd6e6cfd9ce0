#include "engine/tables/stored_json.h"

#include "engine/core/json_nesting.h"
#include "engine/core/secrets.h"

namespace arenascope {
namespace {

/// An object keeps its keys in order, so the parser compares each with all that came before it.
Status checkKeyCounts(std::string_view text) {
    static constexpr int kMostKeys = 10'000;
    std::vector<int> keys{0};
    return checkJsonOutsideStrings(text, [&](char letter) -> Status {
        if (letter == '{')
            keys.push_back(0);
        else if (letter == '}' && keys.size() > 1)
            keys.pop_back();
        else if (letter == ':' && ++keys.back() > kMostKeys)
            return overLimit("an object of the JSON has over {} keys", kMostKeys);
        return {};
    });
}

} // namespace

Status checkStoredJson(std::string_view text) {
    TRY(checkJsonNesting(text));
    return checkKeyCounts(text);
}

std::string causeOf(const Json::exception& error) {
    constexpr std::size_t kLongest = 160;
    const std::string_view cause = error.what();
    return std::string(cause.substr(cause.find(' ') + 1, kLongest));
}

Json messageJson(const Message& message) {
    Json parts = Json::array({message.pattern()});
    for (const Message::Argument& argument : message.arguments())
        parts.push_back(argument.nested ? messageJson(*argument.nested)
                                        : Json(withoutSecrets(argument.text)));
    return parts;
}

Message messageFrom(const Json& parts) {
    std::vector<Message::Argument> arguments;
    for (std::size_t index = 1; index < parts.size(); ++index) {
        Message::Argument& argument = arguments.emplace_back();
        if (parts.at(index).is_string())
            argument.text = parts.at(index);
        else
            argument.nested = std::make_shared<const Message>(messageFrom(parts.at(index)));
    }
    return Message::fromParts(parts.at(0), std::move(arguments));
}

} // namespace arenascope
