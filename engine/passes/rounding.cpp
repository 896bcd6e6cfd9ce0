#include "engine/passes/rounding.h"

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/standardization.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/operands.h"

#include <cmath>
#include <ranges>

namespace arenascope {
namespace {

/// Whether the node jumps, or has no bounded slope, at some value of that input.
bool magnifiesRounding(const Graph& graph, const Node& node, std::size_t input) {
    if (const auto* binary = node.op.as<ops::Binary>()) {
        using enum ops::Binary::Kind;
        if (binary->kind == Pow && input == 0) {
            const std::optional<float> power = scalarConstant(graph, node.input(1));
            return !power || *power < 0 || *power != std::floor(*power);
        }
        return binary->compares() || binary->kind == Mod || (binary->kind == Div && input == 1);
    }
    if (const auto* unary = node.op.as<ops::Unary>()) {
        using enum ops::Unary::Kind;
        constexpr std::array kAbrupt{Acos,  Acosh, Asin, Atanh,  Ceil, Floor,      Log,
                                     Log1p, Round, Sign, Shrink, Sqrt, Reciprocal, ThresholdedRelu};
        return std::ranges::count(kAbrupt, unary->kind) != 0;
    }
    if (const auto* cast = node.op.as<ops::Cast>())
        return !isFloat(cast->to);
    // A body may do anything with what it is given.
    constexpr auto kOthers =
        std::to_array<std::string_view>({"If", "Loop", "LpNormalization", "NonZero"});
    return std::ranges::count(kOthers, node.op.name()) != 0;
}

/// Whether the node sums so many elements of that input that its own rounding hides theirs.
bool blursRounding(const Node& node, std::size_t input) {
    const Operator& op = node.op;
    if (op.as<ops::FusedConv>() || op.as<ops::InputFusedConv>() || op.as<ops::FusedMatMul>())
        return input != ops::FusedResidual;
    if (const auto* reduce = op.as<ops::Reduce>())
        return reduce->kind == ops::Reduce::Kind::Mean;
    return op.as<ops::Conv>() || op.as<ops::Gemm>() || op.as<ops::MatMul>() ||
           op.as<ops::FusedAttention>() || op.as<ops::GlobalPool>() ||
           op.as<ops::LayerNormalization>() || op.as<ops::GroupNormalization>();
}

/// Training gives a filter both signs, fractions and many sizes, which its first few weights show.
bool looksDesigned(std::span<const float> filter) {
    constexpr float kDead = 1e-12F; // Weight decay leaves such filters, in any pattern.
    std::array<float, 6> sizes{};
    auto* unseen = sizes.begin();
    bool positive = false;
    bool negative = false;
    bool fractional = false;
    for (const float weight : filter) {
        const float size = std::abs(weight);
        if (size < kDead)
            continue;
        (weight > 0 ? positive : negative) = true;
        fractional = fractional || size != std::floor(size);
        if (unseen != sizes.end() && std::find(sizes.begin(), unseen, size) == unseen)
            *unseen++ = size;
        if (positive && negative && fractional && unseen == sizes.end())
            return false;
    }
    return positive || negative;
}

} // namespace

SensitiveValues::SensitiveValues(const Graph& graph, std::span<const ValueId> shown)
    : sensitive_(graph.values.size()) {
    for (const ValueId value : shown)
        sensitive_[value] = true;
    for (const Node& node : std::views::reverse(graph.nodes)) {
        const bool feedsOne =
            std::ranges::any_of(node.outputs, [&](ValueId output) { return contains(output); });
        for (std::size_t i = 0; i < node.inputs.size(); ++i) {
            const ValueId input = node.inputs[i];
            if (input != kAbsent && isFloat(graph.type(input).dtype) &&
                (magnifiesRounding(graph, node, i) || (feedsOne && !blursRounding(node, i))))
                sensitive_[input] = true;
        }
    }
}

bool allowsWinograd(const TensorView& weights) {
    return weights.type == DataType::Float32 && weights.rank() == 4 && weights.shape[2] == 3 &&
           weights.shape[3] == 3 && looksLearned(weights);
}

bool looksLearned(const TensorView& weights) {
    const std::span<const float> all = weights.values<const float>();
    const Index filters = weights.shape[0];
    const Index depth = weights.shape.elements(1, weights.rank());
    Index designed = 0;
    for (Index filter = 0; filter < filters; ++filter)
        designed += looksDesigned(all.subspan(filter * depth, depth));
    constexpr Index kOneIn = 8; // A few learned filters have one sign by chance.
    constexpr float kLargest = 1e12F;
    return designed * kOneIn < filters &&
           std::ranges::count_if(
               all, [](float w) { return std::abs(w) < kLargest; }) == std::ssize(all);
}

} // namespace arenascope
