#pragma once

#include "engine/quantize/placement.h"
#include "engine/quantize/samples.h"

namespace arenascope::quantize {

/// All that the samples tell of a network before any layer is chosen.
struct Calibration {
    Network network; ///< Smoothed.
    Codings codings;
    std::vector<QuantizedLayer> layers;
    std::vector<Index> usable;    ///< The samples that could be read, and gave finite numbers.
    std::size_t largestBytes = 0; ///< Of one sample's tensors.
};

/// It takes one sample at a time, so its memory does not grow with their number.
Result<Calibration> calibrate(const Network& network, const Samples& samples, int threads,
                              WorkMeter& work);

/// The runs that it will add to the meter.
double calibrationWork(Index samples);

} // namespace arenascope::quantize
