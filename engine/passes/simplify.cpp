#include "engine/passes/simplify.h"

#include "engine/graph/ops/quantization.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/passes/operands.h"

#include <numeric>
#include <ranges>

namespace arenascope {
namespace {

/// So that a product can still multiply the codes themselves.
void rememberCodes(Graph& graph, const Node& folded) {
    const auto* op = folded.op.as<ops::DequantizeLinear>();
    const Constant* codes = graph.constant(folded.input(0));
    const Constant* scales = graph.constant(folded.input(1));
    if (op == nullptr || op->granularity.blockSize != 0 || codes == nullptr || scales == nullptr ||
        !ops::isCode(codes->type()) || scales->type() != DataType::Float32)
        return;
    graph.values[folded.output()].quantized = std::make_shared<const QuantizedWeights>(
        QuantizedWeights{*codes, *scales, optionalConstant(graph, folded.input(2)),
                         wrapAxis(op->granularity.axis, codes->shape().rank())});
}

} // namespace

void foldConstants(Graph& graph) {
    std::erase_if(graph.nodes, [&](const Node& node) {
        const bool folded = std::ranges::all_of(node.outputs, [&](ValueId output) {
            return output == kAbsent || graph.constant(output) != nullptr;
        });
        if (folded) {
            graph.record(node, Message("computed while loading"));
            rememberCodes(graph, node);
        }
        return folded;
    });
}

void bypassIdentities(Graph& graph) {
    std::vector<ValueId> originals(graph.values.size());
    std::iota(originals.begin(), originals.end(), 0);
    for (Node& node : graph.nodes) {
        for (ValueId& input : node.inputs)
            input = input == kAbsent ? kAbsent : originals[input];
        if (node.op.as<ops::Identity>())
            originals[node.output()] = node.input(0);
    }
}

namespace {

void dropUnless(Graph& graph, bool keepsFinders, const Message& reason) {
    std::vector<bool> used(graph.values.size());
    for (const ValueId output : graph.outputs)
        used[output] = true;
    const auto isUsed = [&](const Node& node) {
        return (keepsFinders && !node.foundExtents.empty()) ||
               std::ranges::any_of(node.outputs,
                                   [&](ValueId id) { return id != kAbsent && used[id]; });
    };
    for (const Node& node : std::views::reverse(graph.nodes))
        if (isUsed(node))
            for (const ValueId input : node.inputs)
                if (input != kAbsent)
                    used[input] = true;
    std::erase_if(graph.nodes, [&](const Node& node) {
        if (!isUsed(node))
            graph.record(node, reason);
        return !isUsed(node);
    });
}

} // namespace

void dropUnusedNodes(Graph& graph) {
    dropUnless(graph, false, Message("dropped, since no output needs it"));
}

void dropBypassedNodes(Graph& graph, const Message& reason) {
    dropUnless(graph, true, reason);
}

void separateOutputs(Graph& graph) {
    std::vector<bool> free(graph.values.size());
    for (const Node& node : graph.nodes)
        for (const ValueId output : node.outputs)
            if (output != kAbsent)
                free[output] = graph.constant(output) == nullptr;
    for (ValueId& output : graph.outputs) {
        if (free[output]) {
            free[output] = false;
            continue;
        }
        const std::string name = graph.values[output].name;
        const ValueId copy = graph.addValue(name, graph.type(output));
        graph.nodes.push_back({name, ops::Identity{}, {output}, {copy}});
        output = copy;
    }
}

void simplify(Graph& graph) {
    foldConstants(graph);
    bypassIdentities(graph);
    dropUnusedNodes(graph);
    separateOutputs(graph);
}

} // namespace arenascope
