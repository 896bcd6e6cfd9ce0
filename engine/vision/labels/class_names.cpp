#include "engine/vision/labels/class_names.h"

#include "engine/vision/labels/label_formats.h"

#include <algorithm>
#include <numeric>

namespace arenascope {
namespace {

/// How many classes a model without labels is taken to have. ImageNet-21k's fit.
constexpr std::size_t kUnlabelledClasses = 30'000;

std::string comparableName(std::string_view name) {
    std::string plain(trimmedLabel(name));
    for (char& letter : plain)
        if (letter == '_')
            letter = ' ';
        else if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return plain;
}

} // namespace

ClassNames::ClassNames(const Labels& labels) {
    for (Index index = 0; index < std::ssize(labels); ++index) {
        const auto enter = [&](std::string_view name) {
            std::vector<Index>& classes = classesByName_[comparableName(name)];
            if (classes.empty() || classes.back() != index)
                classes.push_back(index);
        };
        enter(labels[index].id);
        enter(labels[index].name);
        for (std::string_view rest = labels[index].name; !rest.empty();) {
            const std::string_view synonym = rest.substr(0, rest.find(','));
            enter(synonym);
            rest.remove_prefix(std::min(synonym.size() + 1, rest.size()));
        }
    }
    classesByName_.erase("");

    if (std::ranges::none_of(labels, [](auto& label) { return !!classIndexIn(label.name); })) {
        indices_.resize(labels.empty() ? kUnlabelledClasses : labels.size());
        std::iota(indices_.begin(), indices_.end(), 0);
    }
}

std::span<const Index> ClassNames::named(std::string_view name) const {
    const auto found = classesByName_.find(comparableName(name));
    return found != classesByName_.end() ? found->second : std::span<const Index>();
}

std::span<const Index> ClassNames::ofFolder(const std::string& image,
                                            const std::filesystem::path& root) const {
    const auto folders = std::filesystem::path(image).parent_path().lexically_relative(root);
    std::span<const Index> byName;
    std::span<const Index> numbered;
    for (const std::filesystem::path& folder : folders) {
        if (folder == "..")
            return {};
        if (const auto found = named(folder.native()); !found.empty())
            byName = found;
        else if (const auto index = classIndexIn(folder.native());
                 index && *index < std::ssize(indices_))
            numbered = std::span(indices_).subspan(*index, 1);
    }
    // In "cat/2/a.jpg", the number is more likely a batch's than a class's.
    return byName.empty() ? numbered : byName;
}

} // namespace arenascope
