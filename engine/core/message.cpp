#include "engine/core/message.h"

#include "engine/core/secrets.h"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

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

Message Message::fromParts(std::string pattern, std::vector<Argument> arguments) {
    // It may come from a file, and "{:999999999}" would fill the memory.
    std::size_t placeholders = 0;
    for (std::size_t at = 0; (at = pattern.find("{}", at)) != std::string::npos; ++at)
        ++placeholders;
    const auto braces = std::ranges::count(pattern, '{') + std::ranges::count(pattern, '}');
    if (placeholders != arguments.size() || std::cmp_not_equal(braces, 2 * placeholders))
        return {"{}", pattern};
    Message message;
    message.ownPattern_ = std::make_shared<const std::string>(std::move(pattern));
    message.pattern_ = message.ownPattern_->c_str();
    message.arguments_ = std::move(arguments);
    return message;
}

void Message::append(const std::string& text) {
    arguments_.push_back({text});
}

void Message::append(const Message& message) {
    arguments_.push_back({.nested = std::make_shared<const Message>(message)});
}

void Message::append(const std::error_code& reason) {
    append(fromParts(reason.message(), {}));
}

std::string Message::textIn(Translator translate) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Argument& argument : arguments_)
        store.push_back(argument.nested ? argument.nested->textIn(translate)
                                        : withoutSecrets(argument.text));
    try {
        return fmt::vformat(translate != nullptr ? translate(pattern_) : pattern_, store);
    } catch (const fmt::format_error&) {
        // A broken translation must not hide the message.
        return translate != nullptr ? text() : pattern_;
    }
}

} // namespace arenascope
