#pragma once

#include "engine/quantize/network.h"

namespace arenascope::quantize {

/// A layer's weights by output, by input channel within the output's group, and by tap.
struct WeightGrid {
    WeightGrid(const Layer& layer, const Shape& shape);

    /// The channel of the layer's data that a weight multiplies.
    Index dataChannel(Index output, Index channel) const {
        return output / groupOutputs * channels + channel;
    }
    Index offsetOf(Index output, Index channel, Index tap) const {
        return outputsComeFirst ? (output * channels + channel) * taps + tap
                                : channel * outputs + output;
    }
    /// Calls `visit(output, channel, tap, offset)` in the order in which they are stored.
    template <class Visit>
    void forEach(const Visit& visit) const {
        Index offset = 0;
        for (Index outer = 0; outer < (outputsComeFirst ? outputs : channels); ++outer)
            for (Index inner = 0; inner < (outputsComeFirst ? channels : outputs); ++inner)
                for (Index tap = 0; tap < taps; ++tap)
                    visit(outputsComeFirst ? outer : inner, outputsComeFirst ? inner : outer, tap,
                          offset++);
    }

    bool outputsComeFirst;
    Index outputs;
    Index channels;
    Index taps;
    Index groupOutputs;
};

/// It leaves room in an int32 for the sum, and for a correction.
inline constexpr double kLargestBiasCode = 1 << 28;

struct QuantizedLayer {
    Tensor codes;  ///< int8, with a zero point of 0.
    Tensor scales; ///< One for each output, as are the biases.
    std::vector<float> biases;
};

/// Without VNNI, ONNX Runtime and OpenVINO add the products of two neighbouring weights in 16 bits.
/// The scales keep every such pair from saturating, so the file is right on any processor.
Result<QuantizedLayer> quantizeWeights(const Graph& graph, const Layer& layer, float dataScale);

} // namespace arenascope::quantize
