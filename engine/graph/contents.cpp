#include "engine/graph/contents.h"

#include <numeric>

namespace arenascope {
namespace {

Status adoptContents(Value& value, SymbolicNumbers contents) {
    if (!std::ranges::all_of(contents, &SymbolicNumber::isConstant)) {
        value.contents = std::move(contents);
        return {};
    }
    const Tensor tensor = TRY(Tensor::zeros(value.type.dtype, *concrete(value.type.shape)));
    evaluateInto(contents, {}, tensor);
    value.constant = Constant(tensor);
    return {};
}

bool isSmall(const TensorType& type) {
    return concrete(type.shape) && type.elements().bounds().high <= kMostFollowedElements;
}

/// Runs the node's own kernel on the elements' numbers, which shows where each one goes.
Result<bool> followMoves(const Inference& in, Node node, Graph& graph, Evaluator evaluator) {
    const std::vector<ValueId> outputs = node.outputs;
    Graph numbered;
    SymbolicNumbers elements;
    std::vector<Tensor> operands(node.inputs.size());
    for (int input = 0; input < in.inputCount(); ++input) {
        if (!in.has(input))
            continue;
        const auto contents = in.contents(input);
        const Constant* constant = graph.constant(node.inputs[input]);
        if (contents && std::ranges::count(in.movedInputs(), input) != 0) {
            operands[input] = TRY(Tensor::zeros(DataType::Int64, *concrete(in[input].shape)));
            const std::span<Index> numbers = operands[input].values<Index>();
            std::iota(numbers.begin(), numbers.end(), std::ssize(elements));
            std::ranges::copy(*contents, std::back_inserter(elements));
        } else if (contents && constant != nullptr) {
            operands[input] = TRY(constant->read());
        } else {
            return false;
        }
        node.inputs[input] = numbered.addConstant({}, Constant(operands[input]));
    }
    for (ValueId& output : node.outputs) {
        if (output == kAbsent || !isSmall(graph.type(output)))
            return false;
        output = numbered.addValue({}, {DataType::Int64, graph.type(output).shape});
    }
    const Result<Evaluation> evaluate = evaluator(numbered, node);
    if (!evaluate)
        return false;
    for (std::size_t i = 0; const Tensor& places : TRY((*evaluate)(operands))) {
        SymbolicNumbers moved;
        for (const Index number : places.values<Index>())
            moved.push_back(elements[number]);
        TRY(adoptContents(graph.values[outputs[i++]], std::move(moved)));
    }
    return true;
}

} // namespace

Result<bool> followContents(Inference& in, const Node& node, Graph& graph, Evaluator evaluator) {
    if (!in.movedInputs().empty())
        return in.followsShapes() ? followMoves(in, node, graph, evaluator) : false;
    std::optional<SymbolicNumbers> contents = in.takeContents();
    if (!contents || node.output() == kAbsent || !isSmall(graph.type(node.output())) ||
        graph.type(node.output()).elements() != std::ssize(*contents))
        return false;
    TRY(adoptContents(graph.values[node.output()], std::move(*contents)));
    return true;
}

} // namespace arenascope
