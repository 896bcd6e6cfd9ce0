#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arenascope {

/// A string literal with one `{}` for each of `Count` arguments, checked when compiled.
template <std::size_t Count>
struct MessageTemplate {
    consteval MessageTemplate(const char* literal) : text(literal) {
        std::size_t found = 0;
        for (const char* c = literal; *c != '\0'; ++c)
            found += c[0] == '{' && c[1] == '}';
        if (found != Count)
            placeholdersDoNotMatchArguments();
    }
    static void placeholdersDoNotMatchArguments();

    const char* text;
};

/// How a value reads in a message. Other types add overloads beside their definitions.
inline std::string toText(std::string_view text) {
    return std::string(text);
}
std::string toText(std::integral auto number) {
    return std::to_string(number);
}
std::string toText(double number);
std::string toText(const std::vector<std::int64_t>& numbers);
std::string toText(const std::vector<std::string>& words);

/// "512 B", "7.1 MiB".
std::string bytesToText(std::uint64_t bytes);

/// Words for the user, kept as a template and its arguments so that a front can translate them.
class Message {
public:
    Message() = default;

    template <class... Arguments>
    Message(MessageTemplate<sizeof...(Arguments)> pattern, const Arguments&... arguments)
        : pattern_(pattern.text), arguments_{toText(arguments)...} {}

    static Message fromParts(const char* pattern, std::vector<std::string> arguments);

    bool empty() const { return *pattern_ == '\0'; }
    const char* pattern() const { return pattern_; }
    std::span<const std::string> arguments() const { return arguments_; }

    std::string text() const { return textUsing(pattern_); }
    /// Fills a translation of `pattern()`, which may reorder the arguments as `{0}`, `{1}`.
    std::string textUsing(std::string_view translation) const;

private:
    const char* pattern_ = "";
    std::vector<std::string> arguments_;
};

} // namespace arenascope
