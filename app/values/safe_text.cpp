#include "app/values/safe_text.h"

#include <fmt/format.h>

#include <bit>
#include <optional>

namespace arenascope {
namespace {

struct Character {
    std::size_t bytes = 1;
    std::optional<char32_t> code; ///< Null for a byte that starts no valid UTF-8 sequence.
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return {1, lead};
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes < 2 || bytes > 4 || bytes > text.size())
        return {};
    char32_t code = lead & (0x7F >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xC0) != 0x80)
            return {};
        code = code << 6 | (next & 0x3F);
    }
    const char32_t least = bytes == 2 ? 0x80 : bytes == 3 ? 0x800 : 0x10000;
    const bool valid = code >= least && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid ? Character{bytes, code} : Character{};
}

/// Control characters, and those that turn the direction of the text after them.
bool steersTerminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::string escapeWhere(std::string_view text, bool (*unwanted)(char32_t)) {
    std::string escaped;
    while (!text.empty()) {
        const auto [bytes, code] = firstCharacter(text);
        if (code && !unwanted(*code))
            escaped += text.substr(0, bytes);
        else
            for (const unsigned char byte : text.substr(0, bytes))
                escaped += fmt::format("\\x{:02x}", byte);
        text.remove_prefix(bytes);
    }
    return escaped;
}

} // namespace

std::string printable(std::string_view text) {
    return escapeWhere(text, steersTerminal);
}

std::string csvCell(std::string_view text) {
    std::string cell = escapeWhere(text, [](char32_t code) { return code == 0; });
    if (cell.find_first_of("=+-@\t\r\n") == cell.find_first_not_of(' ') &&
        cell.find_first_not_of(' ') != std::string::npos)
        cell.insert(0, "'");
    // Some locales split at semicolons, and would find a formula after one.
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos)
        return cell;
    std::string quoted = "\"";
    for (const char c : cell)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

} // namespace arenascope
