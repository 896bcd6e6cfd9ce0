#include "engine/vision/labels/label_formats.h"

#include <utf8.h>

#include <charconv>

namespace arenascope {
namespace {

class PythonNames {
public:
    explicit PythonNames(std::string_view text) : rest_(text) {}

    std::optional<std::map<Index, Label>> parse() {
        const bool keyed = skip('{');
        if (!keyed && !skip('['))
            return std::nullopt;
        const char closing = keyed ? '}' : ']';
        std::map<Index, Label> labels;
        for (bool more = true; !skip(closing); more = skip(',')) {
            const std::optional<Index> index = keyed ? key() : std::optional(std::ssize(labels));
            std::optional<std::string> name = quoted();
            if (!more || !index || !name)
                return std::nullopt;
            labels[*index] = {std::move(*name)};
        }
        return rest_.empty() ? std::optional(std::move(labels)) : std::nullopt;
    }

private:
    std::string_view advance(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool skip(char letter) {
        rest_ = trimmedLabel(rest_);
        return rest_.starts_with(letter) && !advance(1).empty();
    }

    std::optional<Index> key() {
        const std::optional<std::string> inQuotes = quoted();
        const std::optional<Index> index =
            classIndexIn(inQuotes ? *inQuotes : trimmedLabel(advance(rest_.find(':'))));
        return skip(':') ? index : std::nullopt;
    }

    std::optional<std::string> quoted() {
        const char quote = skip('\'') ? '\'' : skip('"') ? '"' : '\0';
        std::string text;
        while (quote != '\0' && !rest_.empty()) {
            const char letter = advance(1)[0];
            if (letter == quote)
                return text;
            if (letter != '\\')
                text += letter;
            else if (rest_.empty() || !unescapeInto(text))
                break;
        }
        return std::nullopt;
    }

    bool unescapeInto(std::string& text) {
        const char letter = advance(1)[0];
        const std::size_t width = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (width == 0) {
            text += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
            return true;
        }
        const std::string_view digits = advance(width);
        std::uint32_t code = 0;
        if (std::from_chars(digits.begin(), digits.end(), code, 16).ptr != digits.end() ||
            code > 0x10FFFF)
            return false;
        const bool surrogate = code >= 0xD800 && code < 0xE000;
        utf8::append(surrogate ? 0xFFFD : code, std::back_inserter(text));
        return true;
    }

    std::string_view rest_;
};

} // namespace

Result<Labels> labelsFromPython(std::string_view text) {
    const auto labels = PythonNames(text).parse();
    if (!labels)
        return invalid("this is not a Python dict or list of names");
    return labelsByIndex(*labels);
}

} // namespace arenascope
