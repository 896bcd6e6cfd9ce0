#pragma once

#include "engine/graph/ops/resize.h"

namespace arenascope::cpu {

/// One axis of a Resize, at one run's sizes.
struct ResizedAxis {
    Index input = 1;
    Index output = 1;
    double scale = 1;
    double regionStart = 0;
    double regionEnd = 1;

    bool changes() const {
        return input != output || scale != 1 || regionStart != 0 || regionEnd != 1;
    }
};

struct Tap {
    Index source;
    double weight;
};

/// The input positions that make one output position, with their weights, written to `taps`,
/// which has room for `axis.input` of them. There are none if it lies outside the input, and takes
/// the extrapolation value.
std::span<const Tap> tapsFor(const ops::Resize& op, const ResizedAxis& axis, Index position,
                             Tap* taps) noexcept;

} // namespace arenascope::cpu
