#include "app/gui/session/compiled.h"

#include "engine/execute/program_facts.h"

namespace arenascope {
namespace {

std::vector<StepPartition> partitionsOf(const Program& program) {
    std::vector<StepPartition> partitions;
    for (int index = 0; index < std::ssize(program.steps); ++index) {
        const StepSummary& step = program.steps[index];
        if (isCopy(step))
            continue;
        if (partitions.empty() || partitions.back().backend != step.backend)
            partitions.push_back({step.backend, index});
        ++partitions.back().steps;
    }
    return partitions;
}

} // namespace

Compiled::Compiled(std::shared_ptr<const Program> program)
    : program_(std::move(program)), hostArena_(*program_, program_->arena),
      partitions_(partitionsOf(*program_)), owners_(ownersOfSteps(*program_)) {
    if (program_->device)
        deviceArena_.emplace(*program_, program_->deviceArena);
    for (int step = 0; step < std::ssize(program_->steps); ++step) {
        for (const SourceId node : program_->steps[step].sources)
            if (std::vector<int>& steps = steps_[node]; steps.empty() || steps.back() != step)
                steps.push_back(step);
    }
    for (const Decision& decision : program_->decisions)
        decisions_.emplace(decision.node, &decision.reason);
}

int Compiled::partitionOf(int step) const {
    return static_cast<int>(std::ranges::upper_bound(partitions_, step, {}, &StepPartition::first) -
                            partitions_.begin());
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

} // namespace arenascope
