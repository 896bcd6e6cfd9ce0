#include "engine/compile/build_schedule.h"

#include "engine/compile/feeders.h"
#include "engine/compile/placement.h"

#include <ranges>

namespace arenascope {
namespace {

/// Once kernels have said what they do not read, whole chains of shape arithmetic have no reader.
void dropUnreadSteps(Graph& graph, std::vector<Step>& steps) {
    std::vector<bool> read(graph.values.size());
    for (const ValueId output : graph.outputs)
        read[output] = true;
    const auto isNeeded = [&](const Step& step) {
        return std::ranges::any_of(step.node.outputs, [&](ValueId id) {
            // Later shapes may be written in an extent that only this step can find out.
            return id != kAbsent && (read[id] || !step.node.foundExtents.empty());
        });
    };
    for (Step& step : std::views::reverse(steps)) {
        for (const int unread : step.kernel.unreadInputs)
            if (step.node.input(unread) != kAbsent)
                step.node.inputs[unread] = kAbsent;
        for (const ValueId input : step.node.inputs)
            if (input != kAbsent && isNeeded(step))
                read[input] = true;
    }
    std::erase_if(steps, [&](const Step& step) {
        if (!isNeeded(step))
            graph.record(step.node, Message("it only works out a shape, which the plan knows"));
        return !isNeeded(step);
    });
}

} // namespace

Result<Schedule> buildSchedule(Graph& graph, std::vector<Step> steps,
                               std::optional<int> batchSymbol, std::size_t deviceAlignment) {
    for (Step& step : steps)
        step.macs = graph.macs(step.node);
    dropUnreadSteps(graph, steps);
    FeederFinder finder(graph, steps);
    ValuePlacement placement =
        TRY(placeValues(graph, std::move(steps), batchSymbol, deviceAlignment));
    finder.keep(placement.steps);

    Schedule schedule;
    schedule.arena_ = std::move(placement.arena);
    schedule.deviceArena_ = std::move(placement.deviceArena);
    schedule.outputTypes_ = graph.types(graph.outputs);
    for (const ValueId& output : graph.outputs)
        schedule.outputFeeders_.push_back(finder.feedersOf({&output, 1}));
    for (const ValueId constant : placement.constants)
        schedule.constants_.push_back(TRY(graph.constant(constant)->read()));

    for (std::size_t index = 0; index < placement.steps.size(); ++index) {
        Schedule::Entry entry{.step = std::move(placement.steps[index]),
                              .scratchOffset = placement.scratchOffsets[index]};
        const Node& node = entry.step.node;
        entry.feeders = finder.feedersOf(node.inputs);
        for (const auto* values : {&node.inputs, &node.outputs})
            for (const ValueId id : *values)
                entry.operands.push_back(
                    id == kAbsent ? Schedule::Operand{}
                                  : Schedule::Operand{placement.places[id], graph.type(id)});
        if (entry.runsOn() == RunsOn::Upload || entry.runsOn() == RunsOn::Download) {
            entry.transfer = static_cast<int>(schedule.transferBytes_.size());
            schedule.transferBytes_.push_back(entry.step.kernel.scratchBytes);
        }
        schedule.mostOperands_ = std::max(schedule.mostOperands_, entry.operands.size());
        schedule.entries_.push_back(std::move(entry));
    }
    return schedule;
}

} // namespace arenascope
