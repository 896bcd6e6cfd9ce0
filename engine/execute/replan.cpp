#include "engine/execute/replan.h"

#include "engine/core/buffer.h"
#include "engine/execute/schedule.h"
#include "engine/memory/planner.h"

#include <map>

namespace arenascope {
namespace {

/// An extent need not grow with the batch, so each batch is tried.
Index largestUpTo(const Dim& extent, const Program& program, Index rows) {
    const bool batchAlone = std::ranges::all_of(program.symbols, [&](const Symbol& symbol) {
        return extent.dependsOn(symbol.id) == (symbol.id == program.batchSymbol);
    });
    if (!batchAlone)
        return extent.bounds().high;
    std::vector<Index> sizes(program.symbols.size());
    Index most = 0;
    for (Index& batch = sizes[*program.batchSymbol] = 1; batch <= rows; ++batch)
        most = std::max(most, extent.evaluate(sizes));
    return most;
}

/// From the start of a value's buffer to the value's end.
std::size_t bytesReached(const Place& place, const TensorType& type,
                         const std::function<Index(const Dim&)>& largestExtent) {
    Shape shape;
    for (const Dim& extent : type.shape)
        shape.append(largestExtent(extent));
    Index elements = shape.elements();
    if (elements == 0)
        return 0;
    if (place.rowStride > 0)
        elements = (elements / shape.back() - 1) * place.rowStride + shape.back();
    return place.offset + elements * byteSize(type.dtype);
}

} // namespace

Result<Schedule> Schedule::shrunk(const std::function<Index(const Dim&)>& largestExtent) const {
    Schedule schedule = *this;
    std::vector<BufferRequest> requests;
    std::multimap<int, std::size_t> byFirstStep;
    for (const ArenaBuffer& buffer : arena_.buffers) {
        byFirstStep.emplace(buffer.first, requests.size());
        requests.push_back({0, buffer.first, buffer.last});
    }

    std::map<std::size_t, std::size_t> newestAt; // Which buffer an offset means at this step.
    std::vector<std::pair<std::size_t*, std::size_t>> uses;
    const auto claim = [&](std::size_t& offset, std::size_t bytes) {
        const auto found = newestAt.find(std::exchange(offset, 0));
        if (bytes == 0 || found == newestAt.end())
            return;
        std::uint64_t& size = requests[found->second].size;
        size = std::max<std::uint64_t>(size, roundUp(bytes, kAlignment));
        uses.emplace_back(&offset, found->second);
    };
    for (int step = 0; step < std::ssize(entries_); ++step) {
        for (auto [born, end] = byFirstStep.equal_range(step); born != end; ++born)
            newestAt[arena_.buffers[born->second].offset] = born->second;
        Entry& entry = schedule.entries_[step];
        if (entry.runsOn() == RunsOn::Host)
            claim(entry.scratchOffset, entry.step.kernel.scratchBytes);
        for (auto& [place, type] : entry.operands)
            if (place.kind == Place::Kind::Arena)
                claim(place.at, bytesReached(place, type, largestExtent));
    }

    const MemoryPlan plan = TRY(planMemory(requests));
    for (const auto& [offset, buffer] : uses)
        *offset = plan.offsets[buffer];
    schedule.arena_ = {plan.arenaBytes, plan.lowerBoundBytes, plan.noReuseBytes,
                       std::move(schedule.arena_.buffers)};
    for (std::size_t i = 0; i < requests.size(); ++i) {
        schedule.arena_.buffers[i].offset = plan.offsets[i];
        schedule.arena_.buffers[i].size = requests[i].size;
    }
    std::erase_if(schedule.arena_.buffers, [](const auto& buffer) { return buffer.size == 0; });
    return schedule;
}

Result<std::shared_ptr<const Program>> replan(const Program& program, Index maxBatch) {
    Program smaller = program;
    if (program.batchSymbol) {
        if (maxBatch < 1 || maxBatch > program.maxBatch)
            return invalid("a plan for batches up to {} cannot become one for {}", program.maxBatch,
                           maxBatch);
        TRY(program.checkSize(*program.batchSymbol, maxBatch));
        smaller.maxBatch = maxBatch;
        smaller.groupSize = std::min(program.groupSize, maxBatch);
        smaller.defaultBatch = std::min(program.defaultBatch, maxBatch);
        smaller.schedule = std::make_shared<const Schedule>(TRY(program.schedule->shrunk(
            [&](const Dim& extent) { return largestUpTo(extent, program, smaller.groupSize); })));
        smaller.arena = smaller.schedule->arena();
    }
    return std::make_shared<const Program>(std::move(smaller));
}

} // namespace arenascope
