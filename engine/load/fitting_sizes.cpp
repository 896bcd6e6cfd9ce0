#include "engine/load/fitting_sizes.h"

#include "engine/load/least_sizes.h"
#include "engine/load/open_lowering.h"

#include <ranges>

namespace arenascope {
namespace {

constexpr Index kLargestTried = 1 << 16;
/// Each tries up to that many sizes, and a file may have any number of dimensions.
constexpr int kMostSearches = 16;

using Names = std::vector<std::string>;

InputShapes withOneRow(InputShapes shapes) {
    shapes.chosenBatch = shapes.chosenBatch.value_or(1);
    return shapes;
}

/// What the layers ask of the open dimensions, and a size for each to try that on.
class SizeTrial {
public:
    SizeTrial(const Model& model, const InputShapes& shapes, const SizeGuesses& guesses)
        : open_(model, withOneRow(shapes)), sums_(guesses.sums),
          sizes_(open_.symbols.symbols().size()) {
        for (const Symbol& symbol : open_.symbols.symbols())
            if (guesses.sizes.contains(symbol.name) || sums_.contains(symbol.name))
                ids_.emplace(symbol.name, symbol.id);
        for (const auto& [name, size] : guesses.sizes)
            sizes_[ids_.at(name)] = size;
        set({}, 0);

        // Where the lowering has stopped short of the outputs, what it did reach still counts.
        const Graph& graph = open_.builder.graph();
        std::vector<ValueId> ends = open_.outputs;
        for (const Node& node : graph.nodes)
            if (!open_.lowering.problems().empty())
                ends.push_back(node.output());
        requirements_ = requirementsOfUsedNodes(graph, ends);
        for (const Symbol& symbol : open_.symbols.symbols())
            if (!ids_.contains(symbol.name))
                std::erase_if(requirements_,
                              [&](const Requirement* one) { return involves(*one, symbol.id); });
    }

    Index sizeOf(const std::string& name) const { return sizes_[ids_.at(name)]; }

    /// Gives all of `names` this size, and updates the sums.
    void set(const Names& names, Index size) {
        for (const std::string& name : names)
            sizes_[ids_.at(name)] = size;
        for (const auto& [name, terms] : sums_) {
            Index& sum = sizes_[ids_.at(name)] = 0;
            for (const InputShapes::Extent& term : terms)
                sum +=
                    term.index() == 0 ? std::get<Index>(term) : sizeOf(std::get<std::string>(term));
        }
    }

    /// Says whether the conditions on `names` hold at a size, and leaves them at that size.
    auto testOf(const Names& names) {
        std::vector<const Requirement*> own;
        const auto moves = [&](const std::string& name) {
            return std::ranges::any_of(names, [&](const std::string& moved) {
                return name == moved ||
                       (sums_.contains(name) &&
                        std::ranges::count(sums_.at(name), InputShapes::Extent(moved)) != 0);
            });
        };
        for (const auto& [name, id] : ids_)
            if (moves(name))
                std::ranges::copy_if(
                    requirements_, std::back_inserter(own),
                    [&, symbol = id](const Requirement* one) { return involves(*one, symbol); });
        return [this, names, own](Index size) mutable {
            set(names, size);
            const auto failed = std::ranges::find_if(
                own, [&](const Requirement* one) { return !one->check(sizes_); });
            // It will most likely fail at the next size too.
            if (failed != own.end())
                std::iter_swap(own.begin(), failed);
            return failed == own.end();
        };
    }

private:
    static bool involves(const Requirement& requirement, int symbol) {
        return requirement.actual.dependsOn(symbol) || requirement.wanted.dependsOn(symbol);
    }

    OpenLowering open_;
    decltype(SizeGuesses::sums) sums_;
    std::map<std::string, int> ids_;
    std::vector<Index> sizes_; ///< By symbol.
    std::vector<const Requirement*> requirements_;
};

/// Larger ones come first, since a size of 1 broadcasts against anything and so fits by accident.
template <class Fits>
std::optional<Index> nextFitting(Index from, Fits& fits) {
    for (Index size = from + 1; size <= kLargestTried; ++size)
        if (fits(size)) // A stride of 2 takes 2,999 as it does 3,000.
            return size % 2 != 0 && fits(size + 1) ? size + 1 : size;
    for (Index size = std::min(from - 1, kLargestTried); size > 0; --size)
        if (fits(size))
            return size;
    return std::nullopt;
}

} // namespace

SizeGuesses fittingSizes(const Model& model, const InputShapes& shapes,
                         const std::map<std::string, Index>& maxDims) {
    SizeGuesses guesses = guessSizes(model, shapes, maxDims);
    // What cannot move alone may move with its likes, as an image's two sides.
    std::map<Index, Names> alike;
    std::vector<Names> groups;
    for (const auto& [name, size] : guesses.sizes) {
        if (!maxDims.contains(name)) {
            alike[size].push_back(name);
            groups.push_back({name});
        }
    }
    if (groups.empty())
        return guesses;
    for (const auto& [size, names] : alike)
        if (names.size() > 1)
            groups.push_back(names);

    SizeTrial trial(model, shapes, guesses);
    for (int searches = 0; const Names& names : groups) {
        const Index guess = guesses.sizes.at(names[0]);
        const auto isUnmoved = [&](const std::string& name) {
            return guesses.sizes.at(name) == guess;
        };
        auto fits = trial.testOf(names);
        if (!std::ranges::all_of(names, isUnmoved) || fits(guess) || ++searches > kMostSearches)
            continue;
        const Index found = nextFitting(guess, fits).value_or(guess);
        trial.set(names, found);
        for (const std::string& name : names)
            guesses.sizes[name] = found;
    }
    return guesses;
}

std::vector<Error> unfitSizes(const Model& model, const ShapeChoices& choices) {
    const Result<InputShapes> shapes = resolveInputShapes(model, choices);
    ShapeChoices opened = choices;
    opened.dims.clear();
    const Result<InputShapes> open = resolveInputShapes(model, opened);
    if (!shapes || !open || choices.dims.empty())
        return {};
    SizeGuesses guesses = fittingSizes(model, *shapes, choices.maxDims);
    std::map<std::string, Index> given;
    for (const auto& [name, usual] : open->usualSizes())
        if (choices.dims.contains(name))
            guesses.sizes[name] = given[name] = choices.dims.at(name);
    for (const auto& [name, terms] : guessSizes(model, *open, given).sums)
        if (guesses.sums.contains(name))
            guesses.sums[name] = terms;

    SizeTrial trial(model, *open, guesses);
    std::vector<Error> unfit;
    for (const auto& [name, size] : given) {
        auto fits = trial.testOf({name});
        std::vector<Index> taken;
        if (!fits(size))
            std::ranges::copy_if(std::views::iota(Index{1}, kLargestTried + 1),
                                 std::back_inserter(taken), std::ref(fits));
        trial.set({name}, size);
        if (taken.empty())
            continue;
        const bool hasGaps = taken.back() - taken.front() >= std::ssize(taken);
        const Index near = *std::ranges::min_element(
            taken, {}, [wanted = size](Index one) { return std::abs(one - wanted); });
        unfit.push_back(
            (hasGaps ? invalid("dimension {} cannot be {}; the nearest size that fits is {}", name,
                               size, near)
             : taken.back() == kLargestTried
                 ? invalid("dimension {} cannot be {}; it must be {} or more", name, size,
                           taken.front())
                 : invalid("dimension {} cannot be {}; it must be from {} to {}", name, size,
                           taken.front(), taken.back()))
                .value());
    }
    return unfit;
}

} // namespace arenascope
