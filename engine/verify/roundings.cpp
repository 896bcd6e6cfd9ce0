#include "engine/verify/roundings.h"

#include "engine/graph/node_order.h"
#include "engine/verify/nested_nodes.h"

#include <unordered_map>

namespace arenascope {
namespace {

/// Of each tensor that depends on an input.
using Producers = std::unordered_map<std::string, const WrittenNode*>;

const WrittenNode* producerOf(const Producers& producers, const WrittenNode& reader,
                              std::size_t input) {
    const auto found =
        input < reader.inputs.size() ? producers.find(reader.inputs[input]) : producers.end();
    return found != producers.end() ? found->second : nullptr;
}

bool writesCodes(const WrittenGraph& graph, const WrittenNode& node) {
    return (!node.outputs.empty() && graph.quantization.contains(node.outputs[0])) ||
           node.op.starts_with("QLinear") || node.op == "QuantizeLinear" ||
           node.op == "DynamicQuantizeLinear" || node.op == "QGemm";
}

bool roundsInside(const Model& model, const WrittenNode& node) {
    return findWithin(model, node, [&](const WrittenGraph& graph, const WrittenNode& inner) {
               if (writesCodes(graph, inner))
                   return &inner != &node;
               return inner.op.starts_with("DynamicQuantize") || inner.op == "MatMulNBits";
           }) != nullptr;
}

/// A long sum seldom ends on a tie. The mean of two codes does half of the time.
double tieShareOf(const Producers& producers, const WrittenNode& node) {
    constexpr double kSeldom = 0.05;
    constexpr double kOften = 0.5;
    if (node.op == "DynamicQuantizeLinear")
        return kSeldom;
    const WrittenNode* maker = &node;
    while (maker != nullptr &&
           (maker->op == "QuantizeLinear" || maker->op == "Relu" || maker->op == "Clip"))
        maker = producerOf(producers, *maker, 0);
    const bool isProduct =
        maker != nullptr && (maker->op.ends_with("Conv") || maker->op.ends_with("MatMul") ||
                             maker->op.ends_with("Gemm") || maker->op.ends_with("CONV_2D") ||
                             maker->op == "FULLY_CONNECTED");
    return isProduct ? kSeldom : kOften;
}

} // namespace

Roundings::Roundings(const Model& model) {
    const WrittenGraph& graph = model.graph;
    Producers producers;
    for (const DeclaredTensor& input : graph.inputs)
        producers.emplace(input.name, nullptr);
    std::unordered_set<std::string> quantisedWeights;
    for (const SourceId id : orderNodes(graph).sorted) {
        const WrittenNode& node = graph.nodes[id];
        const auto isComputed = [&](const std::string& name) { return producers.contains(name); };
        if (std::ranges::none_of(tensorsRead(node), isComputed)) {
            if (node.op == "DequantizeLinear")
                quantisedWeights.insert(node.outputs.begin(), node.outputs.end());
            continue;
        }
        // ONNX Runtime may quantise the floats that meet such weights.
        const WrittenNode* source = producerOf(producers, node, 0);
        const bool mayRound = node.op == "MatMul" && node.inputs.size() == 2 &&
                              quantisedWeights.contains(node.inputs[1]) &&
                              (source == nullptr || source->op != "DequantizeLinear");
        const bool hides = mayRound || roundsInside(model, node);
        anyHidden = anyHidden || hides;
        // Whatever finds its own scale must start from the very same floats.
        if (source != nullptr && (hides || node.op == "DynamicQuantizeLinear"))
            cuts.insert(node.inputs[0]);
        if (hides || writesCodes(graph, node))
            cuts.insert(node.outputs.begin(), node.outputs.end());
        if (writesCodes(graph, node) && !node.outputs.empty())
            tieShares[node.outputs[0]] = tieShareOf(producers, node);
        for (const std::string& output : node.outputs)
            if (!output.empty())
                producers.emplace(output, &node);
    }
    cuts.erase("");
}

} // namespace arenascope
