#include "engine/measure/swept_sizes.h"

#include "engine/load/token_dims.h"

namespace arenascope {
namespace {

constexpr std::array<Index, 3> kPromptLengths{16, 64, 256};
constexpr std::array<Index, 3> kCacheLengths{32, 128, 512};

} // namespace

std::vector<SweptSizes> askedSizes(const SweepOptions& options) {
    std::vector<SweptSizes> combinations{{.batches = options.batches}};
    for (const auto& [name, sizes] : options.dims)
        for (const SweptSizes& earlier : std::exchange(combinations, {}))
            for (const Index size : sizes)
                combinations.emplace_back(earlier).dims[name] = size;
    return combinations;
}

std::vector<SweptSizes> guessedSizes(const Model& model, const SweepOptions& options) {
    const std::optional<TokenDims> names = findTokenDims(model);
    const ShapeChoices& chosen = options.compile.shapes;
    const auto isChosen = [&](const std::string& name) {
        return options.dims.contains(name) || chosen.dims.contains(name) ||
               chosen.maxDims.contains(name);
    };
    if (!names || !options.inputs.empty() || !chosen.shapes.empty() || isChosen(names->cached) ||
        (names->added && isChosen(*names->added)))
        return {};

    std::vector<SweptSizes> guessed;
    const std::optional<Index> room = options.compile.cacheTokens;
    for (const SweptSizes& asked : askedSizes(options)) {
        const auto add = [&](Index cached, Index added, const std::vector<Index>& batches) {
            if (room && cached + added > *room)
                return;
            SweptSizes& sizes = guessed.emplace_back(asked.dims, batches, true);
            sizes.dims[names->cached] = cached;
            if (names->added)
                sizes.dims[*names->added] = added;
        };
        for (const Index length : kPromptLengths)
            if (names->added)
                add(0, length, {std::ranges::min(asked.batches)});
        for (const Index length : kCacheLengths)
            add(length, 1, asked.batches);
        if (room && std::ranges::count(kCacheLengths, *room - 1) == 0)
            add(*room - 1, 1, asked.batches);
    }
    return guessed;
}

} // namespace arenascope
