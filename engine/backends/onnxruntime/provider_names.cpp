#include "engine/backends/onnxruntime/provider_names.h"

#include <algorithm>
#include <cctype>

namespace arenascope::ort {
namespace {

bool equalButForCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

} // namespace

std::string_view shortProviderName(std::string_view provider) {
    constexpr std::string_view kSuffix = "ExecutionProvider";
    if (provider.ends_with(kSuffix))
        provider.remove_suffix(kSuffix.size());
    return provider;
}

bool isSameProvider(std::string_view a, std::string_view b) {
    return equalButForCase(shortProviderName(a), shortProviderName(b));
}

} // namespace arenascope::ort
