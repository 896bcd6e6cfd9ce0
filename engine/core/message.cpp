#include "engine/core/message.h"

#include "engine/core/secrets.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace arenascope {

std::string toText(double number) {
    return fmt::format("{:.7g}", number);
}

std::string toText(const std::vector<std::int64_t>& numbers) {
    return fmt::format("[{}]", fmt::join(numbers, ", "));
}

std::string toText(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string bytesToText(std::uint64_t bytes) {
    constexpr std::array units{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    if (bytes < 1024)
        return fmt::format("{} B", bytes);
    double amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1024; ++unit)
        amount /= 1024;
    return fmt::format("{:.{}f} {}", amount, amount < 100 ? 1 : 0, units[unit]);
}

Message Message::fromParts(const char* pattern, std::vector<std::string> arguments) {
    Message message;
    message.pattern_ = pattern;
    message.arguments_ = std::move(arguments);
    return message;
}

std::string Message::textUsing(std::string_view translation) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments_)
        store.push_back(withoutSecrets(argument));
    try {
        return fmt::vformat(translation, store);
    } catch (const fmt::format_error&) {
        // A broken translation must not hide the message.
        return translation == pattern_ ? std::string(pattern_) : text();
    }
}

} // namespace arenascope
