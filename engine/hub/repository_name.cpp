#include "engine/hub/repository_name.h"

#include "engine/core/lower_case.h"
#include "engine/hub/http.h"
#include "engine/hub/remote_file.h"

#include <algorithm>
#include <charconv>

namespace arenascope::hub {
namespace {

std::string_view withoutScheme(std::string_view address) {
    const std::size_t end = address.find("://");
    return end == std::string_view::npos ? address : address.substr(end + 3);
}

/// What follows the site in an address; null if it is none of Hugging Face's or the mirror's.
std::optional<std::string_view> pathOnSite(std::string_view address, const Settings& settings) {
    address = withoutScheme(address);
    for (const std::string_view site : std::initializer_list<std::string_view>{
             withoutScheme(settings.endpoint), "huggingface.co", "www.huggingface.co", "hf.co"})
        if (lowerCase(address).starts_with(lowerCase(site) + '/'))
            return address.substr(0, address.find_first_of("?#")).substr(site.size() + 1);
    return std::nullopt;
}

/// Removes the first part, and its slash.
std::string takePart(std::string_view& path) {
    const std::string part(path.substr(0, path.find('/')));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    return part;
}

std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char* digits = text.data() + at + 1;
        unsigned char byte = 0;
        const bool escaped = text[at] == '%' && at + 2 < text.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += escaped ? static_cast<char>(byte) : text[at];
        at += escaped ? 2 : 0;
    }
    return plain;
}

/// A slash in it is encoded, which the site's own pages do for all but these two kinds.
std::string takeRevision(std::string_view& path) {
    const bool hasThreeParts = path.starts_with("refs/pr/") || path.starts_with("refs/convert/");
    std::string revision = takePart(path);
    for (int part = 1; hasThreeParts && part < 3; ++part)
        revision += "%2F" + takePart(path);
    return revision;
}

} // namespace

std::optional<RepositoryName> parseRepositoryName(std::string_view text, const Settings& settings) {
    std::string_view rest = pathOnSite(text, settings).value_or(text);
    if (rest.ends_with('/'))
        rest.remove_suffix(1);
    RepositoryName name{takePart(rest)};
    name.repository += '/' + takePart(rest);
    if (!staysInside(name.repository) || urlPath(name.repository) != name.repository)
        return std::nullopt;
    if (rest.empty())
        return name;
    if (std::ranges::count(std::array{"tree", "blob", "resolve", "raw", "blame"}, takePart(rest)) ==
        0)
        return std::nullopt;
    if (!rest.empty())
        name.revision = takeRevision(rest);
    name.path = percentDecoded(rest);
    return staysInside(name.revision) ? std::optional(name) : std::nullopt;
}

} // namespace arenascope::hub
