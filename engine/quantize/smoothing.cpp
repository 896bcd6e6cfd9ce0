#include "engine/quantize/smoothing.h"

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/standardization.h"
#include "engine/passes/channel_affine.h"
#include "engine/quantize/walk.h"
#include "engine/quantize/weights.h"

#include <cmath>
#include <numeric>

namespace arenascope::quantize {
namespace {

using Layers = std::vector<const Layer*>;

Layers layersReading(const Network& network, ValueId value) {
    Layers layers;
    for (const Layer& layer : network.layers())
        if (layer.data == value)
            layers.push_back(&layer);
    return layers;
}

/// One of a node's constant inputs, with the axis along which it runs over the channels.
struct ChannelOperand {
    std::size_t node;
    std::size_t input;
    int axis;
};

/// The constants through which the channels of `value` can be scaled at no cost in a run.
std::vector<ChannelOperand> operandsBehind(const Network& network, ValueId value) {
    const Graph& graph = network.graph();
    const Layers readers = layersReading(network, value);
    if (readers.size() != network.readers(value).size() ||
        std::ranges::count(graph.outputs, value) > 0)
        return {};
    std::optional<std::size_t> producer = network.producer(value);
    if (producer && network.role(*producer) == Role::Clamp &&
        graph.nodes[*producer].op.name() == "Relu")
        producer = network.producer(graph.nodes[*producer].input(0));
    if (!producer)
        return {};
    const Node& node = graph.nodes[*producer];
    std::vector<ChannelOperand> operands;
    if (const auto layer = std::ranges::find(network.layers(), *producer, &Layer::node);
        layer != network.layers().end() && layer->isConv == readers.front()->isConv) {
        operands.push_back({*producer, 1, layer->outputAxis});
    } else if (const Constant* gamma = graph.constant(node.input(1));
               node.op.as<ops::LayerNormalization>() && !readers.front()->isConv &&
               gamma != nullptr && gamma->shape().rank() == 1 &&
               graph.type(value).shape.back() == gamma->elements()) {
        operands.push_back({*producer, 1, 0});
    } else {
        return {};
    }
    if (node.input(2) == kAbsent)
        return operands;
    const Constant* bias = graph.constant(node.input(2));
    if (bias == nullptr ||
        bias->shape() != Shape{graph.constant(node.input(1))->shape()[operands.front().axis]})
        return {};
    operands.push_back({*producer, 2, 0});
    return operands;
}

/// Estimates the squared error of the layers that read one tensor, for any factors.
class ErrorModel {
public:
    ErrorModel(const ChannelStatistics& data, const Layers& layers,
               const std::vector<Tensor>& weights)
        : data_(data), layers_(layers), weights_(weights), largestWeights_(data.most.size()),
          weightSquares_(data.most.size()) {
        for (std::size_t index = 0; index < layers.size(); ++index) {
            const WeightGrid grid(*layers[index], weights[index].shape);
            grid.forEach([&, all = weights[index].as<float>()](Index output, Index own, Index,
                                                               Index at) {
                const Index channel =
                    layers[index]->groups == 1 ? own : grid.dataChannel(output, own);
                largestWeights_[channel] = std::max(largestWeights_[channel], std::abs(all[at]));
                weightSquares_[channel] += double{all[at]} * all[at];
            });
        }
    }

    /// A `strength` of 1 gives every channel of the data one range.
    std::vector<float> factorsAt(float strength) const {
        constexpr float kWidestSpread = 64; // A channel may have been silent only in these samples.
        const float widest = std::max(std::ranges::max(data_.most), -std::ranges::min(data_.least));
        const float heaviest = std::ranges::max(largestWeights_);
        std::vector<float> factors(data_.most.size(), 1);
        for (std::size_t channel = 0; channel < factors.size() && widest * heaviest > 0;
             ++channel) {
            const float range = std::max(data_.most[channel], -data_.least[channel]) / widest;
            const float weight = largestWeights_[channel] / heaviest;
            factors[channel] = std::pow(std::max(range, 1 / kWidestSpread), strength) /
                               std::pow(std::max(weight, 1 / kWidestSpread), 1 - strength);
        }
        return factors;
    }

