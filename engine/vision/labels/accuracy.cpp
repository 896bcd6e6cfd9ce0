#include "engine/vision/labels/accuracy.h"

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

Accuracy::Accuracy(const Labels& labels, std::filesystem::path root) : root_(std::move(root)) {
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

std::span<const Index> Accuracy::classesOf(const std::string& path) const {
    const auto folders = std::filesystem::path(path).parent_path().lexically_relative(root_);
    std::span<const Index> named;
    std::span<const Index> numbered;
    for (const std::filesystem::path& folder : folders) {
        if (folder == "..")
            return {};
        if (const auto found = classesByName_.find(comparableName(folder.native()));
            found != classesByName_.end())
            named = found->second;
        else if (const auto index = classIndexIn(folder.native());
                 index && *index < std::ssize(indices_))
            numbered = std::span(indices_).subspan(*index, 1);
    }
    // In "cat/2/a.jpg", the number is more likely a batch's than a class's.
    return named.empty() ? numbered : named;
}

void Accuracy::add(const std::string& path, std::span<const ScoredClass> top) {
    const std::span<const Index> truth = classesOf(path);
    if (truth.empty())
        return;
    const auto hit = std::ranges::find_first_of(top, truth, {}, &ScoredClass::index);
    ++tally_.images;
    if (hit == top.end())
        return;
    tally_.top1 += hit == top.begin();
    tally_.top5 += hit - top.begin() < 5;
}

} // namespace arenascope
