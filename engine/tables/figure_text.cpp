#include "engine/tables/figure_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace arenascope {
namespace {

std::string withThousands(std::string digits) {
    for (std::size_t place = digits.size(); place > 3;)
        digits.insert(place -= 3, ",");
    return digits;
}

std::string numberText(double value, Figure::Unit unit) {
    switch (unit) {
    case Figure::Unit::Bytes: return bytesToText(static_cast<std::uint64_t>(value));
    case Figure::Unit::Share: return fmt::format("{:.1f}%", 100 * value);
    case Figure::Unit::Change: return fmt::format("{:+.1f}%", 100 * value);
    case Figure::Unit::None: break;
    }
    return measuredText(value);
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
    if (const double size = std::abs(*value); size != 0 && (size < 1e-6 || size >= 1e15))
        return fmt::format("{:.3g}", *value);
    const double magnitude = *value == 0 ? 2 : std::floor(std::log10(std::abs(*value)));
    return fmt::format("{:.{}f}", *value, std::clamp(2 - static_cast<int>(magnitude), 0, 9));
}

std::string exactBytesText(std::uint64_t bytes) {
    return bytes < 1024
               ? bytesToText(bytes)
               : fmt::format("{} ({} bytes)", bytesToText(bytes), withThousands(toText(bytes)));
}

std::string cellText(const Cell& cell) {
    if (const auto* name = std::get_if<std::string>(&cell.shown))
        return *name;
    if (const auto* words = std::get_if<Message>(&cell.shown))
        return words->text();
    if (const auto* count = std::get_if<std::int64_t>(&cell.shown))
        return countText(*count);
    const auto* figure = std::get_if<Figure>(&cell.shown);
    if (figure == nullptr)
        return kNoValue;
    return numberText(figure->value, figure->unit) +
           (figure->upTo ? " to " + numberText(*figure->upTo, figure->unit) : "");
}

} // namespace arenascope
