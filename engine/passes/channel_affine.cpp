#include "engine/passes/channel_affine.h"

#include "engine/passes/operands.h"

#include <cmath>

namespace arenascope {
namespace {

Constant zipped(const Constant& a, const Constant& b, std::function<float(float, float)> function) {
    return {DataType::Float32,
            {a.elements()},
            [a, b, function = std::move(function)]() -> Result<Tensor> {
                const Tensor left = TRY(a.read());
                const Tensor right = TRY(b.read());
                std::vector<float> results(left.elements());
                std::ranges::transform(left.values<float>(), right.values<float>(), results.begin(),
                                       function);
                return Tensor::vector(std::move(results));
            }};
}

std::optional<Constant> zippedIfBoth(const std::optional<Constant>& a,
                                     const std::optional<Constant>& b,
                                     std::function<float(float, float)> function) {
    return a && b ? zipped(*a, *b, std::move(function)) : a ? a : b;
}

/// NaN counts as infinite. A constant that cannot be read fails later, where that can be reported.
float largestMagnitude(const std::optional<Constant>& constant) {
    const Result<Tensor> tensor = constant ? constant->read() : Tensor::vector<float>({});
    float largest = 0;
    if (tensor)
        for (const float value : tensor->values<float>())
            largest = std::isnan(value) ? INFINITY : std::max(largest, std::abs(value));
    return largest;
}

} // namespace

Constant perChannel(const Constant& constant, Index channels,
                    const std::function<float(float)>& function) {
    return {DataType::Float32, {channels}, [=]() -> Result<Tensor> {
                const Tensor given = TRY(constant.read());
                std::vector<float> results(channels);
                for (Index channel = 0; channel < channels; ++channel)
                    results[channel] = function(given.as<float>()[channel % given.elements()]);
                return Tensor::vector(std::move(results));
            }};
}

ChannelAffine ChannelAffine::ofCentredBatchNorm(const Constant& gamma, const Constant& beta,
                                                const Constant& variance, float epsilon) {
    return {zipped(gamma, variance, [=](float g, float v) { return g / std::sqrt(v + epsilon); }),
            beta};
}

bool ChannelAffine::isModerate() const {
    const float factor = largestMagnitude(scale);
    return isModerateShift(largestMagnitude(shift)) && (factor == 0 || isModerateFactor(factor));
}

bool ChannelAffine::foldsWith(const ChannelAffine& next) const {
    return isModerate() && next.isModerate() && then({.scale = next.scale}).isModerate();
}

ChannelAffine ChannelAffine::then(const ChannelAffine& next) const {
    const auto carried = shift ? zippedIfBoth(shift, next.scale, std::multiplies()) : std::nullopt;
    return {zippedIfBoth(scale, next.scale, std::multiplies()),
            zippedIfBoth(carried, next.shift, std::plus())};
}

Constant ChannelAffine::scaled(const Constant& weights, int axis) const {
    if (!scale)
        return weights;
    return {weights.type(), weights.shape(), [weights, axis, factors = *scale]() -> Result<Tensor> {
                const Tensor perChannel = TRY(factors.read());
                Tensor result = TRY(Tensor::copyOf(TRY(weights.read())));
                const Index run = result.shape.elements(axis + 1, result.rank());
                auto* element = result.as<float>();
                for (Index outer = 0; outer < result.shape.elements(0, axis); ++outer)
                    for (const float factor : perChannel.values<float>())
                        for (Index i = 0; i < run; ++i)
                            *element++ *= factor;
                return result;
            }};
}

} // namespace arenascope
