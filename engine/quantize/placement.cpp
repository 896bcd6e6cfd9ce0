#include "engine/quantize/placement.h"

namespace arenascope::quantize {
namespace {

/// Which nodes read codes, and which tensors are kept as codes. Codes start at a convolution, and
/// go on for as long as they can reach another layer in int8. A product's result stays in float,
/// since a transformer's sums and norms need it so, and so does a head's, which is decoded.
struct CodePlan {
    enum class State {
        Float,
        Unrounded, ///< Within a step from codes to codes.
        Coded,
    };

    CodePlan(const Network& network, const LayerChoice& int8);

    /// Whether the node reads that input through codes. Only a layer rounds a float: doing so for
    /// a sum or a gate would undo much of what keeping its maker in float gains.
    bool rounds(const Network& network, std::size_t node, ValueId input) const {
        return states[input] == State::Coded ||
               (readsCodes[node] && network.role(node) == Role::Layer);
    }

    std::vector<bool> readsCodes;
    std::vector<State> states;
};

std::vector<bool> reachesInt8(const Network& network, const std::vector<bool>& int8Nodes) {
    const Graph& graph = network.graph();
    std::vector<bool> reaches(graph.values.size());
    for (std::size_t node = graph.nodes.size(); node-- > 0;) {
        const Role role = network.role(node);
        const bool passesOn =
            role != Role::None && role != Role::Layer &&
            std::ranges::any_of(graph.nodes[node].outputs, [&](ValueId id) { return reaches[id]; });
        if (passesOn || int8Nodes[node])
            for (const ValueId input : network.dataOf(node))
                reaches[input] = true;
    }
    return reaches;
}

CodePlan::CodePlan(const Network& network, const LayerChoice& int8)
    : readsCodes(network.graph().nodes.size()), states(network.graph().values.size()) {
    std::vector<bool> givesFloats(readsCodes.size());
    for (std::size_t index = 0; const Layer& layer : network.layers()) {
        readsCodes[layer.node] = int8[index++];
        givesFloats[layer.node] = !layer.isConv || layer.isHead;
    }
    const std::vector<bool> wanted = reachesInt8(network, readsCodes);
    for (std::size_t index = 0; index < readsCodes.size(); ++index) {
        const std::vector<ValueId>& outputs = network.graph().nodes[index].outputs;
        const Role role = network.role(index);
        if (role == Role::None)
            continue;
        if (role != Role::Layer) {
            const bool isShared = role == Role::Move || role == Role::Join;
            readsCodes[index] =
                std::ranges::any_of(network.dataOf(index),
                                    [&](ValueId id) { return states[id] != State::Float; }) &&
                std::ranges::any_of(outputs, [&](ValueId id) {
                    return isShared ? wanted[id] : network.leadsToLayer(id);
                });
        }
        if (!readsCodes[index] || givesFloats[index])
            continue;
        for (const ValueId output : outputs) {
            const auto reader = network.onlyReader(output);
            const bool goesOn = (reader && network.role(*reader) == Role::Clamp) ||
                                (role == Role::Function && network.feedsOnlyFunctions(output));
            states[output] = goesOn ? State::Unrounded : State::Coded;
        }
    }
}

} // namespace

std::set<ValueId> tensorsToCalibrate(const Network& network) {
    const CodePlan plan(network, LayerChoice(network.layers().size(), true));
    std::set<ValueId> tensors;
    for (ValueId value = 0; value < std::ssize(plan.states); ++value)
        if (plan.states[value] == CodePlan::State::Coded)
            tensors.insert(network.sourceOf(value));
    for (std::size_t node = 0; node < plan.readsCodes.size(); ++node)
        for (const ValueId input : network.dataOf(node))
            if (plan.rounds(network, node, input))
                tensors.insert(network.sourceOf(input));
    return tensors;
}

QuantizedGraph::QuantizedGraph(const Network& network, const LayerChoice& int8,
                               const Codings& codings, std::span<const QuantizedLayer> layers)
    : graph_(network.graph()), placed_(int8.size()) {
    const CodePlan plan(network, int8);
    const auto codingOf = [&](ValueId value) { return codings.at(network.sourceOf(value)); };
    std::map<std::size_t, std::size_t> layerOfNode;
    for (std::size_t index = 0; index < int8.size(); ++index)
        if (const Layer& layer = network.layers()[index]; int8[index])
            layerOfNode[layer.node] = layerOfNode[layer.last] = index;

    std::vector<Node> nodes = std::exchange(graph_.nodes, {});
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        Node& node = nodes[index];
        for (const ValueId input : network.dataOf(index))
            if (plan.rounds(network, index, input))
                std::ranges::replace(node.inputs, input, throughCodes(input, codingOf(input)));
        if (const auto found = layerOfNode.find(index); found != layerOfNode.end()) {
            const Layer& layer = network.layers()[found->second];
            PlacedLayer& placed = placed_[found->second];
            if (index == layer.node)
                placed = placeLayer(node, layer, layers[found->second], codingOf(layer.data).scale);
            else
                std::ranges::replace(node.inputs, layer.bias, placed.bias);
        }
        graph_.nodes.push_back(node);
        for (const ValueId output : node.outputs)
            if (output != kAbsent && plan.states[output] == CodePlan::State::Coded &&
                !network.readers(output).empty())
                throughCodes(output, codingOf(output));
    }
}

