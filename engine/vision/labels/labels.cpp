#include "engine/vision/labels/labels.h"

#include "engine/core/lower_case.h"
#include "engine/core/system.h"
#include "engine/core/text_file.h"
#include "engine/graph/metadata_keys.h"
#include "engine/vision/labels/label_formats.h"

#include <algorithm>

namespace arenascope {
namespace {

constexpr std::size_t kMaxLabelFileBytes = std::size_t{16} << 20;

/// A first name may start with a bracket too, so what does not parse is taken line by line.
Result<Labels> labelsInText(std::string_view text, bool namedJson) {
    const std::string_view content = trimmedLabel(text);
    const bool bracketed = content.starts_with('[') || content.starts_with('{');
    if (namedJson || (bracketed && isJson(text)))
        return labelsFromJson(text);
    if (auto labels = labelsFromPython(text); labels || labels.error().kind != ErrorKind::Invalid)
        return labels;
    return labelsFromLines(text);
}

Result<Labels> readLabelFile(const std::filesystem::path& file) {
    const std::string text = TRY(readTextFile(file, kMaxLabelFileBytes));
    Labels labels = TRY(labelsInText(text, file.extension() == ".json"));
    if (labels.empty())
        return invalid("the file has no labels");
    return labels;
}

void addWordnetIds(std::span<Label> labels, const Labels& imagenet) {
    // Lists differ in a few names, and in how many synonyms follow the first.
    const auto firstWord = [](const Label& label) {
        return lowerCase(label.name.substr(0, label.name.find_first_of(" ,_")));
    };
    std::size_t alike = 0;
    for (std::size_t index = 0; index < imagenet.size(); ++index)
        alike += labels[index].id.empty() && firstWord(labels[index]) == firstWord(imagenet[index]);
    for (std::size_t index = 0; index < imagenet.size() && alike > imagenet.size() * 9 / 10;
         ++index)
        labels[index].id = imagenet[index].id;
}

} // namespace

Labels fittedLabels(Labels labels, std::optional<Index> classes) {
    if (!labels.empty() && std::ssize(labels) - 1 == classes && labels.front() == Label())
        labels.erase(labels.begin());
    if (isImagenetClassCount(std::ssize(labels)))
        if (const auto imagenet = builtInLabels("imagenet");
            imagenet && imagenet->size() <= labels.size())
            addWordnetIds(std::span(labels).last(imagenet->size()), *imagenet);
    return labels;
}

Result<Labels> readLabels(const std::filesystem::path& file) {
    return inFile(file.string(), readLabelFile(file));
}

std::vector<std::string> labelSetNames() {
    return {"imagenet", "coco", "coco91", "voc"};
}

Result<Labels> builtInLabels(std::string_view name) {
    if (std::ranges::count(labelSetNames(), name) == 0)
        return invalid("there is no label set named {}; the built-in ones are {}", name,
                       labelSetNames());
    return readLabels(resourceFolder() / "labels" / (std::string(name) + ".txt"));
}

Labels labelsInMetadata(const Model& model) {
    if (const auto file = model.metadata.find(kLabelFileKey);
        file != model.metadata.end() && file->second.size() <= kMaxLabelFileBytes)
        return labelsInText(file->second, false).value_or(Labels());
    // Other tools use the same keys in other ways, so what does not parse is no error.
    for (const char* key : {"labels", "names"}) {
        const auto stored = model.metadata.find(key);
        if (stored == model.metadata.end() || stored->second.size() > kMaxLabelFileBytes)
            continue;
        for (const auto parse : {labelsFromJson, labelsFromPython})
            if (Result<Labels> labels = parse(stored->second); labels && !labels->empty())
                return std::move(*labels);
    }
    return {};
}

} // namespace arenascope
