#include "engine/core/secrets.h"

#include "engine/core/lower_case.h"

#include <algorithm>
#include <array>

namespace arenascope {
namespace {

constexpr std::string_view kSchemeEnd = "://";
constexpr std::string_view kMask = "***";

/// They choose among a camera's streams or a server's files, and tell two sources apart.
constexpr auto kHarmlessParameters = std::to_array<std::string_view>(
    {"action",  "camera",    "channel", "codec",    "compression", "format",     "fps",
     "height",  "latency",   "mode",    "profile",  "quality",     "resolution", "size",
     "subtype", "transport", "user",    "username", "videocodec",  "width"});

void removeUserPassword(std::string& address) {
    const std::size_t start = address.find(kSchemeEnd) + kSchemeEnd.size();
    const std::size_t colon = address.find(':', start);
    const std::size_t hostEnd = address.find_first_of("/?#", start);
    if (colon >= hostEnd)
        return;
    std::size_t sign = address.rfind('@', hostEnd);
    if (sign == std::string::npos) {
        // People type passwords with a slash in them unescaped. A port is told apart by its digits.
        const bool port = address.find_first_not_of("0123456789", colon + 1) == hostEnd;
        if (port || address[start] == '[')
            return;
        sign = address.rfind('@');
    }
    if (sign != std::string::npos && sign > colon)
        address.erase(colon, sign - colon);
}

/// Some cameras take "user=me&password=secret" as their path.
void maskNamedSecrets(std::string& address) {
    const std::string lowered = lowerCase(address);
    std::string masked;
    std::size_t done = 0;
    for (std::size_t sign = 0; (sign = lowered.find('=', sign)) != std::string::npos; ++sign) {
        const auto endsName = [&](std::string_view ending) {
            return std::string_view(lowered).substr(0, sign).ends_with(ending);
        };
        if (sign >= done && std::ranges::any_of(std::array{"password", "passwd", "pass", "pwd",
                                                           "passphrase", "token", "secret", "key"},
                                                endsName)) {
            masked.append(address, done, sign + 1 - done).append(kMask);
            done = std::min(address.find('&', sign), address.size());
        }
    }
    address = masked.append(address, done);
}

/// RTMP has its key in the path, after the host and the application.
void maskStreamKey(std::string& address) {
    const std::size_t hostEnd = address.find('/', kSchemeEnd.size());
    if (hostEnd == std::string::npos)
        return;
    if (const std::size_t slash = address.find('/', hostEnd + 1); slash != std::string::npos)
        address.replace(slash + 1, std::string::npos, kMask);
}

void maskParameters(std::string& address) {
    std::size_t at = address.find_first_of("?#");
    std::string masked = address.substr(0, at);
    while (at < address.size()) {
        const std::size_t end = address.find_first_of("&;#?", at + 1);
        const std::string parameter = address.substr(at + 1, end - at - 1);
        const std::size_t sign = parameter.find('=');
        masked += address[at];
        if (parameter.empty() ||
            std::ranges::count(kHarmlessParameters, lowerCase(parameter.substr(0, sign))) != 0)
            masked += parameter;
        else // With no sign, all of it may be a token.
            masked.append(parameter, 0, sign + 1).append(kMask);
        at = end;
    }
    address = masked;
}

} // namespace

std::string withoutSecrets(std::string_view text) {
    std::string shown;
    for (std::size_t start = 0; (start = text.find(kSchemeEnd)) != std::string_view::npos;) {
        // People type passwords with spaces too, so an address runs on to a sign before its path.
        const std::size_t sign = text.find_first_of("@/", start + kSchemeEnd.size());
        const bool hasUser = sign != std::string_view::npos && text[sign] == '@';
        const std::size_t end =
            std::min(text.find_first_of(" \n", hasUser ? sign : start), text.size());
        std::string address(text.substr(start, end - start));
        removeUserPassword(address);
        maskNamedSecrets(address);
        maskParameters(address);
        if (const std::string before = lowerCase(text.substr(0, start));
            before.ends_with("rtmp") || before.ends_with("rtmps"))
            maskStreamKey(address);
        shown.append(text.substr(0, start)).append(address);
        text.remove_prefix(end);
    }
    return shown.append(text);
}

} // namespace arenascope
