#include "app/gui/session/arena_index.h"

#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {

ArenaIndex::ArenaIndex(const Program& program, const ArenaPlan& plan) : plan_(plan) {
    QStringList names;
    for (const StepSummary& step : program.steps)
        names.append(
            joinParts({qt(step.name), step.precision ? qt(toText(*step.precision)) : QString()}));
    std::vector<ArenaBlock> blocks;
    blocks.reserve(plan.buffers.size());
    for (const ArenaBuffer& buffer : plan.buffers) {
        blocks.push_back(
            {qt(buffer.name), buffer.kind == ArenaBuffer::Kind::Scratch, buffer.offset, buffer.size,
             buffer.first, buffer.last,
             buffer.type == DataType::Undefined ? QString() : qt(toText(buffer.type))});
    }
    scene_ = std::make_shared<ArenaScene>(plan.arenaBytes, names, std::move(blocks));
}

std::optional<int> ArenaIndex::peakStep() const {
    const auto& live = scene_->liveBytes;
    if (live.empty())
        return std::nullopt;
    return static_cast<int>(std::ranges::max_element(live) - live.begin());
}

ArenaHighlights ArenaIndex::buffersOf(std::span<const int> steps) const {
    const auto among = [&](int step) { return std::ranges::binary_search(steps, step); };
    ArenaHighlights highlights;
    for (int index = 0; index < std::ssize(plan_.buffers); ++index) {
        const ArenaBuffer& buffer = plan_.buffers[index];
        if (buffer.kind == ArenaBuffer::Kind::Activation &&
            std::ranges::any_of(buffer.writers, among))
            highlights.chosen.push_back(index);
        else if (const auto next = std::ranges::lower_bound(steps, buffer.first);
                 next != steps.end() && *next <= buffer.last)
            highlights.related.push_back(index);
    }
    return highlights;
}

std::vector<int> ArenaIndex::buffersAliveAt(int step) const {
    const std::vector<ArenaBuffer>& buffers = plan_.buffers;
    std::vector<int> alive;
    for (int index = 0; index < std::ssize(buffers); ++index) {
        if (buffers[index].first <= step && step <= buffers[index].last)
            alive.push_back(index);
    }
    std::ranges::sort(alive, std::greater(), [&](int i) { return std::pair(buffers[i].size, -i); });
    return alive;
}

} // namespace arenascope
