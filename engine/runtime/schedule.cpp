#include "engine/runtime/schedule.h"

#include "engine/runtime/feeders.h"
#include "engine/runtime/placement.h"

#include <chrono>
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

Result<Schedule> Schedule::build(Graph& graph, std::vector<Step> steps,
                                 std::optional<int> batchSymbol) {
    for (Step& step : steps)
        step.macs = graph.macs(step.node);
    dropUnreadSteps(graph, steps);
    FeederFinder finder(graph, steps);
    Placement placement = TRY(placeValues(graph, std::move(steps), batchSymbol));
    finder.keep(placement.steps);

    Schedule schedule;
    schedule.arena_ = std::move(placement.arena);
    schedule.outputTypes_ = graph.types(graph.outputs);
    for (const ValueId& output : graph.outputs)
        schedule.outputFeeders_.push_back(finder.feedersOf({&output, 1}));
    for (const ValueId constant : placement.constants)
        schedule.constants_.push_back(TRY(graph.constant(constant)->read()));

    for (std::size_t index = 0; index < placement.steps.size(); ++index) {
        Entry entry{.step = std::move(placement.steps[index]),
                    .scratchOffset = placement.scratchOffsets[index]};
        const Node& node = entry.step.node;
        entry.feeders = finder.feedersOf(node.inputs);
        for (const auto* values : {&node.inputs, &node.outputs})
            for (const ValueId id : *values)
                entry.operands.push_back(
                    id == kAbsent ? Operand{} : Operand{placement.places[id], graph.type(id)});
        schedule.mostOperands_ = std::max(schedule.mostOperands_, entry.operands.size());
        schedule.entries_.push_back(std::move(entry));
    }
    return schedule;
}

RunStatus Schedule::run(const Frame& frame) const noexcept {
    using Clock = std::chrono::steady_clock;
    const RunControl& control = frame.control;
    const bool timed = !control.stepSeconds.empty();
    WorkTag tag = currentTag();
    tag.running = true;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (control.stop.stop_requested())
            return runCancelled();
        if (control.currentStep != nullptr)
            control.currentStep->store(static_cast<int>(index), std::memory_order_relaxed);
        if (index < control.stepHeap.size()) // Else a nested body counts as its own node's step.
            tag.step = &control.stepHeap[index];
        const Tagged tagged(tag);

        const Clock::time_point start = timed ? Clock::now() : Clock::time_point();
        if (RunStatus status = runEntry(entries_[index], frame); !status) {
            if (status.error().node.empty() && status.error().kind != ErrorKind::Cancelled)
                status.error().node = entries_[index].step.node.name;
            return status;
        }
        if (timed)
            control.stepSeconds[index] +=
                std::chrono::duration<double>(Clock::now() - start).count();
    }
    for (std::size_t i = 0; i < outputTypes_.size(); ++i)
        frame.outputs[i].shape = evaluate(outputTypes_[i].shape, frame.symbols);
    return {};
}

RunStatus Schedule::runEntry(const Entry& entry, const Frame& frame) const noexcept {
    const Node& node = entry.step.node;
    for (const FoundExtent& found : node.foundExtents)
        frame.symbols[found.symbol] = found.most.evaluate(frame.symbols);
    for (const Requirement& requirement : node.requirements)
        TRY(requirement.check(frame.symbols));

    const std::span<TensorView> views = frame.operands.first(entry.operands.size());
    for (std::size_t i = 0; i < views.size(); ++i)
        TRY(bind(entry.operands[i], frame, views[i]));
    const std::span<TensorView> outputs = views.subspan(node.inputs.size());
    if (std::ranges::all_of(outputs, [](const TensorView& view) { return view.bytes() == 0; }))
        return {};

    TRY(entry.step.kernel.run(
        {views.first(node.inputs.size()), outputs, frame.arena + entry.scratchOffset, frame.pool,
         frame.symbols, frame.control.stop, entry.operands[node.inputs.size()].place.rowStride}));
    for (const FoundExtent& found : node.foundExtents) {
        const Index extent = outputs[found.output].shape[found.axis];
        if (extent > found.most.bounds().high)
            return runFailure("an extent has grown to {}, past its cap of {}", extent,
                              found.most.bounds().high);
        frame.symbols[found.symbol] = extent;
    }
    return {};
}

RunStatus Schedule::bind(const Operand& operand, const Frame& frame,
                         TensorView& view) const noexcept {
    view = {nullptr, operand.type.dtype, evaluate(operand.type.shape, frame.symbols)};
    const std::size_t at = operand.place.at;
    switch (operand.place.kind) {
    case Place::Kind::Nowhere: break;
    case Place::Kind::Arena: view.data = frame.arena + at; break;
    case Place::Kind::Input: view.data = frame.inputs[at].data; break;
    case Place::Kind::Constant: view.data = constants_[at].data; break;
    case Place::Kind::Output:
        if (view.bytes() > frame.outputs[at].bytes())
            return runFailure("output {} needs {} bytes, but has room for {}", at, view.bytes(),
                              frame.outputs[at].bytes());
        view.data = frame.outputs[at].data;
    }
    view.data = view.raw() + operand.place.offset;
    return {};
}

std::size_t Schedule::weightBytes() const {
    std::size_t bytes = 0;
    for (const Tensor& constant : constants_)
        bytes += constant.bytes();
    for (const Entry& entry : entries_)
        bytes += entry.step.kernel.weightBytes;
    return bytes;
}

std::vector<StepSummary> Schedule::summaries() const {
    std::vector<StepSummary> steps;
    steps.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        const Step& step = entry.step;
        Types outputs;
        for (const Operand& output : std::span(entry.operands).last(step.node.outputs.size()))
            outputs.push_back(output.type);
        Dim bytes;
        for (const Operand& operand : entry.operands)
            if (operand.place.kind != Place::Kind::Nowhere)
                bytes = bytes +
                        operand.type.elements() * static_cast<Index>(byteSize(operand.type.dtype));
        steps.push_back({step.node.name, step.backend, step.kernel.name, step.kernel.reason,
                         step.node.sources, std::string(step.node.op.name()), std::move(outputs),
                         step.macs, step.kernel.weightBytes, entry.feeders, bytes});
    }
    return steps;
}

} // namespace arenascope
