#include "engine/passes/bf16.h"

#include "engine/graph/ops/fused.h"
#include "engine/passes/rounding.h"

namespace arenascope {
namespace {

/// Null for a node that is no fused product.
std::optional<Operator> inBf16(const Operator& op) {
    if (const auto* conv = op.as<ops::FusedConv>())
        return ops::FusedConv{conv->conv, conv->activation, conv->outputLayout, conv->isExact,
                              true};
    if (const auto* product = op.as<ops::FusedMatMul>())
        return ops::FusedMatMul{product->transposedWeights, product->activation, true};
    if (const auto* conv = op.as<ops::InputFusedConv>())
        return ops::InputFusedConv{*inBf16(conv->fused)->as<ops::FusedConv>(),
                                   conv->inputActivation};
    return std::nullopt;
}

/// Kernels move bfloat16 in pairs, which must not straddle two groups.
bool hasWholePairs(const Node& node, const TensorType& type) {
    const auto* conv = node.op.as<ops::FusedConv>();
    const std::optional<Index> channels = type.shape.back().constant();
    return channels && *channels % (2 * (conv != nullptr ? conv->conv.group : 1)) == 0;
}

bool isLoneBf16Product(const Node& node) {
    return multipliesInBf16(node) && !node.op.as<ops::WindowChain>();
}

bool readsBf16(const Graph& graph, const Node& node, std::size_t input) {
    const TensorType& type = graph.type(node.inputs[input]);
    const bool isData = input == ops::FusedData &&
                        (node.op.as<ops::FusedMatMul>() ||
                         (node.op.as<ops::FusedConv>() && type.layout == Layout::ChannelsLast));
    return isLoneBf16Product(node) && (isData || input == ops::FusedResidual) &&
           hasWholePairs(node, type);
}

} // namespace

bool multipliesInBf16(const Node& node) {
    if (const auto* chain = node.op.as<ops::WindowChain>())
        return std::ranges::any_of(chain->links, multipliesInBf16);
    if (const auto* conv = node.op.as<ops::InputFusedConv>())
        return conv->fused.inBf16;
    const auto* conv = node.op.as<ops::FusedConv>();
    const auto* product = node.op.as<ops::FusedMatMul>();
    return (conv != nullptr && conv->inBf16) || (product != nullptr && product->inBf16);
}

void multiplyInBf16(Graph& graph, const std::set<std::string>& watched,
                    const std::function<bool(const Node&)>& gains) {
    std::vector<ValueId> results = graph.outputs;
    std::erase_if(results,
                  [&](ValueId output) { return watched.contains(graph.values[output].name); });
    const SensitiveValues sensitive(graph, results);
    for (Node& node : graph.nodes) {
        std::optional<Operator> rounded = inBf16(node.op);
        if (!rounded || !gains(node))
            continue;
        const Result<Tensor> weights = graph.constant(node.input(ops::FusedWeights))->read();
        if (sensitive.contains(node.output()) || !weights || !looksLearned(*weights))
            graph.record(node,
                         Message("kept in float32, since rounding it would show in the results"));
        else
            node.op = std::move(*rounded);
    }
}

void storeInBf16(Graph& graph) {
    std::vector<bool> narrow(graph.values.size());
    for (const Node& node : graph.nodes) {
        for (std::size_t input = 0; input < node.inputs.size(); ++input)
            if (const ValueId value = node.inputs[input]; value != kAbsent && narrow[value])
                narrow[value] = readsBf16(graph, node, input);
        if (isLoneBf16Product(node))
            narrow[node.output()] = hasWholePairs(node, graph.type(node.output()));
    }
    for (const ValueId output : graph.outputs)
        narrow[output] = false;
    for (std::size_t value = 0; value < narrow.size(); ++value)
        if (narrow[value])
            graph.values[value].type.dtype = DataType::BFloat16;
}

} // namespace arenascope