ValueId QuantizedGraph::throughCodes(ValueId value, const ops::Coding& coding) {
    if (const auto known = rounded_.find(value); known != rounded_.end())
        return known->second;
    const std::string name = graph_.values[value].name;
    const TensorType type = graph_.type(value);
    const ValueId scale =
        graph_.addConstant(name + ":scale", Constant(Tensor::scalar(coding.scale)));
    const ValueId zero = graph_.addConstant(
        name + ":zero", Constant(Tensor::scalar(static_cast<std::uint8_t>(coding.zeroPoint))));
    const ValueId codes = graph_.addValue(name + ":codes", {DataType::UInt8, type.shape});
    const ValueId rounded = graph_.addValue(name + ":rounded", type);
    graph_.nodes.push_back(
        {name + ":quantize", ops::QuantizeLinear{}, {value, scale, zero}, {codes}});
    graph_.nodes.push_back(
        {name + ":dequantize", ops::DequantizeLinear{}, {codes, scale, zero}, {rounded}});
    return rounded_[value] = rounded;
}

ValueId QuantizedGraph::dequantized(const std::string& name, ValueId codes, const Tensor& scales,
                                    int axis) {
    const DataType type = graph_.type(codes).dtype;
    const Constant zeros(type, scales.shape,
                         [type, shape = scales.shape] { return Tensor::zeros(type, shape); });
    const ValueId scale = graph_.addConstant(name + ":scale", Constant(scales));
    const ValueId zero = graph_.addConstant(name + ":zero", zeros);
    const ValueId result = graph_.addValue(name, {DataType::Float32, graph_.type(codes).shape});
    graph_.nodes.push_back({name + ":dequantize",
                            ops::DequantizeLinear{{.axis = axis}},
                            {codes, scale, zero},
                            {result}});
    return result;
}

QuantizedGraph::PlacedLayer QuantizedGraph::placeLayer(Node& node, const Layer& layer,
                                                       const QuantizedLayer& quantized,
                                                       float dataScale) {
    PlacedLayer placed{.biases = quantized.biases};
    const std::string weights = node.name + ":weights";
    node.inputs[1] =
        dequantized(weights, graph_.addConstant(weights + ":codes", Constant(quantized.codes)),
                    quantized.scales, layer.outputAxis);
    const std::string bias = node.name + ":bias";
    if (layer.takesBias) {
        for (const float scale : quantized.scales.values<float>())
            placed.biasScales.push_back(scale * dataScale);
        placed.bias = graph_.addValue(bias + ":codes", {DataType::Int32, {layer.outputs}});
        node.inputs.resize(3);
        node.inputs[2] = dequantized(bias, placed.bias, Tensor::vector(placed.biasScales), 0);
    } else if (layer.bias != kAbsent) {
        placed.bias = graph_.addValue(bias, {DataType::Float32, {layer.outputs}});
    }
    storeBias(placed);
    placed.end = graph_.nodes.size() + 1;
    return placed;
}

void QuantizedGraph::shiftBias(std::size_t layer, std::span<const double> shifts) {
    PlacedLayer& placed = placed_[layer];
    for (std::size_t channel = 0; channel < shifts.size(); ++channel)
        placed.biases[channel] += static_cast<float>(shifts[channel]);
    storeBias(placed);
}

void QuantizedGraph::storeBias(const PlacedLayer& placed) {
    if (placed.bias == kAbsent)
        return;
    std::vector<std::int32_t> codes;
    for (std::size_t channel = 0; channel < placed.biasScales.size(); ++channel) {
        const double code = double{placed.biases[channel]} / placed.biasScales[channel];
        codes.push_back(static_cast<std::int32_t>(
            std::lround(std::clamp<double>(code, -2 * kLargestBiasCode, 2 * kLargestBiasCode))));
    }
    graph_.values[placed.bias].constant =
        Constant(codes.empty() ? Tensor::vector(placed.biases) : Tensor::vector(codes));
}

} // namespace arenascope::quantize
