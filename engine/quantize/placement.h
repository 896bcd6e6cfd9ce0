#pragma once

#include "engine/graph/ops/quantized.h"
#include "engine/quantize/weights.h"

#include <set>

namespace arenascope::quantize {

/// Whether each layer of a Network is in int8.
using LayerChoice = std::vector<bool>;
/// By `Network::sourceOf`.
using Codings = std::map<ValueId, ops::Coding>;

/// Those whose coding some choice of layers would need.
std::set<ValueId> tensorsToCalibrate(const Network& network);

/// A Network's graph with QuantizeLinear and DequantizeLinear nodes in it. Its values keep their
/// ids, and its nodes have the Network's places up to the first layer in int8.
class QuantizedGraph {
public:
    QuantizedGraph(const Network& network, const LayerChoice& int8, const Codings& codings,
                   std::span<const QuantizedLayer> layers);

    const Graph& graph() const { return graph_; }
    /// The place after an int8 layer's own node.
    std::size_t endOf(std::size_t layer) const { return placed_[layer].end; }
    bool hasBias(std::size_t layer) const { return placed_[layer].bias != kAbsent; }
    /// Adds a number for each channel to an int8 layer's bias.
    void shiftBias(std::size_t layer, std::span<const double> shifts);

private:
    struct PlacedLayer {
        std::size_t end = 0;
        ValueId bias = kAbsent;
        std::vector<float> biases;
        std::vector<float> biasScales; ///< Empty for a bias that stays in float.
    };

    /// What the codes of `value` stand for. The nodes are added at the first call.
    ValueId throughCodes(ValueId value, const ops::Coding& coding);
    ValueId dequantized(const std::string& name, ValueId codes, const Tensor& scales, int axis);
    PlacedLayer placeLayer(Node& node, const Layer& layer, const QuantizedLayer& quantized,
                           float dataScale);
    void storeBias(const PlacedLayer& placed);

    Graph graph_;
    std::map<ValueId, ValueId> rounded_;
    std::vector<PlacedLayer> placed_;
};

} // namespace arenascope::quantize
