#include "engine/compile/feeders.h"

namespace arenascope {

FeederFinder::FeederFinder(const Graph& graph, std::span<const Step> steps)
    : graph_(graph), feeders_(graph.values.size()) {
    for (int index = 0; const ValueId input : graph.inputs)
        feeders_[input] = {{Feeder::Kind::Input, index++}};
    for (const Step& step : steps)
        operands_.emplace_back(step.node.inputs, step.node.outputs);
}

void FeederFinder::keep(std::span<const Step> steps) {
    for (int index = 0; index < std::ssize(steps); ++index)
        for (const ValueId output : steps[index].node.outputs)
            if (output != kAbsent && feeders_[output].empty())
                feeders_[output] = {{Feeder::Kind::Step, index}};
    for (const auto& [inputs, outputs] : operands_)
        for (const ValueId output : outputs)
            if (output != kAbsent && feeders_[output].empty())
                feeders_[output] = feedersOf(inputs);
}

std::string FeederFinder::shapeOf(ValueId value) const {
    return toText(graph_.values[value].type.shape);
}

std::vector<Feeder> FeederFinder::feedersOf(std::span<const ValueId> values) const {
    std::vector<Feeder> all;
    for (const ValueId value : values) {
        if (value == kAbsent)
            continue;
        for (const Feeder& feeder : feeders_[value])
            all.push_back({feeder.kind, feeder.index,
                           feeders_[value].size() == 1 ? shapeOf(value) : feeder.shape});
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

} // namespace arenascope
