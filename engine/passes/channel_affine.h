#pragma once

#include "engine/graph/constant.h"

namespace arenascope {

/// x·scale + shift, with one float32 of each for every channel. A null one changes nothing.
/// What is derived from it is computed when read, so that no weight is held in memory.
struct ChannelAffine {
    std::optional<Constant> scale;
    std::optional<Constant> shift;

    /// What a batch normalisation does once the mean is subtracted.
    static ChannelAffine ofCentredBatchNorm(const Constant& gamma, const Constant& beta,
                                            const Constant& variance, float epsilon);

    bool changesNothing() const { return !scale && !shift; }

    /// This, and then `next`.
    ChannelAffine then(const ChannelAffine& next) const;

    /// Whether its numbers are of a size at which `then` neither overflows nor loses the digits of
    /// a small result between large terms.
    bool isModerate() const;
    /// Whether `then` gives what the two would give one after the other, but for small rounding.
    bool foldsWith(const ChannelAffine& next) const;

    /// Weights whose results come out scaled. Their `axis` runs over the channels.
    Constant scaled(const Constant& weights, int axis) const;
};

/// `function` of each element of a float32 constant, as a vector of `channels`. A constant with one
/// element is repeated.
Constant perChannel(const Constant& constant, Index channels,
                    const std::function<float(float)>& function = std::identity());

} // namespace arenascope
