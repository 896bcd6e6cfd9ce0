#include "engine/quantize/walk.h"

#include "engine/formats/onnx/write_back.h"

#include <ranges>
#include <set>

namespace arenascope::quantize {
namespace {

std::size_t placeOf(ValueId value, std::span<const ValueId> values) {
    return std::ranges::find(values, value) - values.begin();
}

} // namespace

Result<GraphPart> GraphPart::of(const Graph& graph, std::span<const ValueId> inputs,
                                std::span<const ValueId> outputs, int threads) {
    GraphPart part;
    part.inputs_ = {inputs.begin(), inputs.end()};
    part.outputs_ = {outputs.begin(), outputs.end()};
    const std::set<ValueId> given(inputs.begin(), inputs.end());
    std::ranges::copy_if(outputs, std::back_inserter(part.made_),
                         [&](ValueId value) { return !given.contains(value); });
    std::set<ValueId> needed(part.made_.begin(), part.made_.end());
    std::vector<Node> nodes;
    for (const Node& node : std::views::reverse(graph.nodes)) {
        if (std::ranges::any_of(node.outputs, [&](ValueId value) {
                return value != kAbsent && needed.contains(value) && !given.contains(value);
            })) {
            needed.insert(node.inputs.begin(), node.inputs.end());
            nodes.push_back(node);
        }
    }
    if (nodes.empty())
        return part;
    std::ranges::reverse(nodes);
    std::ranges::copy_if(inputs, std::back_inserter(part.read_),
                         [&](ValueId value) { return needed.contains(value); });

    Model model = TRY(onnx::writeBack(graph, nodes, part.read_, part.made_));
    for (auto* ports : {&model.graph.inputs, &model.graph.outputs})
        for (DeclaredTensor& port : *ports)
            port.shape.reset();
    part.runner_.emplace(std::make_shared<const Model>(std::move(model)),
                         CompileOptions{.threads = threads, .shapes = {.batchAxes = BatchAxes()}});
    return part;
}

Result<Tensors> GraphPart::run(const Tensors& inputs) {
    Tensors read;
    for (const ValueId value : read_)
        read.push_back(inputs[placeOf(value, inputs_)]);
    Tensors made;
    if (runner_)
        made = TRY(runner_->run(read));
    Tensors outputs;
    for (auto next = made.begin(); const ValueId value : outputs_) {
        const std::size_t given = placeOf(value, inputs_);
        outputs.push_back(given < inputs.size() ? inputs[given] : *next++);
    }
    return outputs;
}

Status Walk::advance(const Graph& graph, std::size_t end) {
    std::set<ValueId> wanted(goals_.begin(), goals_.end());
    for (const Node& node : graph.nodes | std::views::drop(end))
        wanted.insert(node.inputs.begin(), node.inputs.end());
    wanted.erase(kAbsent);
    std::vector<ValueId> known = held_;
    for (; position_ < end; ++position_)
        std::ranges::copy(graph.nodes[position_].outputs, std::back_inserter(known));
    std::erase_if(known, [&](ValueId value) { return !wanted.contains(value); });

    GraphPart part = TRY(GraphPart::of(graph, held_, known, threads_));
    for (Tensors& sample : samples_)
        sample = TRY(part.run(sample));
    held_ = std::move(known);
    return {};
}

Tensors Walk::tensorsOf(ValueId value) const {
    Tensors tensors;
    tensors.reserve(samples_.size());
    for (const Tensors& sample : samples_)
        tensors.push_back(sample[placeOf(value, held_)]);
    return tensors;
}

Result<std::vector<Tensors>> Walk::finish(const Graph& graph) {
    TRY(advance(graph, graph.nodes.size()));
    std::vector<Tensors> results;
    results.reserve(goals_.size());
    for (const ValueId goal : goals_)
        results.push_back(tensorsOf(goal));
    return results;
}

} // namespace arenascope::quantize
