#include "engine/hub/settings.h"

#include "engine/core/environment.h"
#include "engine/core/lower_case.h"
#include "engine/core/source_file.h"
#include "engine/core/system.h"
#include "engine/core/text_file.h"

#include <algorithm>
#include <regex>

namespace arenascope::hub {
namespace {

std::string withoutTrailing(std::string text, std::string_view characters) {
    text.erase(text.find_last_not_of(characters) + 1);
    return text;
}

bool isTrue(std::string_view value) {
    return std::ranges::count(std::array{"1", "on", "yes", "true"}, lowerCase(value)) != 0;
}

/// With ~ and $NAME replaced, as a file of variables that no shell has read still has them.
std::filesystem::path expanded(std::string path) {
    if (path == "~" || path.starts_with("~/"))
        path.replace(0, 1, environmentVariable({"HOME"}));
    const std::regex reference(R"(\$(\w{1,255})|\$\{(\w{1,255})\})");
    std::string done;
    for (std::smatch found; std::regex_search(path, found, reference); path = found.suffix()) {
        const std::string value = environmentVariable({(found.str(1) + found.str(2)).c_str()});
        done += found.prefix().str() + (value.empty() ? found.str() : value);
    }
    return done + path;
}

/// Where `hf auth login` keeps the token.
std::filesystem::path tokenFile() {
    if (const std::string file = environmentVariable({"HF_TOKEN_PATH"}); !file.empty())
        return expanded(file);
    if (const std::string home = environmentVariable({"HF_HOME"}); !home.empty())
        return expanded(home) / "token";
    const std::string caches = environmentVariable({"XDG_CACHE_HOME"});
    return expanded(caches.empty() ? "~/.cache" : caches) / "huggingface/token";
}

Result<std::string> cleanToken(std::string token, const std::string& origin) {
    constexpr const char* kBlanks = " \t\r\n";
    token = withoutTrailing(token.erase(0, token.find_first_not_of(kBlanks)), kBlanks);
    if (std::ranges::any_of(token, [](char c) { return c <= ' ' || c > '~'; }))
        return invalid("{} has a character that no token has", origin);
    return token;
}

Result<std::string> findToken() {
    constexpr std::size_t kLongestToken = 64 << 10;
    if (isTrue(environmentVariable({"HF_HUB_DISABLE_IMPLICIT_TOKEN"})))
        return "";
    for (const char* name : {"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"})
        if (std::string token = TRY(cleanToken(environmentVariable({name}), name)); !token.empty())
            return token;
    // In a shared HF_HOME the file may be another user's, and public models need none.
    const std::filesystem::path file = tokenFile();
    return SourceFile::open(file) ? cleanToken(TRY(readTextFile(file, kLongestToken)), file)
                                  : std::string();
}

} // namespace

Result<Settings> settingsFromEnvironment() {
    Settings settings;
    settings.cache = TRY(cacheFolder("ARENASCOPE_CACHE", "models"));
    settings.modelList = environmentVariable({"ARENASCOPE_MODEL_LIST"});
    if (settings.modelList.empty())
        settings.modelList = resourceFolder() / "models.json";
    if (const std::string endpoint = environmentVariable({"HF_ENDPOINT"}); !endpoint.empty())
        settings.endpoint = withoutTrailing(endpoint, "/");
    settings.token = TRY(findToken());
    settings.offline = isTrue(environmentVariable({"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"}));
    return settings;
}

Status checkOnline(const Settings& settings) {
    if (settings.offline)
        return invalid("it is not in the cache, and --offline or HF_HUB_OFFLINE forbids downloads");
    return {};
}

} // namespace arenascope::hub