    double errorWith(const std::vector<float>& factors) const {
        float least = 0;
        float most = 0;
        double gain = 0;
        std::vector<double> power(factors.size());
        for (std::size_t channel = 0; channel < factors.size(); ++channel) {
            const double squared = std::pow(factors[channel], 2);
            least = std::min(least, data_.least[channel] / factors[channel]);
            most = std::max(most, data_.most[channel] / factors[channel]);
            gain += weightSquares_[channel] * squared;
            power[channel] = data_.squares[channel] / data_.count / squared;
        }
        double error = std::pow((most - least) / 255, 2) * gain;
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const WeightGrid grid(*layers_[index], weights_[index].shape);
            const bool isWhole = layers_[index]->groups == 1;
            std::vector<float> largest(grid.outputs);
            grid.forEach(
                [&, all = weights_[index].as<float>()](Index output, Index own, Index, Index at) {
                    const float factor = factors[isWhole ? own : grid.dataChannel(output, own)];
                    largest[output] = std::max(largest[output], std::abs(all[at]) * factor);
                });
            double groupPower = 0;
            for (Index output = 0; output < grid.outputs; ++output) {
                if (const auto first = power.begin() + grid.dataChannel(output, 0);
                    output % grid.groupOutputs == 0)
                    groupPower = std::accumulate(first, first + grid.channels, 0.0);
                error += std::pow(largest[output] / 127, 2) * groupPower *
                         static_cast<double>(grid.taps);
            }
        }
        return error;
    }

private:
    const ChannelStatistics& data_;
    const Layers& layers_;
    const std::vector<Tensor>& weights_;
    std::vector<float> largestWeights_; ///< By the data's channel, as are the squares.
    std::vector<double> weightSquares_;
};

/// Empty unless they leave at most `share` of the error.
Result<std::vector<float>> bestFactors(const Graph& graph, const Layers& layers,
                                       const ChannelStatistics& data, double share) {
    std::vector<Tensor> weights;
    for (const Layer* layer : layers)
        weights.push_back(TRY(graph.constant(graph.nodes[layer->node].input(1))->read()));
    const ErrorModel model(data, layers, weights);
    double least = share * model.errorWith(std::vector<float>(data.most.size(), 1));
    std::vector<float> best;
    for (const float strength : {0.5F, 0.75F, 0.9F}) {
        std::vector<float> factors = model.factorsAt(strength);
        if (const double error = model.errorWith(factors); error < least) {
            least = error;
            best = std::move(factors);
        }
    }
    return best;
}

Constant timesDataChannels(const Constant& weights, const Layer& layer,
                           std::vector<float> factors) {
    return {
        weights.type(), weights.shape(),
        [weights, grid = WeightGrid(layer, weights.shape()),
         factors = std::move(factors)]() -> Result<Tensor> {
            Tensor scaled = TRY(Tensor::copyOf(TRY(weights.read())));
            grid.forEach([&, all = scaled.as<float>()](Index output, Index own, Index, Index at) {
                all[at] *=
                    factors[grid.groupOutputs == grid.outputs ? own
                                                              : grid.dataChannel(output, own)];
            });
            return scaled;
        }};
}

void replaceOperand(Graph& graph, std::size_t node, std::size_t input, Constant constant) {
    ValueId& operand = graph.nodes[node].inputs[input];
    operand = graph.addConstant(std::string(graph.values[operand].name), std::move(constant));
}

} // namespace

void ChannelStatistics::add(const TensorView& tensor, int axis) {
    least.resize(tensor.shape[axis]);
    most.resize(least.size());
    squares.resize(least.size());
    count += static_cast<double>(tensor.elements()) / static_cast<double>(least.size());
    forEachRun(tensor, axis, [&](Index channel, std::span<const float> run) {
        const auto [low, high] = std::ranges::minmax(run);
        least[channel] = std::min(least[channel], low);
        most[channel] = std::max(most[channel], high);
        squares[channel] += std::inner_product(run.begin(), run.end(), run.begin(), 0.0);
    });
}

std::map<ValueId, int> tensorsToSmooth(const Network& network) {
    std::map<ValueId, int> tensors;
    for (const Layer& layer : network.layers()) {
        const Layers readers = layersReading(network, layer.data);
        // A product's data is quantised on its own, so a Mul can go before that.
        if (std::ranges::all_of(readers,
                                [&](auto* other) { return other->isConv == layer.isConv; }) &&
            (!layer.isConv || !operandsBehind(network, layer.data).empty()))
            tensors[layer.data] = layer.channelAxis(network.graph().type(layer.data).rank());
    }
    return tensors;
}

Result<Graph> smoothed(const Network& network,
                       const std::map<ValueId, ChannelStatistics>& tensors) {
    Graph graph = network.graph();
    std::map<std::size_t, Node, std::greater<>> inserted;
    for (const auto& [value, statistics] : tensors) {
        const Layers layers = layersReading(network, value);
        const std::vector<ChannelOperand> operands = operandsBehind(network, value);
        // A node of its own must gain more, since it takes time.
        const std::vector<float> factors =
            TRY(bestFactors(graph, layers, statistics, operands.empty() ? 0.5 : 0.8));
        if (factors.empty())
            continue;
        const ChannelAffine division{.scale = perChannel(Constant(Tensor::vector(factors)),
                                                         std::ssize(factors),
                                                         [](float factor) { return 1 / factor; })};
        const auto operandOf = [&](std::size_t node, std::size_t input) {
            return *graph.constant(graph.nodes[node].input(input));
        };
        for (const auto& [node, input, axis] : operands)
            replaceOperand(graph, node, input, division.scaled(operandOf(node, input), axis));
        ValueId data = value;
        if (operands.empty()) {
            const std::string name = graph.values[value].name + ":smoothed";
            data = graph.addValue(name, TensorType(graph.type(value)));
            const ValueId scales = graph.addConstant(name + ":factors", *division.scale);
            inserted.emplace(
                layers.front()->node,
                Node{name, ops::Binary{ops::Binary::Kind::Mul}, {value, scales}, {data}});
        }
        for (const Layer* layer : layers) {
            graph.nodes[layer->node].inputs[0] = data;
            replaceOperand(graph, layer->node, 1,
                           timesDataChannels(operandOf(layer->node, 1), *layer, factors));
        }
    }
    for (auto& [place, node] : inserted)
        graph.nodes.insert(graph.nodes.begin() + static_cast<Index>(place), std::move(node));
    return graph;
}

} // namespace arenascope::quantize
