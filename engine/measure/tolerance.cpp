#include "engine/measure/tolerance.h"

#include <ranges>

namespace arenascope {
namespace {

constexpr double kFullPrecisionTolerance = 1e-3;
constexpr double kTf32Tolerance = 1e-2; ///< It rounds as a half does, but only what it multiplies.
constexpr double kHalfPrecisionTolerance = 2e-2;
constexpr double kQuantisedTolerance = 3e-2;

bool quantises(const WrittenNode& node) {
    return node.op.starts_with("QLinear") || node.op.ends_with("QuantizeLinear") ||
           node.op == "DequantizeLinear" || node.op.ends_with("Integer");
}

bool castsToHalf(const WrittenNode& node) {
    const auto target = node.attributes.find("to");
    if (node.op != "Cast" || target == node.attributes.end())
        return false;
    const Index* number = std::get_if<Index>(&target->second);
    return number != nullptr && isHalf(dataTypeFromOnnx(*number).value_or(DataType::Undefined));
}

bool usesHalfPrecision(const WrittenGraph& graph) {
    return std::ranges::any_of(graph.inputs, isHalf, &DeclaredTensor::dtype) ||
           std::ranges::any_of(graph.weights | std::views::values, isHalf, &Constant::type) ||
           std::ranges::any_of(graph.nodes, castsToHalf);
}

} // namespace

double toleranceFor(const Model& model, std::optional<Precision> precision) {
    if (std::ranges::any_of(model.graph.nodes, quantises))
        return kQuantisedTolerance;
    if (precision == Precision::Float16 || usesHalfPrecision(model.graph))
        return kHalfPrecisionTolerance;
    return precision == Precision::Tf32 ? kTf32Tolerance : kFullPrecisionTolerance;
}

} // namespace arenascope
