#include "engine/backends/onnxruntime/options.h"

namespace arenascope::ort {
namespace {

constexpr std::string_view kProviderPrefix = "provider.";
/// What the keys in onnxruntime_session_options_config_keys.h start with.
constexpr std::array kConfigPrefixes{"session.", "optimization.", "mlas.", "ep."};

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

} // namespace arenascope::ort
