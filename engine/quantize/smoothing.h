#pragma once

#include "engine/quantize/network.h"

// One scale serves all channels of an activation, so a few large channels leave the others few
// codes. Dividing each channel by a factor, and multiplying the weights that read it by the same,
// changes no result and moves that trouble into the weights. This is SmoothQuant (Xiao et al.,
// 2023).

namespace arenascope::quantize {

struct ChannelStatistics {
    std::vector<float> least; ///< Both include 0.
    std::vector<float> most;
    std::vector<double> squares;
    double count = 0; ///< Of each channel's elements.

    void add(const TensorView& tensor, int axis);
};

/// The tensors whose channels can be scaled, each with the axis that they lie along.
std::map<ValueId, int> tensorsToSmooth(const Network& network);

/// The same function, with the channels evened out wherever that lowers the expected error.
Result<Graph> smoothed(const Network& network, const std::map<ValueId, ChannelStatistics>& tensors);

} // namespace arenascope::quantize
