#include "app/cli/text.h"

#include "engine/core/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace arenascope::cli {
namespace {

std::string withThousands(std::string digits) {
    for (std::size_t place = digits.size(); place > 3;)
        digits.insert(place -= 3, ",");
    return digits;
}

} // namespace

std::string countText(std::optional<std::int64_t> count) {
    if (!count)
        return kNoValue;
    return *count < 0 ? toText(*count) : withThousands(toText(*count));
}

std::string measuredText(std::optional<double> value) {
    if (!value || !std::isfinite(*value))
        return kNoValue;
    const double magnitude = *value == 0 ? 2 : std::floor(std::log10(std::abs(*value)));
    return fmt::format("{:.{}f}", *value, std::clamp(2 - static_cast<int>(magnitude), 0, 9));
}

std::string exactBytesText(std::uint64_t bytes) {
    return bytes < 1024
               ? bytesToText(bytes)
               : fmt::format("{} ({} bytes)", bytesToText(bytes), withThousands(toText(bytes)));
}

} // namespace arenascope::cli
