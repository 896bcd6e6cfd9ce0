#include "engine/tables/safe_text.h"

#include <fmt/format.h>
#include <utf8.h>

namespace arenascope {
namespace {

/// Control characters, and those that turn the direction of the text after them.
bool steersTerminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void appendEscaped(std::string& text, std::string_view bytes) {
    for (const unsigned char byte : bytes)
        text += fmt::format("\\x{:02x}", byte);
}

/// Escapes the unwanted characters, and each byte that is not UTF-8.
std::string escapeWhere(std::string_view text, bool (*unwanted)(char32_t)) {
    std::string escaped;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end;) {
        for (const char* const stray = utf8::find_invalid(next, end); next != stray;) {
            const char* const start = next;
            if (unwanted(utf8::unchecked::next(next)))
                appendEscaped(escaped, {start, next});
            else
                escaped.append(start, next);
        }
        if (next != end)
            appendEscaped(escaped, {next++, 1});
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
