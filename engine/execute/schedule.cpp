#include "engine/execute/schedule.h"

namespace arenascope {

std::vector<StepRange> Schedule::deviceStretches() const {
    std::vector<StepRange> stretches;
    for (StepRange stretch; stretch.end < entries_.size();)
        if (stretch = stretchFrom(stretch.end); entries_[stretch.first].runsOn() == RunsOn::Device)
            stretches.push_back(stretch);
    return stretches;
}

std::size_t Schedule::weightBytes() const {
    std::size_t bytes = 0;
    for (const Tensor& constant : constants_)
        bytes += constant.bytes();
    for (const Entry& entry : entries_)
        bytes += entry.step.kernel.weightBytes;
    return bytes;
}

std::vector<Message> Schedule::notices() const {
    std::vector<Message> distinct;
    for (const Entry& entry : entries_)
        if (const Message& notice = entry.step.kernel.notice;
            !notice.empty() && std::ranges::count(distinct, notice.text(), &Message::text) == 0)
            distinct.push_back(notice);
    return distinct;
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
                         step.macs, step.kernel.weightBytes, entry.feeders, bytes, entry.runsOn(),
                         step.kernel.precision});
    }
    return steps;
}

} // namespace arenascope
