#include "engine/formats/csv/spreadsheet.h"

#include "engine/formats/csv/csv.h"

#include <algorithm>
#include <charconv>

namespace arenascope {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\u00A0";
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {{" "}, {"\t"}, kNoBreakSpace}) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

/// The digits of a number whose thousands are set apart by `mark`, or by nothing.
std::optional<std::string> ungrouped(std::string_view number, std::string_view mark) {
    const std::size_t firstMark = std::min(number.find(mark), number.size());
    std::string digits(number.substr(0, firstMark));
    if (firstMark < number.size() && (digits.empty() || digits.size() > 3 || digits[0] == '0'))
        return std::nullopt;
    for (number.remove_prefix(firstMark); !number.empty(); number.remove_prefix(mark.size() + 3)) {
        if (!number.starts_with(mark) || number.size() < mark.size() + 3)
            return std::nullopt;
        digits += number.substr(mark.size(), 3);
    }
    const bool onlyDigits = digits.find_first_not_of("0123456789") == std::string::npos;
    return onlyDigits ? std::optional(std::move(digits)) : std::nullopt;
}

/// Turns "1.024E+03" into "1024". Any other text stays as it is, "1.05E+06" too: a spreadsheet has
/// rounded that.
std::string withoutExponent(std::string_view number) {
    const std::size_t mark = std::min(number.find("E+"), number.find("e+"));
    if (mark == std::string_view::npos || (mark > 1 && number.find_first_of(".,") != 1))
        return std::string(number);
    std::string digits(number.substr(0, mark));
    if (mark > 1)
        digits.erase(1, 1);
    std::size_t exponent = 0;
    const auto [end, error] = std::from_chars(number.begin() + mark + 2, number.end(), exponent);
    const bool exact = error == std::errc() && end == number.end() && exponent < digits.size() &&
                       digits.find_first_not_of('0', exponent + 1) == std::string::npos;
    return exact ? digits.substr(0, exponent + 1) : std::string(number);
}

/// The number as a locale with this decimal mark reads it, if that is whole.
std::optional<std::int64_t> wholeNumberWith(std::string_view number, char decimalMark) {
    const std::size_t point = std::min(number.find(decimalMark), number.size());
    if (number.find_first_not_of('0', point + 1) != std::string_view::npos)
        return std::nullopt;
    for (const char* mark : {decimalMark == '.' ? "," : ".", " ", "\u00A0", "\u202F", "'", "’"}) {
        const std::optional<std::string> digits = ungrouped(number.substr(0, point), mark);
        std::int64_t value = 0;
        if (digits && std::from_chars(digits->data(), digits->data() + digits->size(), value).ec ==
                          std::errc())
            return value;
    }
    return std::nullopt;
}

} // namespace

Result<std::vector<CsvRow>> spreadsheetRows(std::string_view text, char separator) {
    std::vector<CsvRow> rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::optional<std::vector<std::string>> cells = takeCsvRecord(text, separator);
        if (!cells)
            return invalid("row {}: a quote is never closed", number);
        for (std::string& cell : *cells)
            cell = trimmed(cell);
        if (!std::ranges::all_of(*cells, &std::string::empty))
            rows.push_back({number, std::move(*cells)});
    }
    return rows;
}

std::optional<std::int64_t> wholeNumberIn(std::string_view cell, char separator) {
    const bool negative = cell.starts_with('-');
    if (negative || cell.starts_with('+'))
        cell.remove_prefix(1);
    const std::string number = withoutExponent(cell);
    const std::optional<std::int64_t> withPoint = wholeNumberWith(number, '.');
    // Locales with a decimal comma separate their cells with something else.
    const auto withComma = separator == ',' ? std::nullopt : wholeNumberWith(number, ',');
    if ((!withPoint && !withComma) || (withPoint && withComma && withPoint != withComma))
        return std::nullopt;
    return (negative ? -1 : 1) * (withPoint ? *withPoint : *withComma);
}

} // namespace arenascope
