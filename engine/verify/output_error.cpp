#include "engine/verify/output_error.h"

#include "engine/graph/node_order.h"

#include <cmath>
#include <numeric>

namespace arenascope {
namespace {

/// Near ties may come out either way round.
bool ranksDetections(const WrittenNode& node) {
    return node.op == "NonMaxSuppression" || node.op == "TopK" || node.op == "topk" ||
           node.op.ends_with("box_nms") || node.op.ends_with("MultiBoxDetection") ||
           node.op.starts_with("NON_MAX") || node.op == "TOPK_V2" ||
           node.op.ends_with("PostProcess");
}

/// The tensors that come from such a node.
std::unordered_set<std::string> rankedTensors(const WrittenGraph& graph) {
    std::unordered_set<std::string> ranked;
    for (const SourceId id : orderNodes(graph).sorted) {
        const WrittenNode& node = graph.nodes[id];
        if (ranksDetections(node) ||
            std::ranges::any_of(node.inputs, [&](auto& name) { return ranked.contains(name); }))
            ranked.insert(node.outputs.begin(), node.outputs.end());
        ranked.erase(""); // What an absent operand is named.
    }
    return ranked;
}

double errorOfNearestRows(const TensorView& actual, const TensorView& expected, Index width) {
    constexpr Index kMostWork = Index{1} << 27;
    const Index rows = expected.elements() / width;
    if (rows > kMostWork / expected.elements())
        return HUGE_VAL;
    const auto distance = [&](Index ours, Index theirs) {
        double sum = 0;
        for (Index i = 0; i < width; ++i)
            sum += std::pow(
                actual.numberAt(ours * width + i) - expected.numberAt(theirs * width + i), 2);
        return std::isnan(sum) ? HUGE_VAL : sum;
    };
    std::vector<Index> single(rows);
    std::iota(single.begin(), single.end(), 0);
    double missed = 0;
    for (Index row = 0; row < rows; ++row) {
        const auto nearest =
            std::ranges::min_element(single, {}, [&](Index ours) { return distance(ours, row); });
        missed += distance(*nearest, row);
        single.erase(nearest);
    }
    double size = 0;
    for (Index i = 0; i < expected.elements(); ++i)
        size += std::pow(expected.numberAt(i), 2);
    return std::sqrt(missed / size);
}

} // namespace

double errorInAnyOrder(const TensorView& actual, const TensorView& expected) {
    double error = relativeError(actual, expected);
    if (error == 0 || actual.shape != expected.shape || expected.rank() == 0)
        return error;
    error =
        std::min(error, errorOfNearestRows(actual, expected, expected.shape[expected.rank() - 1]));
    constexpr Index kWidestDetection = 7; // An image, a label, a score and four corners.
    const bool isList =
        expected.rank() == 1 || (expected.rank() == 2 && expected.shape[1] > kWidestDetection);
    return isList ? std::min(error, errorOfNearestRows(actual, expected, 1)) : error;
}

double outputError(const WrittenGraph& graph, const std::string& name, const TensorView& actual,
                   const TensorView& expected, double tolerance) {
    const double error = relativeError(actual, expected);
    return error > tolerance && rankedTensors(graph).contains(name)
               ? errorInAnyOrder(actual, expected)
               : error;
}

} // namespace arenascope
