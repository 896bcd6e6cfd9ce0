#include "engine/backends/backend_options.h"

namespace arenascope {

Result<std::optional<bool>> switchOption(const BackendOptions& options, std::string_view key) {
    const auto found = options.find(key);
    if (found == options.end())
        return std::nullopt;
    const std::string& value = found->second;
    if (value == "1" || value == "true" || value == "True" || value == "on")
        return true;
    if (value == "0" || value == "false" || value == "False" || value == "off")
        return false;
    return invalid("{} cannot be '{}'; set it to true or false", key, value);
}

} // namespace arenascope
