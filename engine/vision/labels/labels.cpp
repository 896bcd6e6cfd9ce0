#include "engine/vision/labels/labels.h"

#include "engine/core/source_file.h"
#include "engine/core/system.h"

#include <iconv.h>
#include <nlohmann/json.hpp>

namespace arenascope {
namespace {

constexpr std::size_t kMaxLabelFileBytes = std::size_t{64} << 20;

/// Converts to UTF-8 with no byte-order mark, refusing what is not valid text.
Result<std::string> decodeLabelText(std::string bytes) {
    const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    iconv_t converter = iconv_open("UTF-8", wide ? "UTF-16" : "UTF-8");
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return systemFailure("this system cannot read UTF-16; save the file as UTF-8");

    std::string text(bytes.size() * 2, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);

    if (const std::size_t zero = text.find('\0'); unread != 0 || zero != std::string::npos)
        return invalid("line {} is not UTF-8 text; save the file as UTF-8",
                       std::ranges::count(std::string_view(text).substr(0, zero), '\n') + 1);
    if (constexpr std::string_view kMark = "\xEF\xBB\xBF"; text.starts_with(kMark))
        text.erase(0, kMark.size());
    return text;
}

std::string_view trimmedLabel(std::string_view text) {
    // Windows tools may end a file with Ctrl-Z.
    constexpr std::string_view kBlanks = " \t\r\n\x1A";
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// A blank line keeps its place, as a class without a name, unless only blank lines follow it.
Labels labelsFromLines(std::string_view text) {
    const char separator = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    Labels labels;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find(separator));
        labels.emplace_back(trimmedLabel(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    while (!labels.empty() && labels.back().empty())
        labels.pop_back();
    return labels;
}

Result<Labels> readLabelFile(const std::filesystem::path& path) {
    const auto file = TRY(SourceFile::open(path));
    if (file->size() > kMaxLabelFileBytes)
        return overLimit("the label file is larger than the limit of {}",
                         bytesToText(kMaxLabelFileBytes));
    Labels labels = labelsFromLines(TRY(decodeLabelText(TRY(file->head(kMaxLabelFileBytes)))));
    if (labels.empty())
        return invalid("the file has no labels");
    return labels;
}

/// Empty unless the text is a JSON list of strings: other tools use the same key in other ways.
Labels labelsFromJson(std::string_view text) {
    const auto list = nlohmann::json::parse(text, nullptr, false);
    const bool usable =
        list.is_array() && std::ranges::all_of(list, [](auto& item) { return item.is_string(); });
    return usable ? list.get<Labels>() : Labels();
}

} // namespace

Result<Labels> readLabels(const std::filesystem::path& file) {
    return inFile(file.string(), readLabelFile(file));
}

Result<Labels> defaultLabels(const Model& model, Index classes) {
    if (model.untrained)
        return Labels();
    if (const auto stored = model.metadata.find("labels"); stored != model.metadata.end())
        if (Labels labels = labelsFromJson(stored->second); !labels.empty())
            return labels;
    if (!isImagenetClassCount(classes))
        return Labels();

    Labels labels = TRY(readLabels(resourceFolder() / "labels/imagenet.txt"));
    if (std::ssize(labels) < classes)
        labels.insert(labels.begin(), "background");
    return labels;
}

} // namespace arenascope
