#include "app/gui/session/compiled.h"

#include "app/gui/session/messages.h"

namespace arenascope {

Compiled::Compiled(std::shared_ptr<const Program> program) : program_(std::move(program)) {
    QStringList names;
    for (int step = 0; step < std::ssize(program_->steps); ++step) {
        names.append(qt(program_->steps[step].name));
        for (const SourceId node : program_->steps[step].sources)
            if (std::vector<int>& steps = steps_[node]; steps.empty() || steps.back() != step)
                steps.push_back(step);
    }
    for (const Decision& decision : program_->decisions)
        decisions_.emplace(decision.node, &decision.reason);
    for (const StepSummary& step : program_->steps) {
        const auto own =
            std::ranges::find_if(step.sources, [&](SourceId id) { return !decisionOn(id); });
        owners_.push_back(step.sources.empty()        ? std::nullopt
                          : own == step.sources.end() ? std::optional(step.sources.front())
                                                      : *own);
    }

    std::vector<ArenaBlock> blocks;
    blocks.reserve(program_->arena.buffers.size());
    for (const ArenaBuffer& buffer : program_->arena.buffers) {
        blocks.push_back({qt(buffer.name), buffer.kind == ArenaBuffer::Kind::Scratch, buffer.offset,
                          buffer.size, buffer.first, buffer.last});
    }
    arena_ = std::make_shared<ArenaScene>(program_->arena.arenaBytes, names, std::move(blocks));
}

std::span<const int> Compiled::stepsOf(SourceId node) const {
    const auto found = steps_.find(node);
    return found == steps_.end() ? std::span<const int>() : found->second;
}

const Message* Compiled::decisionOn(SourceId node) const {
    const auto found = decisions_.find(node);
    return found == decisions_.end() ? nullptr : found->second;
}

bool Compiled::ownsStep(SourceId node) const {
    return std::ranges::any_of(stepsOf(node), [&](int step) { return owners_[step] == node; });
}

double Compiled::timeOf(SourceId node, std::span<const double> stepTimes) const {
    double time = 0;
    for (const int step : stepsOf(node))
        time += owners_[step] == node ? stepTimes[step] : 0;
    return time;
}

std::optional<int> Compiled::peakStep() const {
    const auto& live = arena_->liveBytes;
    if (live.empty())
        return std::nullopt;
    return static_cast<int>(std::ranges::max_element(live) - live.begin());
}

ArenaHighlights Compiled::buffersOf(std::span<const int> steps) const {
    const auto among = [&](int step) { return std::ranges::binary_search(steps, step); };
    ArenaHighlights highlights;
    for (int index = 0; index < std::ssize(program_->arena.buffers); ++index) {
        const ArenaBuffer& buffer = program_->arena.buffers[index];
        if (buffer.kind == ArenaBuffer::Kind::Activation &&
            std::ranges::any_of(buffer.writers, among))
            highlights.chosen.push_back(index);
        else if (const auto next = std::ranges::lower_bound(steps, buffer.first);
                 next != steps.end() && *next <= buffer.last)
            highlights.related.push_back(index);
    }
    return highlights;
}

std::vector<int> Compiled::buffersAliveAt(int step) const {
    const std::vector<ArenaBuffer>& buffers = program_->arena.buffers;
    std::vector<int> alive;
    for (int index = 0; index < std::ssize(buffers); ++index) {
        if (buffers[index].first <= step && step <= buffers[index].last)
            alive.push_back(index);
    }
    std::ranges::sort(alive, std::greater(), [&](int i) { return std::pair(buffers[i].size, -i); });
    return alive;
}

} // namespace arenascope
