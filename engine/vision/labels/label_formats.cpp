#include "engine/vision/labels/label_formats.h"

#include <algorithm>
#include <charconv>

namespace arenascope {
namespace {

Label labelOnLine(std::string_view line) {
    constexpr std::size_t kWordnetIdLength = 9;
    const std::string_view id = line.substr(0, line.find_first_of(" \t"));
    if (id.size() != kWordnetIdLength || id[0] != 'n' || !classIndexIn(id.substr(1)))
        return {std::string(line)};
    const std::string_view name = trimmedLabel(line.substr(id.size()));
    return {std::string(name.empty() ? id : name), std::string(id)};
}

} // namespace

std::string_view trimmedLabel(std::string_view text) {
    // Windows tools may end a file with Ctrl-Z.
    constexpr std::string_view kBlanks = " \t\r\n\x1A";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::optional<Index> classIndexIn(std::string_view text) {
    Index index = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), index);
    if (fault != std::errc() || end != text.data() + text.size() || text.starts_with('-'))
        return std::nullopt;
    return index;
}

Result<Labels> labelsByIndex(const std::map<Index, Label>& labels) {
    const Index last = labels.empty() ? -1 : labels.rbegin()->first;
    if (last > kMaxClassIndex)
        return overLimit("the class index {} is above the limit of {}", last, kMaxClassIndex);
    Labels ordered(last + 1);
    for (const auto& [index, label] : labels)
        ordered[index] = label;
    return ordered;
}

Labels labelsFromLines(std::string_view text) {
    const char separator = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    Labels labels;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find(separator));
        labels.push_back(labelOnLine(trimmedLabel(line)));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    while (!labels.empty() && labels.back().name.empty())
        labels.pop_back();
    return labels;
}

} // namespace arenascope
