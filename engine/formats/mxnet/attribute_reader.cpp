#include "engine/formats/mxnet/attribute_reader.h"

#include <charconv>
#include <cmath>

namespace arenascope::mxnet {
namespace {

std::string_view trimmed(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.ends_with('L')) // Python 2's long.
        text.remove_suffix(1);
    double number = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && stop == text.end() ? std::optional(number) : std::nullopt;
}

bool isSmallInteger(double number) {
    return number == std::trunc(number) && std::abs(number) <= INT32_MAX;
}

/// Any node may have these: they steer training, placement or tuning.
bool isAnnotation(std::string_view name) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"ctx", "ctx_group", "cudnn_off", "cudnn_tune", "mirror_stage", "force_mirroring",
         "num_args", "sparse_grad", "workspace"});
    return (name.starts_with("__") && name.ends_with("__")) || name.ends_with("lr_mult") ||
           name.ends_with("wd_mult") || std::ranges::count(kNames, name) != 0;
}

} // namespace

std::optional<std::string> AttributeReader::text(std::string_view name) {
    const auto found = attributes_.find(name);
    if (found == attributes_.end())
        return std::nullopt;
    read_.emplace(name);
    std::string value = attributeText(found->second);
    return value == "None" ? std::nullopt : std::optional(std::move(value));
}

std::string_view AttributeReader::choice(std::string_view name,
                                         std::initializer_list<std::string_view> spellings) {
    if (const auto value = text(name)) {
        if (const auto* found = std::ranges::find(spellings, *value); found != spellings.end())
            return *found;
        refuseValue(name);
    }
    return *spellings.begin();
}

bool AttributeReader::flag(std::string_view name, bool byDefault) {
    std::string value = text(name).value_or(byDefault ? "1" : "0");
    for (char& c : value)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    if (value != "true" && value != "1" && value != "false" && value != "0")
        refuseValue(name);
    return value == "true" || value == "1";
}

double AttributeReader::number(std::string_view name, std::optional<double> byDefault) {
    const std::vector<double> values = numbers(name);
    if (values.size() > 1)
        refuseValue(name);
    if (values.empty() && !byDefault)
        fail(invalid("attribute {} is missing", name));
    return values.empty() ? byDefault.value_or(1) : values.front();
}

Index AttributeReader::integer(std::string_view name, std::optional<Index> byDefault) {
    const double value = number(name, byDefault);
    if (isSmallInteger(value))
        return static_cast<Index>(value);
    refuseValue(name);
    return 1;
}

Index AttributeReader::count(std::string_view name, std::optional<Index> byDefault) {
    const Index value = integer(name, byDefault);
    if (value < 1)
        refuseValue(name);
    return std::max<Index>(value, 1);
}

DataType AttributeReader::dataType(std::string_view name, DataType byDefault) {
    const std::optional<std::string> value = text(name);
    if (!value)
        return byDefault;
    for (Index number = 1; number <= static_cast<Index>(DataType::BFloat16); ++number)
        if (const auto type = static_cast<DataType>(number);
            byteSize(type) != 0 && toText(type) == *value)
            return type;
    refuseValue(name);
    return byDefault;
}

std::vector<std::optional<double>> AttributeReader::tuple(std::string_view name) {
    const std::string value = text(name).value_or("");
    std::vector<std::optional<double>> items;
    for (std::string_view rest = trimmed(value, " ()[]"); !rest.empty();) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::string_view item = trimmed(rest.substr(0, comma), " ");
        if (!items.emplace_back(parseNumber(item)) && item != "None")
            refuseValue(name);
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return items;
}

std::vector<double> AttributeReader::numbers(std::string_view name, std::vector<double> byDefault) {
    std::vector<double> values;
    for (const std::optional<double>& item : tuple(name)) {
        if (!item)
            refuseValue(name);
        values.push_back(item.value_or(1));
    }
    return values.empty() ? std::move(byDefault) : values;
}

std::vector<Index> AttributeReader::integers(std::string_view name, std::vector<Index> byDefault) {
    std::vector<Index> values;
    for (const double value : numbers(name)) {
        if (!isSmallInteger(value))
            refuseValue(name);
        values.push_back(isSmallInteger(value) ? static_cast<Index>(value) : 1);
    }
    return values.empty() ? std::move(byDefault) : values;
}

std::vector<Index> AttributeReader::perAxis(std::string_view name, std::size_t axes,
                                            Index byDefault) {
    std::vector<Index> values = integers(name, std::vector(axes, byDefault));
    if (values.size() != axes)
        fail(invalid("attribute {} is {}, but must have {} numbers", name, values, axes));
    values.resize(axes, byDefault);
    return values;
}

std::vector<std::optional<Index>> AttributeReader::bounds(std::string_view name) {
    std::vector<std::optional<Index>> values;
    for (const std::optional<double>& item : tuple(name)) {
        std::optional<Index>& value = values.emplace_back();
        if (item && *item != std::trunc(*item))
            refuseValue(name);
        else if (item)
            value = static_cast<Index>(std::clamp<double>(*item, -INT32_MAX, INT32_MAX));
    }
    return values;
}

void AttributeReader::ignore(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        read_.emplace(name);
}

void AttributeReader::refuseFlag(std::string_view name) {
    if (flag(name))
        refuseValue(name);
}

void AttributeReader::refuseValue(std::string_view name) {
    fail(unsupported("attribute {} is {}, which is not supported", name,
                     text(name).value_or("None")));
}

Status AttributeReader::finish() const {
    TRY(status());
    for (const auto& [name, value] : attributes_)
        if (!read_.contains(name) && !isAnnotation(name) && attributeText(value) != "None")
            return unsupported("attribute {} is not supported", name);
    return {};
}

} // namespace arenascope::mxnet
