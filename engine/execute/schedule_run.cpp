#include "engine/execute/device_session.h"

#include <chrono>

namespace arenascope {

RunStatus Schedule::run(const RunFrame& frame) const noexcept {
    if (!frame.control.stepSeconds.empty()) {
        for (std::size_t step = 0; step < entries_.size(); ++step)
            TRY(runTimed(step, frame));
    } else {
        for (StepRange stretch; stretch.end < entries_.size();) {
            stretch = stretchFrom(stretch.end);
            TRY(runStretch(stretch, frame));
        }
    }
    for (std::size_t i = 0; i < outputTypes_.size(); ++i)
        frame.outputs[i].shape = evaluate(outputTypes_[i].shape, frame.symbols);
    return {};
}

StepRange Schedule::stretchFrom(std::size_t first) const noexcept {
    std::size_t end = first + 1;
    while (end < entries_.size() && entries_[end].runsOn() == entries_[first].runsOn())
        ++end;
    return {first, end};
}

RunStatus Schedule::runStretch(StepRange stretch, const RunFrame& frame) const noexcept {
    const RunsOn where = entries_[stretch.first].runsOn();
    if (frame.device != nullptr && where == RunsOn::Host)
        TRY(frame.device->queue().awaitDownloads());
    if (where != RunsOn::Device)
        return runSteps(stretch, frame);

    DeviceQueue& queue = frame.device->queue();
    // A run that is timed step by step must not replay a whole stretch for its first step.
    const std::optional<int> recording =
        frame.control.stepSeconds.empty() ? frame.device->recordingOf(stretch.first, frame.symbols)
                                          : std::nullopt;
    TRY(queue.beginCompute());
    TRY(recording ? queue.replay(*recording) : runSteps(stretch, frame));
    return queue.endCompute();
}

RunStatus Schedule::runTimed(std::size_t step, const RunFrame& frame) const noexcept {
    double& seconds = frame.control.stepSeconds[step];
    if (entries_[step].runsOn() == RunsOn::Host) {
        const auto start = std::chrono::steady_clock::now();
        TRY(runSteps({step, step + 1}, frame));
        seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return {};
    }
    DeviceQueue& queue = frame.device->queue();
    const double before = queue.seconds().total();
    TRY(runStretch({step, step + 1}, frame));
    TRY(queue.finish());
    seconds += queue.seconds().total() - before;
    return {};
}

RunStatus Schedule::runSteps(StepRange steps, const RunFrame& frame) const noexcept {
    const RunControl& control = frame.control;
    WorkTag tag = currentTag();
    tag.running = true;
    for (std::size_t index = steps.first; index < steps.end; ++index) {
        if (control.stop.stop_requested())
            return runCancelled();
        if (control.currentStep != nullptr)
            control.currentStep->store(static_cast<int>(index), std::memory_order_relaxed);
        if (index < control.stepHeap.size()) // Else a nested body counts as its own node's step.
            tag.step = &control.stepHeap[index];
        const Tagged tagged(tag);

        if (RunStatus status = runEntry(entries_[index], frame); !status) {
            if (status.error().node.empty() && status.error().kind != ErrorKind::Cancelled)
                status.error().node = entries_[index].step.node.name;
            return status;
        }
    }
    return {};
}

bool Schedule::admits(std::span<const Index> symbols, std::size_t end) const noexcept {
    for (const Entry& entry : std::span(entries_).first(end))
        for (const Requirement& requirement : entry.step.node.requirements)
            if (!requirement.check(symbols))
                return false;
    return true;
}

RunStatus Schedule::runKernel(const Entry& entry, std::span<TensorView> operands,
                              const RunFrame& frame) const noexcept {
    DeviceQueue* queue = entry.runsOn() == RunsOn::Host ? nullptr : &frame.device->queue();
    std::byte* scratch = (queue != nullptr ? queue->arena() : frame.arena) + entry.scratchOffset;
    if (entry.runsOn() == RunsOn::Upload)
        return queue->upload({entry.transfer, operands[0], operands[1].raw(), scratch}, frame.pool);
    if (entry.runsOn() == RunsOn::Download)
        return queue->download({entry.transfer, operands[1], operands[0].raw(), scratch});
    const std::size_t inputs = entry.step.node.inputs.size();
    return entry.step.kernel.run({operands.first(inputs), operands.subspan(inputs), scratch,
                                  frame.pool, frame.symbols, frame.control.stop,
                                  entry.operands[inputs].place.rowStride, queue});
}

RunStatus Schedule::runEntry(const Entry& entry, const RunFrame& frame) const noexcept {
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

    TRY(runKernel(entry, views, frame));
    for (const FoundExtent& found : node.foundExtents) {
        const Index extent = outputs[found.output].shape[found.axis];
        if (extent > found.most.bounds().high)
            return runFailure("an extent has grown to {}, past its cap of {}", extent,
                              found.most.bounds().high);
        frame.symbols[found.symbol] = extent;
    }
    return {};
}

RunStatus Schedule::bind(const Operand& operand, const RunFrame& frame,
                         TensorView& view) const noexcept {
    view = {nullptr, operand.type.dtype, evaluate(operand.type.shape, frame.symbols)};
    const std::size_t at = operand.place.at;
    switch (operand.place.kind) {
    case Place::Kind::Nowhere: break;
    case Place::Kind::Arena: view.data = frame.arena + at; break;
    case Place::Kind::DeviceArena: view.data = frame.device->queue().arena() + at; break;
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

} // namespace arenascope
