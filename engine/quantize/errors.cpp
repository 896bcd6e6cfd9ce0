#include "engine/quantize/errors.h"

#include <numeric>

namespace arenascope::quantize {
namespace {

class ErrorShare {
public:
    void add(double actual, double expected) {
        errors_ += (actual - expected) * (actual - expected);
        sum_ += expected;
        squares_ += expected * expected;
        ++count_;
    }

    /// Only the gaps between scores decide, so each side is taken from its own mean.
    void addBest(std::span<const float> actual, std::span<const float> expected) {
        constexpr Index kBest = 5;
        std::vector<Index> best(expected.size());
        std::iota(best.begin(), best.end(), 0);
        std::ranges::partial_sort(best, best.begin() + kBest, {},
                                  [&](Index at) { return std::pair(-expected[at], at); });
        best.resize(kBest);
        const auto meanOf = [&](std::span<const float> scores) {
            return std::transform_reduce(best.begin(), best.end(), 0.0, std::plus(),
                                         [&](Index at) { return scores[at]; }) /
                   kBest;
        };
        for (const Index at : best)
            add(actual[at] - meanOf(actual), expected[at] - meanOf(expected));
    }

    double value() const {
        if (errors_ == 0)
            return 0;
        const double share = errors_ / (squares_ - sum_ * sum_ / count_);
        return share > 0 && share < 1 ? share : 1;
    }

private:
    double errors_ = 0;
    double sum_ = 0;
    double squares_ = 0;
    double count_ = 0;
};

double errorOfFeature(const Tensors& actual, const Tensors& expected, ErrorOver over) {
    constexpr Index kFewClasses = 5;
    ErrorShare share;
    for (std::size_t sample = 0; sample < expected.size(); ++sample) {
        if (actual[sample].shape != expected[sample].shape)
            return 1;
        const std::span<const float> own = actual[sample].values<float>();
        const std::span<const float> wanted = expected[sample].values<float>();
        const Shape& shape = expected[sample].shape;
        // A batch that the model fixes has the same photo in every row.
        if (const Index classes = shape.elements(std::min(shape.rank(), 1), shape.rank());
            over == ErrorOver::BestScores && classes > kFewClasses &&
            std::ranges::count(shape, classes) > 0) {
            share.addBest(own.first(classes), wanted.first(classes));
            continue;
        }
        for (std::size_t at = 0; at < own.size(); ++at)
            share.add(own[at], wanted[at]);
    }
    return share.value();
}

} // namespace

Index positionsIn(const Tensors& results, const Layer& layer) {
    Index elements = 0;
    for (const Tensor& tensor : results)
        elements += tensor.elements();
    return elements / layer.outputs;
}

ChannelSums ChannelSums::of(const Tensors& results, const Layer& layer,
                            std::span<const double> shifts) {
    ChannelSums found{std::vector<double>(layer.outputs), std::vector<double>(layer.outputs)};
    const float floor = layer.isActivated ? 0 : -INFINITY;
    for (const Tensor& tensor : results) {
        forEachRun(tensor, layer.channelAxis(tensor.rank()),
                   [&](Index channel, std::span<const float> run) {
                       const auto shift = static_cast<float>(shifts.empty() ? 0 : shifts[channel]);
                       double sum = 0;
                       Index count = 0;
                       for (const float number : run) {
                           sum += std::max(number + shift, floor);
                           count += number + shift > floor;
                       }
                       found.sums[channel] += sum;
                       found.counts[channel] += static_cast<double>(count);
                   });
    }
    return found;
}

std::vector<double> shiftsToMatch(const ChannelSums& expected, const Tensors& results,
                                  const Layer& layer) {
    constexpr double kLeastCount = 16; // A mean of fewer is mostly noise.
    std::vector<double> shifts(layer.outputs);
    for (int step = 0; step < (layer.isActivated ? 2 : 1); ++step) { // Of Newton's method.
        const ChannelSums actual = ChannelSums::of(results, layer, shifts);
        for (Index channel = 0; channel < layer.outputs; ++channel)
            if (const double shift =
                    (expected.sums[channel] - actual.sums[channel]) / actual.counts[channel];
                actual.counts[channel] >= kLeastCount && std::isfinite(shift))
                shifts[channel] += shift;
    }
    return shifts;
}

double errorOf(const std::vector<Tensors>& actual, const std::vector<Tensors>& expected,
               ErrorOver over) {
    double sum = 0;
    for (std::size_t feature = 0; feature < expected.size(); ++feature)
        sum += errorOfFeature(actual[feature], expected[feature], over);
    return sum / static_cast<double>(expected.size());
}

} // namespace arenascope::quantize
