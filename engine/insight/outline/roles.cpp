#include "engine/insight/outline/roles.h"

#include "engine/core/lower_case.h"

namespace arenascope {
namespace {

bool isOneOf(std::string_view op, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, op) != 0;
}

} // namespace

Carriers carriersOf(const Inspection& inspection, const Connections& connections) {
    Carriers carriers(connections.count());
    for (int id = connections.firstInput(); id < connections.count(); ++id)
        carriers[id] = id;
    for (const SourceId id : connections.order()) {
        const NodeSummary& node = inspection.nodes[id];
        const std::string op = lowerCase(inspection.model->graph.nodes[id].op);
        const auto feeds = connections.feedsOf(id);
        const bool hasData = std::ranges::any_of(
            feeds, [&](const Connections::Feed& feed) { return carriers[feed.from].has_value(); });
        if (node.problem)
            carriers[id] = id;
        else if (std::ranges::all_of(node.outputs, &TensorSummary::constant) ||
                 isOneOf(op, {"shape", "size", "shape_array"}) || (!feeds.empty() && !hasData))
            carriers[id] = std::nullopt;
        else
            carriers[id] = hasData && isOneOf(op, {"identity", "quantizelinear", "dequantizelinear",
                                                   "quantize", "dequantize"})
                               ? carriers[feeds.front().from]
                               : id;
    }
    return carriers;
}

Role roleOf(const WrittenNode& node, const NodeSummary& summary) {
    const std::string op = lowerCase(node.op);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words,
                                   [&](auto word) { return op.find(word) != std::string::npos; });
    };
    const auto isMatrix = [](const TensorSummary& input) {
        return input.constant && (!input.shape || input.shape->size() >= 2);
    };
    if (mentions({"attention"}))
        return Role::Attention;
    if (mentions({"conv"}))
        return Role::Convolution;
    if (mentions({"gemm", "matmul", "fully", "dot", "einsum", "lstm", "gru", "rnn", "embed"}))
        return std::ranges::any_of(summary.inputs, isMatrix) ? Role::Dense : Role::Product;
    if (mentions({"gather"}) && !summary.inputs.empty() && isMatrix(summary.inputs.front()))
        return Role::Dense;
    return mentions({"softmax"})                              ? Role::Softmax
           : mentions({"pool", "mean"})                       ? Role::Pooling
           : mentions({"add", "plus", "skip"}) || op == "sum" ? Role::Sum
           : op.ends_with("mul")                              ? Role::Gate
           : mentions({"concat"})                             ? Role::Join
                                                              : Role::Other;
}

} // namespace arenascope
