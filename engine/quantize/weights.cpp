#include "engine/quantize/weights.h"

#include <cmath>

namespace arenascope::quantize {

WeightGrid::WeightGrid(const Layer& layer, const Shape& shape)
    : outputsComeFirst(layer.outputAxis == 0), outputs(layer.outputs),
      channels(shape[1 - layer.outputAxis]), taps(shape.elements(2, shape.rank())),
      groupOutputs(layer.outputs / layer.groups) {}

Result<QuantizedLayer> quantizeWeights(const Graph& graph, const Layer& layer, float dataScale) {
    const Tensor tensor = TRY(graph.constant(layer.weights)->read());
    const float* weights = tensor.as<float>();
    const WeightGrid grid(layer, tensor.shape);
    std::vector<float> biases(grid.outputs);
    if (layer.bias != kAbsent)
        std::ranges::copy(TRY(graph.constant(layer.bias)->read()).values<float>(), biases.begin());
    const auto isFinite = [](float number) { return std::isfinite(number); };
    if (!std::ranges::all_of(tensor.values<float>(), isFinite) ||
        !std::ranges::all_of(biases, isFinite))
        return invalid("its weights hold a NaN or an infinity");

    // Neighbours are as the kernels have them, with the channels inside the taps. Depthwise kernels
    // widen first.
    const bool addsPairs = layer.groups == 1 || grid.channels > 1 || grid.groupOutputs > 1;
    std::vector<float> scales(grid.outputs);
    grid.forEach([&](Index output, Index channel, Index tap, Index offset) {
        const float before = !addsPairs    ? 0
                             : channel > 0 ? weights[grid.offsetOf(output, channel - 1, tap)]
                             : tap > 0 ? weights[grid.offsetOf(output, grid.channels - 1, tap - 1)]
                                       : 0;
        scales[output] = std::max(
            {scales[output], std::abs(weights[offset]), std::abs(weights[offset] + before)});
    });
    constexpr float kLeastScale = 0x1p-40F; // For a channel whose weights are all zero.
    for (Index output = 0; output < grid.outputs; ++output) {
        const double forBias =
            layer.takesBias ? std::abs(biases[output]) / (kLargestBiasCode * dataScale) : 0;
        scales[output] = std::max({scales[output] / 127, static_cast<float>(forBias), kLeastScale});
    }

    const Tensor codes = TRY(Tensor::zeros(DataType::Int8, tensor.shape));
    grid.forEach([&, to = codes.as<std::int8_t>()](Index output, Index, Index, Index offset) {
        to[offset] = static_cast<std::int8_t>(std::lrint(weights[offset] / scales[output]));
    });
    return QuantizedLayer{codes, Tensor::vector(std::move(scales)), std::move(biases)};
}

} // namespace arenascope::quantize
