#pragma once

#include "engine/quantize/network.h"
#include "engine/quantize/walk.h"

namespace arenascope::quantize {

/// How many numbers each of the layer's channels has in `results`.
Index positionsIn(const Tensors& results, const Layer& layer);

/// What each channel of a layer passes on, in sum over some samples.
struct ChannelSums {
    std::vector<double> sums;
    std::vector<double> counts; ///< Of the numbers that are passed on.

    /// Before an activation, only positive numbers count. A plain mean would be ruled by the
    /// negative ones, which no later layer sees: matching that leaves ResNet-50 ten times the
    /// error.
    static ChannelSums of(const Tensors& results, const Layer& layer,
                          std::span<const double> shifts = {});
};

/// For each channel, what to add to `results` so that they pass on as much as `expected`.
std::vector<double> shiftsToMatch(const ChannelSums& expected, const Tensors& results,
                                  const Layer& layer);

enum class ErrorOver {
    Everything,
    BestScores, ///< A classifier's five best: the others are most of its error, and change no
                ///< answer.
};

/// The mean square of the error as a share of the variance, averaged over the features, each of
/// which has a tensor for each sample. A result that is not finite counts as all error.
double errorOf(const std::vector<Tensors>& actual, const std::vector<Tensors>& expected,
               ErrorOver over);

} // namespace arenascope::quantize
