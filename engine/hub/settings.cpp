#include "engine/hub/settings.h"

#include "engine/core/system.h"

#include <algorithm>
#include <cstdlib>

namespace arenascope::hub {
namespace {

/// The first of them that is set and not empty.
std::string variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets a variable once threads run.
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0')
            return value;
    }
    return {};
}

Result<std::filesystem::path> cacheFolder() {
    std::error_code ignored;
    if (const std::string chosen = variable({"ARENASCOPE_CACHE"}); !chosen.empty())
        return std::filesystem::absolute(chosen, ignored);
    if (const std::filesystem::path caches = variable({"XDG_CACHE_HOME"}); caches.is_absolute())
        return caches / "arenascope/models";
    if (const std::filesystem::path home = variable({"HOME"}); !home.empty())
        return home / ".cache/arenascope/models";
    return invalid("there is no home folder to keep models in; set ARENASCOPE_CACHE");
}

std::string withoutTrailing(std::string text, std::string_view characters) {
    text.erase(text.find_last_not_of(characters) + 1);
    return text;
}

} // namespace

Result<Settings> settingsFromEnvironment() {
    Settings settings;
    settings.cache = TRY(cacheFolder());
    settings.modelList = variable({"ARENASCOPE_MODEL_LIST"});
    if (settings.modelList.empty())
        settings.modelList = resourceFolder() / "models.json";
    if (const std::string endpoint = variable({"HF_ENDPOINT"}); !endpoint.empty())
        settings.endpoint = withoutTrailing(endpoint, "/");
    settings.token = withoutTrailing(variable({"HF_TOKEN"}), " \r\n");
    if (std::ranges::any_of(settings.token, [](char c) { return c <= ' ' || c > '~'; }))
        return invalid("HF_TOKEN has a character that no token has");
    settings.caFile = variable({"CURL_CA_BUNDLE", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"});
    settings.caFolder = variable({"SSL_CERT_DIR"});
    const std::string offline = variable({"HF_HUB_OFFLINE"});
    settings.offline = offline == "1" || offline == "true" || offline == "TRUE";
    return settings;
}

Status checkOnline(const Settings& settings) {
    if (settings.offline)
        return invalid("it is not in the cache, and --offline or HF_HUB_OFFLINE forbids downloads");
    return {};
}

} // namespace arenascope::hub
