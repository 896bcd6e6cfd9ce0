#include "engine/backends/onnxruntime/options.h"

#include <cctype>

namespace arenascope::ort {
namespace {

constexpr std::string_view kProviderPrefix = "provider.";
/// What the keys in onnxruntime_session_options_config_keys.h start with.
constexpr std::array kConfigPrefixes{"session.", "optimization.", "mlas.", "ep."};
/// How the providers' keys for it end, in `lowerCaseLetters`.
constexpr std::array kGraphCaptureKeys{"enablecudagraph", "cudagraphenable", "enablehipgraph",
                                       "enablegraphcapture"};

std::string lowerCaseLetters(std::string_view text) {
    std::string letters;
    for (const unsigned char character : text)
        if (std::isalpha(character) != 0)
            letters += static_cast<char>(std::tolower(character));
    return letters;
}

/// A captured graph is replayed without the copies from the host's memory, where our inputs lie.
Status refuseGraphCapture(const BackendOptions::value_type& option) {
    const std::string key = lowerCaseLetters(option.first);
    if (std::ranges::none_of(kGraphCaptureKeys, [&](auto* end) { return key.ends_with(end); }) ||
        switchOption({option}, option.first).value_or(true) == false)
        return {};
    return unsupported("{} cannot be turned on: ONNX Runtime would replay its first run, so later "
                       "outputs and times would be false",
                       option.first);
}

Result<SessionOptions::Optimization> readOptimization(const std::string& value) {
    const std::vector<std::string> levels{"none", "basic", "extended", "all"};
    const auto level = std::ranges::find(levels, value);
    if (level == levels.end())
        return invalid("graph_optimization cannot be '{}'; choose from {}", value, levels);
    return static_cast<SessionOptions::Optimization>(level - levels.begin());
}

} // namespace

std::vector<std::string> optionKeys() {
    std::vector<std::string> keys{"provider", std::string(kProviderPrefix) + "*",
                                  "graph_optimization", "profile_prefix"};
    for (const std::string prefix : kConfigPrefixes)
        keys.push_back(prefix + "*");
    return keys;
}

Result<SessionOptions> readOptions(const BackendSettings& settings) {
    const BackendOptions& options = settings.options;
    SessionOptions session{.threads = settings.threads};
    session.staticAlloc = TRY(switchOption(options, kStaticAlloc)).value_or(true);
    session.staticShape = TRY(switchOption(options, kStaticShape)).value_or(false);
    // Left spinning after a run, its threads would take the cores from whatever runs next.
    session.configEntries["session.force_spinning_stop"] = "1";
    for (const auto& option : options) {
        TRY(refuseGraphCapture(option));
        const std::string& key = option.first;
        if (key == "provider")
            session.provider = option.second;
        else if (key == "graph_optimization")
            session.optimization = TRY(readOptimization(option.second));
        else if (key == "profile_prefix")
            session.profilePrefix = option.second;
        else if (key.starts_with(kProviderPrefix))
            session.providerOptions[key.substr(kProviderPrefix.size())] = option.second;
        else if (std::ranges::any_of(kConfigPrefixes, [&](auto* p) { return key.starts_with(p); }))
            session.configEntries[key] = option.second;
    }
    return session;
}

void forbidCpuFallback(SessionOptions& session) {
    if (!session.usesCpuProvider())
        session.configEntries["session.disable_cpu_ep_fallback"] = "1";
}

} // namespace arenascope::ort
