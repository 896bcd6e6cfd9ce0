#include "engine/execute/program.h"

#include <numeric>
#include <ranges>

namespace arenascope {
namespace {

double arenaBytesFor(const Program& program, const ArenaPlan& arena, Index rows) {
    const double scale = static_cast<double>(rows) / static_cast<double>(program.groupSize);
    std::vector<double> changes(program.steps.size() + 2);
    for (const ArenaBuffer& buffer : arena.buffers) {
        const double bytes = static_cast<double>(buffer.size) * (buffer.growsWithBatch ? scale : 1);
        changes[buffer.first] += bytes;
        changes[buffer.last + 1] -= bytes;
    }
    std::partial_sum(changes.begin(), changes.end(), changes.begin());
    const auto bound = static_cast<double>(std::max<std::size_t>(arena.lowerBoundBytes, 1));
    return std::ranges::max(changes) * (static_cast<double>(arena.arenaBytes) / bound);
}

double portBytesFor(const Program& program, Index batch) {
    const double scale = static_cast<double>(batch) / static_cast<double>(program.maxBatch);
    double bytes = 0;
    const auto add = [&](const Port& port) {
        bytes +=
            static_cast<double>(largest(port.type.shape).elements() * byteSize(port.type.dtype)) *
            (program.hasBatch(port.type.elements()) ? scale : 1);
    };
    std::ranges::for_each(program.inputs, add);
    for (std::size_t i = 0; i < program.outputs.size(); ++i)
        if (!program.inputSharedBy(i))
            add(program.outputs[i]);
    return bytes;
}

} // namespace

Index largestBatchWithin(const Program& program, std::size_t bytes) {
    const auto fits = [&](Index multiple) {
        const Index batch = multiple * program.batchStep;
        return arenaBytesFor(program, program.arena, std::min(batch, program.preferredGroup)) +
                   portBytesFor(program, batch) <=
               static_cast<double>(bytes);
    };
    if (!program.batchSymbol)
        return program.arena.arenaBytes + program.portBytes <= bytes ? program.maxBatch : 0;
    Index fitting = 0;
    for (Index step = Index{1} << 30; step > 0; step /= 2)
        fitting +=
            (fitting + step) * program.batchStep <= INT32_MAX && fits(fitting + step) ? step : 0;
    return fitting * program.batchStep;
}

Index largestBatchOnDevice(const Program& program, std::size_t bytes) {
    const auto multiples =
        std::views::iota(Index{1}, std::max<Index>(program.groupSize / program.batchStep, 1));
    const auto tooMany = std::ranges::partition_point(multiples, [&](Index multiple) {
        return arenaBytesFor(program, program.deviceArena, multiple * program.batchStep) <=
               static_cast<double>(bytes);
    });
    return static_cast<Index>(tooMany - multiples.begin()) * program.batchStep;
}

RunStatus CachePlan::checkRoom(Index held, Index more) const noexcept {
    if (held > capacity - more)
        return runFailure("the cache is full: it has room for {} tokens, not for {} and {} more; "
                          "--cache raises that",
                          capacity, held, more);
    return {};
}

std::optional<std::size_t> Program::inputSharedBy(std::size_t output) const {
    if (!cache || !cache->growsInPlace)
        return std::nullopt;
    const auto pair = std::ranges::find(cache->pairs, output, &CachePorts::Pair::present);
    return pair != cache->pairs.end() ? std::optional(pair->past) : std::nullopt;
}

RunStatus Program::checkSize(int symbol, Index size) const noexcept {
    const Interval range = symbols[symbol].range;
    if (symbol != batchSymbol) {
        if (size < range.low || size > range.high)
            return runFailure("a dimension is {}, but was planned for {} to {}", size, range.low,
                              range.high);
    } else if (size < 0 || size > INT32_MAX) {
        return runFailure("the batch cannot be {}", size);
    } else if (size > maxBatch && whyUnsplit) {
        return runFailure("the batch is {}, but at most {} was planned for, and it cannot run in "
                          "groups, since its rows may depend on each other",
                          size, maxBatch);
    } else if (size % batchStep != 0) {
        return runFailure("the batch is {}, but the model takes {} at a time", size, batchStep);
    }
    return {};
}

} // namespace arenascope
