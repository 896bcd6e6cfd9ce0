#include "engine/requests/values.h"

#include "engine/requests/batch_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <charconv>
#include <cmath>

namespace arenascope {
namespace {

std::string_view stripped(std::string_view text, std::string_view characters = " ") {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// Takes a number that is finite and not negative, and the spaces around it.
template <class Number>
std::optional<Number> takeNumber(std::string_view& text) {
    text = stripped(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || number < 0 || !std::isfinite(number))
        return std::nullopt;
    text = stripped(text.substr(end - text.data()));
    return number;
}

bool takeTimesSign(std::string_view& text) {
    for (const std::string_view sign : {"x", "X", "×", ","}) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return true;
        }
    }
    return false;
}

std::optional<double> bytesInUnit(std::string_view name) {
    std::string unit(name);
    std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::tolower(c); });
    if (unit.empty() || unit == "b")
        return 1;
    const std::size_t prefix = std::string_view("kmgt").find(unit.front());
    unit.erase(0, 1);
    if (prefix == std::string_view::npos || !(unit.empty() || unit == "ib" || unit == "b"))
        return std::nullopt;
    return std::pow(unit == "b" ? 1000 : 1024, prefix + 1);
}

} // namespace

Result<Index> parseCountUpTo(std::string_view text, Index most) {
    std::string_view rest = text;
    const std::optional<Index> count = takeNumber<Index>(rest);
    if (!count || !rest.empty() || *count < 1)
        return invalid("'{}' is not a whole number from 1 up", text);
    if (*count > most)
        return overLimit("{} is more than the limit of {}", *count, most);
    return *count;
}

Result<Index> parseCount(std::string_view text) {
    return parseCountUpTo(text, INT64_MAX);
}

Result<Index> parseExtent(std::string_view text) {
    std::string_view rest = text;
    return takeNumber<Index>(rest) == 0 && rest.empty() ? 0 : parseCount(text);
}

Result<Index> parseEpoch(std::string_view text) {
    std::string_view rest = text;
    const std::optional<Index> epoch = takeNumber<Index>(rest);
    if (!epoch || !rest.empty())
        return invalid("'{}' is not a whole number from 0 up", text);
    return *epoch;
}

Result<double> parseSeconds(std::string_view text) {
    std::string_view unit = text;
    const std::optional<double> amount = takeNumber<double>(unit);
    if (!amount || !(unit.empty() || unit == "s" || unit == "ms"))
        return invalid("'{}' is not a number of seconds, such as 0.5", text);
    return unit == "ms" ? *amount / 1000 : *amount;
}

Result<double> parseMilliseconds(std::string_view text) {
    std::string_view unit = text;
    const std::optional<double> amount = takeNumber<double>(unit);
    if (!amount || !(unit == "s" || unit == "ms"))
        return invalid("'{}' is not a time with its unit, such as 20ms", text);
    return unit == "s" ? 1000 * *amount : *amount;
}

Result<double> parsePercent(std::string_view text) {
    std::string_view unit = text;
    const std::optional<double> amount = takeNumber<double>(unit);
    if (!amount || unit != "%")
        return invalid("'{}' is not a percentage, such as 5%", text);
    return *amount;
}

Result<double> parseFraction(std::string_view text) {
    std::string_view rest = text;
    const std::optional<double> fraction = takeNumber<double>(rest);
    if (!fraction || !rest.empty() || *fraction > 1)
        return invalid("'{}' is not a number from 0 to 1", text);
    return *fraction;
}

Result<std::size_t> parseBytes(std::string_view text) {
    std::string_view unit = text;
    const std::optional<double> amount = takeNumber<double>(unit);
    const double bytes = amount.value_or(0) * bytesInUnit(unit).value_or(0);
    if (bytes < 1 || bytes >= 0x1p63)
        return invalid("'{}' is not an amount of memory, such as 512MiB or 2GB", text);
    return static_cast<std::size_t>(bytes);
}

Result<Shape> parseShape(std::string_view text) {
    std::string_view rest = stripped(text, " []()");
    Shape shape;
    if (text == "[]")
        return shape;
    for (bool more = true; more; more = takeTimesSign(rest)) {
        const std::optional<Index> extent = takeNumber<Index>(rest);
        if (!extent)
            break;
        if (shape.rank() == kMaxRank)
            return overLimit("'{}' has more than {} axes", text, kMaxRank);
        shape.append(*extent);
        if (rest.empty())
            return shape;
    }
    return invalid("'{}' is not a shape, such as 1x3x224x224", text);
}

std::string writeShape(const Shape& shape) {
    return shape.rank() == 0 ? "[]" : fmt::format("{}", fmt::join(shape, "x"));
}

Result<std::vector<std::string>> parseNames(std::string_view text) {
    std::vector<std::string> names(1);
    for (const char letter : text) {
        if (letter != ',')
            names.back() += letter;
        else if (names.back().ends_with('\\'))
            names.back().back() = letter;
        else
            names.emplace_back();
    }
    for (std::string& name : names)
        if (name = std::string(stripped(name)); name.empty())
            return invalid("'{}' is not a list of names with commas between them", text);
    return names;
}

Assignment splitAssignment(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        return {"", std::string(text)};
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

Result<int> parseThreads(std::string_view text) {
    constexpr Index kMostThreads = 1024;
    return static_cast<int>(TRY(parseCountUpTo(text, kMostThreads)));
}

Result<std::vector<int>> parseThreadList(std::string_view text) {
    if (text.find_first_of(",;- ", 1) == std::string_view::npos)
        return std::vector{TRY(parseThreads(text))};
    std::vector<int> counts;
    for (const Index count : TRY(parseBatchList(text)))
        counts.push_back(TRY(parseThreads(toText(count))));
    return counts;
}

Status addShape(std::map<std::string, Shape>& shapes, std::string_view text) {
    const Assignment shape = splitAssignment(text);
    if (!shapes.emplace(shape.name, TRY(parseShape(shape.value))).second)
        return invalid("'{}' sets an input that already has a shape", text);
    return {};
}

Status addOption(std::map<std::string, std::string, std::less<>>& options, std::string_view text) {
    const std::size_t equals = text.find('='); // The first, since a value may have more.
    if (equals == 0 || equals == std::string_view::npos)
        return invalid("'{}' is not written as KEY=VALUE", text);
    if (!options.emplace(text.substr(0, equals), text.substr(equals + 1)).second)
        return invalid("'{}' is given twice", text.substr(0, equals));
    return {};
}

Status addDim(std::map<std::string, Index>& dims, std::string_view text) {
    const Assignment dim = splitAssignment(text);
    if (dim.name.empty())
        return invalid("'{}' names no dimension; write it as in sequence=128", text);
    if (!dims.emplace(dim.name, TRY(parseExtent(dim.value))).second)
        return invalid("'{}' is given twice", dim.name);
    return {};
}

} // namespace arenascope
