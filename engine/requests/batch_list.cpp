#include "engine/requests/batch_list.h"

#include <charconv>

namespace arenascope {
namespace {

constexpr std::size_t kLongestBatchList = 100'000;
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::string_view kSeparators = ",; \t\r\n";

void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Word processors turn a hyphen between numbers into an en dash.
bool takeRangeMark(std::string_view& text) {
    std::string_view rest = text;
    skipAny(rest, kSpaces);
    for (const std::string_view mark : {"-", "–", ".."}) {
        if (rest.starts_with(mark)) {
            text = rest.substr(mark.size());
            skipAny(text, kSpaces);
            return true;
        }
    }
    return false;
}

std::optional<Index> takeSize(std::string_view& text, Index least) {
    Index size = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
    if (error != std::errc() || size < least)
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return size;
}

Result<std::vector<Index>> parseList(std::string_view text, Index least) {
    std::vector<Index> batches;
    for (skipAny(text, kSeparators); !text.empty(); skipAny(text, kSeparators)) {
        const std::string_view item = text.substr(0, text.find_first_of(",;"));
        const std::optional<Index> first = takeSize(text, least);
        const std::optional<Index> last =
            first && takeRangeMark(text) ? takeSize(text, least) : first;
        if (!last || (!text.empty() && kSeparators.find(text.front()) == std::string_view::npos))
            return invalid("'{}' is not a batch size; give whole numbers from 1 up, as in 1,2,4 "
                           "or 1-8",
                           item);
        const std::size_t gap = std::abs(*last - *first);
        if (batches.size() + gap >= kLongestBatchList)
            return overLimit("a list may have at most {} batch sizes", kLongestBatchList);
        for (Index i = 0; std::cmp_less_equal(i, gap); ++i)
            batches.push_back(*first < *last ? *first + i : *first - i);
    }
    if (batches.empty())
        return invalid("the list of batch sizes is empty; give one such as 1,2,4 or 1-8");
    return batches;
}

} // namespace

Result<std::vector<Index>> parseBatchList(std::string_view text) {
    return parseList(text, 1);
}

Result<std::vector<Index>> parseSizeList(std::string_view text) {
    return parseList(text, 0);
}

} // namespace arenascope
