#include "engine/memory/compaction.h"

#include <queue>

#include <algorithm>
#include <numeric>

namespace arenascope {
namespace {

/// The search's stack grows with the number of blocks, and its time with the square of that.
constexpr std::size_t kMostBlocksSearched = 4096;

/// Blocks that meet no others, so that they can be moved on their own.
struct Island {
    std::vector<Block*> blocks;
    std::optional<SkylineSearch> search;
    std::size_t attempts = 0;

    std::uint64_t height() const {
        std::uint64_t top = 0;
        for (const Block* block : blocks)
            top = std::max(top, block->offset + block->size);
        return top;
    }
};

std::vector<Island> islandsOf(std::span<Block> blocks) {
    std::vector<Block*> byStart;
    for (Block& block : blocks)
        if (block.size > 0)
            byStart.push_back(&block);
    std::ranges::sort(byStart, {},
                      [](const Block* block) { return std::pair(block->lifetime.begin, block); });

    std::vector<Island> islands;
    std::size_t end = 0;
    for (Block* block : byStart) {
        if (block->lifetime.begin >= end)
            islands.emplace_back();
        islands.back().blocks.push_back(block);
        end = std::max(end, block->lifetime.end);
    }
    return islands;
}

/// The bound can usually be met, and leaves the search the fewest wrong turns. In case it cannot,
/// every third attempt asks for less: a half, a quarter and so on of what is left to gain.
std::uint64_t nextCeiling(std::size_t attempt, std::uint64_t bound, std::uint64_t height) {
    if (attempt % 3 != 1)
        return bound;
    return height - 1 - ((height - 1 - bound) >> (1 + attempt / 3 % 5));
}

} // namespace

void compact(std::span<Block> blocks, std::uint64_t lowerBound, std::int64_t steps) {
    std::uint64_t grain = 0; // Every height is a multiple of this.
    for (const Block& block : blocks)
        grain = std::gcd(grain, block.size);

    std::vector<Island> islands = islandsOf(blocks);
    std::priority_queue<std::pair<std::uint64_t, Island*>> byHeight;
    for (Island& island : islands)
        byHeight.emplace(island.height(), &island);

    while (steps > 0 && !byHeight.empty()) {
        const auto [height, island] = byHeight.top();
        if (height <= lowerBound || island->blocks.size() > kMostBlocksSearched)
            return;
        if (!island->search)
            island->search.emplace(island->blocks, steps);
        const std::uint64_t ceiling =
            nextCeiling(island->attempts++, lowerBound, height) / grain * grain;
        if (island->search->attempt(ceiling) == SkylineSearch::Outcome::Impossible)
            lowerBound = ceiling + grain;
        byHeight.pop();
        byHeight.emplace(island->height(), island);
    }
}

} // namespace arenascope
