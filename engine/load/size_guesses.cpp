#include "engine/load/size_guesses.h"

#include "engine/graph/input_roles.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>

namespace arenascope {
namespace {

constexpr Index kSamplesInASecond = 16'000;
constexpr Index kUsualTokens = 128;

class SizeGuesser {
public:
    SizeGuesser(const Model& model, const InputShapes& shapes,
                const std::map<std::string, Index>& maxDims)
        : model_(model), shapes_(shapes), maxDims_(maxDims), guesses_{shapes.usualSizes()} {
        for (std::size_t i = 0; i < shapes.shapes.size(); ++i) {
            const DeclaredTensor& input = model.graph.inputs[i];
            const auto extents = shapes.shapes[i].value_or(std::vector<Extent>());
            inputs_.push_back({input.name,
                               roleOf(input.name, input.dtype, static_cast<int>(extents.size())),
                               extents});
        }
    }

    SizeGuesses guess() && {
        for (const Input& input : inputs_)
            if (input.role == InputRole::Audio)
                prefer(input.extents[1], kSamplesInASecond);
        preferMetadatasImageSize();
        fitAroundCache();
        for (const auto& [name, size] : std::map(guesses_.sizes))
            if (const auto terms = termsOfName(name))
                makeSum(name, *terms);
        for (const auto& [name, most] : maxDims_)
            prefer(name, most);
        return std::move(guesses_);
    }

private:
    using Extent = InputShapes::Extent;

    struct Input {
        std::string_view name;
        InputRole role;
        std::vector<Extent> extents;
    };

    const std::string* nameIfOpen(const Extent& extent) const {
        const auto* name = std::get_if<std::string>(&extent);
        return name != nullptr && guesses_.sizes.contains(*name) ? name : nullptr;
    }

    void prefer(const Extent& extent, Index size) {
        if (const std::string* name = nameIfOpen(extent))
            guesses_.sizes[*name] = size;
    }

    void makeSum(const Extent& extent, const std::vector<Extent>& terms) {
        const auto isTerm = [&](const auto& sum) {
            return std::ranges::count(sum.second, extent) != 0;
        };
        const auto isKnown = [&](const Extent& term) {
            return term != extent &&
                   (std::holds_alternative<Index>(term) || nameIfOpen(term) != nullptr);
        };
        const std::string* name = nameIfOpen(extent);
        if (name == nullptr || maxDims_.contains(*name) || !std::ranges::all_of(terms, isKnown) ||
            std::ranges::any_of(guesses_.sums, isTerm))
            return;
        guesses_.sums[*name] = terms;
        guesses_.sizes.erase(*name);
    }

    /// As Ultralytics writes it: "[640, 640]".
    void preferMetadatasImageSize() {
        const auto entry = model_.metadata.find("imgsz");
        if (entry == model_.metadata.end() || inputs_.empty() || inputs_[0].extents.size() != 4)
            return;
        const auto sides = nlohmann::json::parse(entry->second, nullptr, false);
        for (std::size_t i = 0; i < 2 && sides.is_array() && sides.size() == 2; ++i)
            if (sides[i].is_number_unsigned() && sides[i] > 0 && sides[i] <= UINT16_MAX)
                prefer(inputs_[0].extents[2 + i], sides[i].get<Index>());
    }

    /// One more token after a usual number of them.
    void fitAroundCache() {
        const auto cache = std::ranges::find(inputs_, InputRole::Cache, &Input::role);
        const auto tokens = std::ranges::find_if(inputs_, [](const Input& input) {
            return input.role == InputRole::Data && input.extents.size() >= 2 &&
                   !isEncoders(input.name);
        });
        if (cache == inputs_.end() || tokens == inputs_.end())
            return;
        const Extent& past = cache->extents[cache->extents.size() - 2];
        const Extent& added = tokens->extents[1];
        prefer(added, 1);
        for (const Input& input : inputs_) {
            if (input.extents.size() >= 4 &&
                (input.role == InputRole::Cache || isEncoders(input.name)))
                prefer(input.extents[input.extents.size() - 2], kUsualTokens);
            if (input.role == InputRole::Cache) // Some exporters name each layer's length.
                makeSum(input.extents[input.extents.size() - 2], {past});
            if (input.role == InputRole::Mask && !input.extents.empty() && !isEncoders(input.name))
                makeSum(input.extents.back(), {past, added});
        }
    }

    /// Such as "past_sequence_length + 1". Null for a name that is no sum.
    std::optional<std::vector<Extent>> termsOfName(std::string name) const {
        std::erase(name, ' ');
        std::vector<Extent> terms;
        for (const auto part : std::views::split(name, '+')) {
            const std::string term(part.begin(), part.end());
            std::int32_t number = 0;
            const auto [end, error] =
                std::from_chars(term.data(), term.data() + term.size(), number);
            if (error == std::errc() && *end == '\0' && number >= 0)
                terms.emplace_back(number);
            else if (shapes_.chosen.contains(term))
                terms.emplace_back(shapes_.chosen.at(term));
            else
                terms.emplace_back(term);
        }
        return terms.size() > 1 ? std::optional(terms) : std::nullopt;
    }

    const Model& model_;
    const InputShapes& shapes_;
    const std::map<std::string, Index>& maxDims_;
    std::vector<Input> inputs_;
    SizeGuesses guesses_;
};

} // namespace

SizeGuesses guessSizes(const Model& model, const InputShapes& shapes,
                       const std::map<std::string, Index>& maxDims) {
    return SizeGuesser(model, shapes, maxDims).guess();
}

Message guessNotice(const std::string& name, Index size) {
    auto notice = Message("dimension {} was not given, so it is set to {}; {} changes it", name,
                          size, Message("--dim"));
    return notice;
}

} // namespace arenascope
