#include "engine/verify/tolerance.h"

#include "engine/verify/nested_nodes.h"

#include <ranges>

namespace arenascope {
namespace {

constexpr double kFullPrecisionTolerance = 1e-3;
constexpr double kTf32Tolerance = 1e-2; ///< It rounds as a half does, but only what it multiplies.
constexpr double kHalfPrecisionTolerance = 2e-2;
constexpr double kBf16Tolerance = 5e-2; ///< It has three bits fewer than a half.
constexpr double kQuantisedTolerance = 3e-2;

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

bool isQuantised(const WrittenNode& node) {
    const std::string& op = node.op;
    return op.starts_with("QLinear") || op.starts_with("DynamicQuantize") ||
           op.find("Integer") != std::string::npos || op == "QuantizeLinear" ||
           op == "DequantizeLinear" || op == "QGemm" || op == "QAttention" || op == "MatMulNBits";
}

double toleranceFor(const Model& model, std::optional<Precision> precision) {
    const auto holdsQuantised = [&](const WrittenNode& node) {
        return findWithin(model, node, [](auto&, auto& inner) { return isQuantised(inner); }) !=
               nullptr;
    };
    const bool rounds =
        !model.graph.quantization.empty() || std::ranges::any_of(model.graph.nodes, holdsQuantised);
    return std::max(rounds ? kQuantisedTolerance : 0, floatToleranceFor(model, precision));
}

double floatToleranceFor(const Model& model, std::optional<Precision> precision) {
    if (precision == Precision::BFloat16)
        return kBf16Tolerance;
    if (precision == Precision::Float16 || usesHalfPrecision(model.graph))
        return kHalfPrecisionTolerance;
    return precision == Precision::Tf32 ? kTf32Tolerance : kFullPrecisionTolerance;
}

} // namespace arenascope
