#include "app/gui/session/message_recogniser.h"

#include <QFile>
#include <QXmlStreamReader>

#include <algorithm>

namespace arenascope {
namespace {

constexpr std::string_view kPlaceholder = "{}";

/// Those of the catalogue that have enough words not to fit a name by chance, the longest first.
std::vector<std::string> readEnginePatterns() {
    constexpr int kFewestLetters = 10;
    QFile file(":/translations/arenascope_en.ts");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<std::string> patterns;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source" && context == "Engine") {
            const QString pattern = xml.readElementText();
            if (std::ranges::count_if(pattern, [](QChar c) { return c.isLetter(); }) >=
                kFewestLetters)
                patterns.push_back(pattern.toStdString());
        }
    }
    std::ranges::sort(patterns, std::greater(), &std::string::size);
    return patterns;
}

std::optional<std::vector<std::string>> argumentsIn(std::string_view text,
                                                    std::string_view pattern) {
    const auto takeWords = [&] {
        const std::string_view words = pattern.substr(0, pattern.find(kPlaceholder));
        pattern.remove_prefix(words.size());
        return words;
    };
    const std::string_view opening = takeWords();
    if (!text.starts_with(opening))
        return std::nullopt;
    text.remove_prefix(opening.size());

    std::vector<std::string> arguments;
    while (!pattern.empty()) {
        pattern.remove_prefix(kPlaceholder.size());
        const std::string_view words = takeWords();
        const std::size_t end = pattern.empty() ? text.rfind(words) : text.find(words);
        if (end == std::string_view::npos)
            return std::nullopt;
        arguments.emplace_back(text.substr(0, end));
        text.remove_prefix(end + words.size());
    }
    return text.empty() ? std::optional(arguments) : std::nullopt;
}

} // namespace

std::optional<Message> recogniseMessage(std::string_view text) {
    static const std::vector<std::string> kPatterns = readEnginePatterns();
    for (const std::string& pattern : kPatterns)
        if (auto arguments = argumentsIn(text, pattern))
            return Message::fromParts(pattern.c_str(), std::move(*arguments));
    return std::nullopt;
}

} // namespace arenascope
