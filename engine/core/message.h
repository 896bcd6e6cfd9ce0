#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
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
/// An argument may be a message itself.
class Message {
public:
    struct Argument {
        std::string text;                      ///< Never translated: a name, a number, a path.
        std::shared_ptr<const Message> nested; ///< If it is set, `text` is empty.
    };
    /// Gives a pattern in another language, which may reorder the arguments as `{0}`, `{1}`.
    using Translator = std::string (*)(const char* pattern);

    Message() = default;

    template <class... Arguments>
    Message(MessageTemplate<sizeof...(Arguments)> pattern, const Arguments&... arguments)
        : pattern_(pattern.text) {
        (append(arguments), ...);
    }

    /// For a pattern that is known only at run time. Unless its braces are one `{}` for each
    /// argument, it is taken as plain text.
    static Message fromParts(std::string pattern, std::vector<Argument> arguments);

    bool empty() const { return *pattern_ == '\0'; }
    const char* pattern() const { return pattern_; }
    std::span<const Argument> arguments() const { return arguments_; }

    std::string textIn(Translator translate) const;
    std::string text() const { return textIn(nullptr); }

private:
    /// A type whose words are to be translated has `described`; any other has a `toText`.
    template <class T>
    void append(const T& value) {
        if constexpr (requires { value.described(); })
            append(value.described());
        else
            append(std::string(toText(value)));
    }
    void append(const std::string& text);
    void append(const Message& message);
    void append(const std::error_code& reason);

    const char* pattern_ = "";
    std::shared_ptr<const std::string> ownPattern_; ///< Null for a literal.
    std::vector<Argument> arguments_;
};

} // namespace arenascope
