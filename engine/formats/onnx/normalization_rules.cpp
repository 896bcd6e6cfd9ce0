#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/standardization.h"

#include <numeric>

namespace arenascope::onnx {
namespace {

ValueId meanSquare(Formula& f, ValueId x, const std::vector<Index>& axes) {
    return f.reduce(ops::Reduce::Kind::Mean, f.multiply(x, x), axes);
}

std::vector<Index> axesFrom(int first, int rank) {
    std::vector<Index> axes(std::max(rank - first, 0));
    std::iota(axes.begin(), axes.end(), first);
    return axes;
}

/// In training mode the batch's own statistics serve. With spatial = 0, each place has its own,
/// but MXNet's exporter wrote that with one for each channel.
Outputs lowerBatchNormalization(Call& call) {
    TRY(call.requireInputs(5, 5));
    Formula f(call);
    const bool spatial = f.take<Index>("spatial", 1) != 0 ||
                         f.type(call.input(1)).elements() == f.extent(call.input(0), 1);
    const bool training = f.take<Index>("training_mode", 0) != 0 ||
                          (call.opset < 14 && std::ranges::count(call.outputs, std::string()) + 1 <
                                                  std::ssize(call.outputs));
    const float momentum = f.take("momentum", 0.9F);

    std::vector<ValueId> inputs = call.inputs;
    if (!spatial)
        inputs[0] = f.apply(ops::Flatten{1}, {inputs[0]});
    std::vector results{kAbsent};
    if (training) {
        std::vector<Index> axes = axesFrom(2, f.type(inputs[0]).rank());
        axes.push_back(0);
        const ValueId mean = f.reduce(ops::Reduce::Kind::Mean, inputs[0], axes);
        const ValueId variance = meanSquare(f, f.subtract(inputs[0], mean), axes);
        for (const auto& [index, found] : {std::pair(3, mean), std::pair(4, variance)}) {
            const ValueId running = inputs[index];
            inputs[index] = f.cast(f.reshapeLike(found, running), f.type(running).dtype);
            results.push_back(
                f.add(f.times(running, momentum), f.times(inputs[index], 1 - momentum)));
        }
        results.insert(results.end(), {inputs[3], inputs[4]});
    }
    results[0] = f.apply(f.configured(ops::BatchNormalization{}), inputs);
    if (!spatial)
        results[0] = f.reshapeLike(results[0], call.input(0));
    return f.finish(std::move(results));
}

/// Before opset 21, the scale and the bias are for each group, not for each channel.
Outputs lowerGroupNormalization(Call& call) {
    if (call.opset >= 21)
        return call.emit();
    TRY(call.requireInputs(3, 3));
    Formula f(call);
    const Operator op = f.configured(ops::GroupNormalization{});
    const Index groups = op.as<ops::GroupNormalization>()->groups;
    const Index channels = f.fixedExtent(call.input(0), 1);
    if (groups < 1)
        return invalid("{} channels cannot be split into {} groups", channels, groups);
    const auto spread = [&](ValueId perGroup) {
        const ValueId shape = f.integers({groups, channels / groups});
        return f.reshape(f.apply(ops::Expand{}, {f.reshape(perGroup, {groups, 1}), shape}), {-1});
    };
    return f.finish({f.apply(op, {call.input(0), spread(call.input(1)), spread(call.input(2))})});
}

Outputs lowerMeanVarianceNormalization(Call& call) {
    TRY(call.requireInputs(1, 1));
    Formula f(call);
    const auto axes = f.take<std::vector<Index>>("axes", {0, 2, 3});
    const ValueId x = call.input(0);
    const ValueId centred = f.subtract(x, f.reduce(ops::Reduce::Kind::Mean, x, axes));
    // The default epsilon is too small for a half type.
    const ValueId wide = isHalf(f.type(x).dtype) ? f.cast(centred, DataType::Float32) : centred;
    const ValueId deviation = f.add(f.apply(ops::Unary::Kind::Sqrt, meanSquare(f, wide, axes)),
                                    f.number(f.take("epsilon", 1e-9F), wide));
    return f.finish({f.cast(f.divide(wide, deviation), f.type(x).dtype)});
}

/// Gives x / √(mean(x²) + epsilon) · scale, and the inverse of that root.
std::pair<ValueId, ValueId> normalizeRms(Formula& f, ValueId x, ValueId scale, int axis,
                                         float epsilon) {
    using enum ops::Unary::Kind;
    const ValueId wide = isHalf(f.type(x).dtype) ? f.cast(x, DataType::Float32) : x;
    const ValueId squares = meanSquare(f, wide, axesFrom(axis, f.type(x).rank()));
    const ValueId inverse =
        f.apply(Reciprocal, f.apply(Sqrt, f.add(squares, f.number(epsilon, wide))));
    return {f.multiply(f.cast(f.multiply(wide, inverse), f.type(scale).dtype), scale), inverse};
}

Outputs lowerRmsNormalization(Call& call) {
    TRY(call.requireInputs(2, 2));
    Formula f(call);
    const int axis = TRY(checkedAxis(f.take<Index>("axis", -1), f.type(call.input(0)).rank()));
    const DataType statisticsType = f.takeType("stash_type", DataType::Float32);
    const auto [y, inverse] =
        normalizeRms(f, call.input(0), call.input(1), axis, f.take("epsilon", 1e-5F));
    return f.finish({y, call.outputs.size() > 1 ? f.cast(inverse, statisticsType) : kAbsent});
}

/// Normalises input + skip + bias, and gives that sum as its fourth output.
template <bool Rms>
Outputs lowerSkipNormalization(Call& call) {
    constexpr std::size_t kBias = Rms ? 3 : 4;
    TRY(call.requireInputs(3, kBias + 1));
    Formula f(call);
    const float epsilon = f.take("epsilon", 1e-12F);
    // The bias comes first, so that it fuses into the product that made the input.
    const ValueId sum = f.add(f.add(call.input(0), call.input(kBias)), call.input(1));
    const ValueId y =
        Rms ? normalizeRms(f, sum, call.input(2), f.type(sum).rank() - 1, epsilon).first
            : f.apply(ops::LayerNormalization{-1, epsilon}, {sum, call.input(2), call.input(3)});
    return f.finish({y, kAbsent, kAbsent, sum});
}

} // namespace

void addNormalizationRules(Rules& rules) {
    rules["BatchNormalization"] = lowerBatchNormalization;
    rules["GroupNormalization"] = lowerGroupNormalization;
    rules["MeanVarianceNormalization"] = lowerMeanVarianceNormalization;
    rules["RMSNormalization"] = lowerRmsNormalization;
    rules["SimplifiedLayerNormalization"] = lowerRmsNormalization;
    rules["com.microsoft.SkipLayerNormalization"] = lowerSkipNormalization<false>;
    rules["com.microsoft.SkipSimplifiedLayerNormalization"] = lowerSkipNormalization<true>;
}

} // namespace arenascope::onnx
