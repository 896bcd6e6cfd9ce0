#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/standardization.h"

namespace arenascope::onnx {
namespace {

Expression meanSquare(const Expression& x, const std::vector<Index>& axes) {
    return (x * x).reduce(Reduce::Kind::Mean, axes);
}

Expression widenedIfHalf(const Expression& x) {
    return isHalf(x.dtype()) ? x.cast(DataType::Float32) : x;
}

/// In training mode the batch's own statistics serve. With spatial = 0, each place has its own,
/// but MXNet's exporter wrote that with one for each channel.
Outputs lowerBatchNormalization(Call& call) {
    TRY(call.requireInputs(5, 5));
    const bool spatial =
        call.takeFlag("spatial", true) || call.input(1).type().elements() == call.input(0).dim(1);
    const bool training = call.takeFlag("training_mode") ||
                          (call.opset < 14 && std::ranges::count(call.outputs, std::string()) + 1 <
                                                  std::ssize(call.outputs));
    const float momentum = call.take("momentum", 0.9F);

    std::vector<Expression> inputs = call.inputs;
    if (!spatial)
        inputs[0] = inputs[0].apply(ops::Flatten{1});
    std::vector<Expression> results(1);
    if (training) {
        std::vector<Index> axes = inputs[0].axesFrom(2);
        axes.push_back(0);
        const Expression mean = inputs[0].reduce(Reduce::Kind::Mean, axes);
        const Expression variance = meanSquare(inputs[0] - mean, axes);
        for (const auto& [index, found] : {std::pair(3, mean), std::pair(4, variance)}) {
            const Expression running = inputs[index];
            inputs[index] = found.reshapeLike(running).cast(running.dtype());
            results.push_back(running.scaled(momentum) + inputs[index].scaled(1 - momentum));
        }
        results.insert(results.end(), {inputs[3], inputs[4]});
    }
    results[0] = call.apply(call.withAttributes(ops::BatchNormalization{}), inputs)
                     .reshapeLike(call.input(0));
    return call.finish(results);
}

/// Before opset 21, the scale and the bias are for each group, not for each channel.
Outputs lowerGroupNormalization(Call& call) {
    if (call.opset >= 21)
        return call.emit();
    TRY(call.requireInputs(3, 3));
    const Operator op = call.withAttributes(ops::GroupNormalization{});
    const Index groups = op.as<ops::GroupNormalization>()->groups;
    const Index channels = call.input(0).fixedDim(1);
    if (groups < 1)
        return invalid("{} channels cannot be split into {} groups", channels, groups);
    const auto perChannel = [&](const Expression& perGroup) {
        return perGroup.reshape({groups, 1}).expand({groups, channels / groups}).flatten();
    };
    return call.finish(
        {call.input(0).apply(op, {perChannel(call.input(1)), perChannel(call.input(2))})});
}

Outputs lowerMeanVarianceNormalization(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Expression x = call.input(0);
    auto axes = call.take<std::vector<Index>>("axes", {0, 2, 3});
    if (axes.empty())
        axes = x.axesFrom(0);
    // The default epsilon is too small for a half type.
    const Expression centred = widenedIfHalf(x - x.reduce(Reduce::Kind::Mean, axes));
    const Expression deviation =
        meanSquare(centred, axes).apply(Unary::Kind::Sqrt) + call.take("epsilon", 1e-9F);
    return call.finish({(centred / deviation).cast(x.dtype())});
}

/// Gives x / √(mean(x²) + epsilon) · scale, and the inverse of that root.
std::pair<Expression, Expression> normalizeRms(const Expression& x, const Expression& scale,
                                               Index axis, float epsilon) {
    using enum Unary::Kind;
    const Expression wide = widenedIfHalf(x);
    const Expression inverse =
        (meanSquare(wide, x.axesFrom(x.axis(axis))) + epsilon).apply(Sqrt).apply(Reciprocal);
    return {(wide * inverse).cast(scale.dtype()) * scale, inverse};
}

Outputs lowerRmsNormalization(Call& call) {
    TRY(call.requireInputs(2, 2));
    const auto axis = call.take<Index>("axis", -1);
    const DataType statisticsType = call.takeType("stash_type", DataType::Float32);
    const auto [y, inverse] =
        normalizeRms(call.input(0), call.input(1), axis, call.take("epsilon", 1e-5F));
    return call.finish({y, call.outputs.size() > 1 ? inverse.cast(statisticsType) : Expression()});
}

/// Normalises input + skip + bias, and gives that sum as its fourth output.
template <bool Rms>
Outputs lowerSkipNormalization(Call& call) {
    constexpr std::size_t kBias = Rms ? 3 : 4;
    TRY(call.requireInputs(3, kBias + 1));
    const float epsilon = call.take("epsilon", 1e-12F);
    // The bias comes first, so that it fuses into the product that made the input.
    const Expression sum = call.input(0).plusOptional(call.input(kBias)) + call.input(1);
    const Expression y =
        Rms ? normalizeRms(sum, call.input(2), -1, epsilon).first
            : sum.apply(ops::LayerNormalization{-1, epsilon}, {call.input(2), call.input(3)});
    return call.finish({y, {}, {}, sum});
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
