#include "engine/quantize/network.h"

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/channel_affine.h"
#include "engine/passes/editor.h"
#include "engine/passes/operands.h"

#include <numeric>
#include <ranges>

namespace arenascope::quantize {
namespace {

bool isOneOf(const Node& node, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, node.op.name()) > 0;
}

bool isClamp(const Node& node) {
    return isOneOf(node, {"Relu", "Clip"});
}

bool isPlainGemm(const Node& node) {
    const auto* gemm = node.op.as<ops::Gemm>();
    return gemm != nullptr && !gemm->transposeA && gemm->alpha == 1 && gemm->beta == 1;
}

bool picksElements(const Graph& graph, const Node& node) {
    if (const auto* resize = node.op.as<ops::Resize>())
        return resize->mode == ops::Resize::Mode::Nearest &&
               resize->coordinates != ops::Resize::Coordinates::TfCropAndResize;
    if (isOneOf(node, {"Pad"}))
        return node.input(2) == kAbsent || scalarConstant(graph, node.input(2)) == 0.0F;
    return isOneOf(node, {"Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Slice",
                          "Split", "Gather", "MaxPool"});
}

/// What `node` does to each channel of `value`, if that is all that it does.
std::optional<ChannelAffine> affineOf(const Graph& graph, const Node& node, ValueId value,
                                      Index channels) {
    const auto constant = [&](std::size_t input) { return graph.constant(node.input(input)); };
    if (const auto* norm = node.op.as<ops::BatchNormalization>()) {
        if (!constant(1) || !constant(2) || !constant(3) || !constant(4))
            return std::nullopt;
        return ChannelAffine{.shift = perChannel(*constant(3), channels, std::negate())}.then(
            ChannelAffine::ofCentredBatchNorm(*constant(1), *constant(2), *constant(4),
                                              norm->epsilon));
    }
    const ValueId other = node.input(node.input(0) == value ? 1 : 0);
    if (!isOneOf(node, {"Add", "Mul"}) || !isPerChannel(graph, other, graph.type(value), 1) ||
        graph.type(node.output()) != graph.type(value))
        return std::nullopt;
    const Constant each = perChannel(*graph.constant(other), channels);
    return isOneOf(node, {"Add"}) ? ChannelAffine{.shift = each} : ChannelAffine{.scale = each};
}

void foldIntoLayer(GraphEditor& editor, Node& node) {
    Graph& graph = editor.graph();
    const ValueId value = node.input(graph.constant(node.input(0)) != nullptr ? 1 : 0);
    Node* layer = value != kAbsent ? editor.exclusiveProducer(value) : nullptr;
    if (layer == nullptr || !(layer->op.as<ops::Conv>() || isPlainGemm(*layer)))
        return;
    const std::optional<Constant> weights = optionalConstant(graph, layer->input(1));
    const int axis = isPlainGemm(*layer) && !layer->op.as<ops::Gemm>()->transposeB ? 1 : 0;
    if (!weights || weights->type() != DataType::Float32)
        return;
    const Index channels = weights->shape()[axis];
    const ChannelAffine own{.shift = optionalConstant(graph, layer->input(2))};
    const auto next = affineOf(graph, node, value, channels);
    if (!next ||
        (layer->input(2) != kAbsent && (!own.shift || own.shift->shape() != Shape{channels})))
        return;
    const ChannelAffine both = own.then(*next);
    editor.replace(node, layer->op,
                   {layer->input(0),
                    graph.addConstant(layer->name + ":weights", both.scaled(*weights, axis)),
                    addOptionalConstant(graph, layer->name + ":bias", both.shift)});
    editor.absorb(node, *layer);
}

} // namespace

void foldIntoLayers(Graph& graph) {
    GraphEditor::forEachNode(graph, foldIntoLayer);
}

Network::Network(Graph graph)
    : graph_(std::move(graph)), readers_(graph_.values.size()), producers_(graph_.values.size()),
      leadsToLayer_(graph_.values.size()) {
    for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
        for (const ValueId input : graph_.nodes[index].inputs)
            if (input != kAbsent && (readers_[input].empty() || readers_[input].back() != index))
                readers_[input].push_back(index);
        for (const ValueId output : graph_.nodes[index].outputs)
            if (output != kAbsent)
                producers_[output] = index;
    }
    std::vector<ValueId> origins(graph_.values.size());
    std::iota(origins.begin(), origins.end(), 0);
    for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
        const std::optional<Layer> layer = layerAt(index);
        roles_.push_back(layer ? Role::Layer : roleOf(index, origins));
        if (layer)
            layers_.push_back(*layer);
    }
    for (std::size_t index = graph_.nodes.size(); index-- > 0;) {
        const Node& node = graph_.nodes[index];
        const auto leads = [&](ValueId value) { return value != kAbsent && leadsToLayer_[value]; };
        if (roles_[index] == Role::Layer || std::ranges::any_of(node.outputs, leads))
            for (const ValueId input : node.inputs)
                if (input != kAbsent)
                    leadsToLayer_[input] = true;
    }
    for (Layer& layer : layers_) {
        layer.isHead = !leadsToLayer_[layer.result];
        layer.isActivated =
            !layer.isHead && layer.takesBias &&
            std::ranges::all_of(readers_[layer.result], [&](std::size_t reader) {
                return roles_[reader] == Role::Clamp || roles_[reader] == Role::Function;
            });
    }
}

std::optional<Layer> Network::layerAt(std::size_t index) const {
    const Node& node = graph_.nodes[index];
    const auto* conv = node.op.as<ops::Conv>();
    const Constant* weights = graph_.constant(node.input(1));
    const bool multiplies = conv != nullptr || isPlainGemm(node) || node.op.as<ops::MatMul>();
    if (!multiplies || weights == nullptr || weights->type() != DataType::Float32 ||
        weights->elements() == 0 || weights->shape().rank() != (conv != nullptr ? 4 : 2) ||
        node.output() == kAbsent || graph_.constant(node.input(0)) != nullptr ||
        graph_.type(node.input(0)).rank() < 2)
        return std::nullopt;
    // Weighing probabilities is decoding, as where YOLOv8 takes the mean of a box's distribution.
    if (const auto before = producers_[sourceOf(node.input(0))];
        before && graph_.nodes[*before].op.as<ops::Softmax>())
        return std::nullopt;

    Layer layer{.node = index,
                .last = index,
                .data = node.input(0),
                .weights = node.input(1),
                .bias = node.input(2),
                .result = node.output(),
                .isConv = conv != nullptr,
                .takesBias = !node.op.as<ops::MatMul>(),
                .groups = conv != nullptr ? conv->group : 1};
    const auto* gemm = node.op.as<ops::Gemm>();
    layer.outputAxis = conv != nullptr || (gemm != nullptr && gemm->transposeB) ? 0 : 1;
    layer.outputs = weights->shape()[layer.outputAxis];
    const auto isBias = [&](ValueId value) {
        const Constant* bias = graph_.constant(value);
        return bias != nullptr && bias->elements() == layer.outputs && bias->shape().rank() > 0 &&
               bias->shape()[bias->shape().rank() - 1] == layer.outputs;
    };
    if (layer.bias != kAbsent && !isBias(layer.bias))
        return std::nullopt;
    if (const auto next = onlyReader(layer.result); next && !layer.takesBias) {
        const Node& add = graph_.nodes[*next];
        if (const ValueId term = add.input(add.input(0) == layer.result ? 1 : 0);
            isOneOf(add, {"Add"}) && isBias(term)) {
            layer.last = *next;
            layer.bias = term;
            layer.result = add.output();
        }
    }
    return layer;
}

Role Network::roleOf(std::size_t index, std::vector<ValueId>& origins) const {
    const Node& node = graph_.nodes[index];
    const auto isFloat = [&](ValueId value) {
        return value != kAbsent && graph_.type(value).dtype == DataType::Float32;
    };
    const auto isVariable = [&](ValueId value) { return graph_.constant(value) == nullptr; };
    std::vector<ValueId> data;
    bool constantsAreScalars = true;
    for (const ValueId input : node.inputs | std::views::filter(isFloat)) {
        if (isVariable(input))
            data.push_back(input);
        else
            constantsAreScalars = constantsAreScalars && graph_.constant(input)->elements() == 1;
    }
    if (data.empty() || !std::ranges::all_of(node.outputs, isFloat))
        return Role::None;
    const bool readsOne = data == std::vector{node.input(0)};

    if (const auto before = producers_[data.front()];
        isClamp(node) && readsOne && before && onlyReader(data.front()) &&
        (roles_[*before] == Role::Layer || roles_[*before] == Role::Join))
        return Role::Clamp;
    const ValueId origin = origins[data.front()];
    if ((node.op.as<ops::Unary>() || node.op.as<ops::Binary>() || (isClamp(node) && readsOne)) &&
        constantsAreScalars &&
        std::ranges::all_of(data, [&](ValueId value) { return origins[value] == origin; })) {
        origins[node.output()] = origin;
        return Role::Function;
    }
    if (readsOne && picksElements(graph_, node))
        return Role::Move;
    if (readsOne && isOneOf(node, {"AveragePool", "GlobalAveragePool", "ReduceMean"}) &&
        graph_.type(node.input(0)).rank() == 4)
        return Role::Average;
    const bool joins = isOneOf(node, {"Add", "Mul"}) ||
                       (readsOne && isOneOf(node, {"BatchNormalization"})) ||
                       (isOneOf(node, {"Concat"}) && data.size() == node.inputs.size());
    return joins ? Role::Join : Role::None;
}

std::optional<std::size_t> Network::onlyReader(ValueId value) const {
    if (readers_[value].size() != 1 || isOutput(value))
        return std::nullopt;
    return readers_[value].front();
}

std::vector<ValueId> Network::dataOf(std::size_t node) const {
    std::vector<ValueId> data;
    std::ranges::copy_if(graph_.nodes[node].inputs, std::back_inserter(data), [&](ValueId input) {
        return input != kAbsent && graph_.constant(input) == nullptr &&
               graph_.type(input).dtype == DataType::Float32;
    });
    return data;
}

bool Network::feedsOnlyFunctions(ValueId value) const {
    return !isOutput(value) && std::ranges::all_of(readers_[value], [&](std::size_t reader) {
        return roles_[reader] == Role::Function;
    });
}

ValueId Network::sourceOf(ValueId value) const {
    while (producers_[value] && roles_[*producers_[value]] == Role::Move)
        value = graph_.nodes[*producers_[value]].input(0);
    return value;
}

std::vector<ValueId> Network::features() const {
    std::vector<ValueId> features;
    for (const Layer& layer : layers_) {
        if (!layer.isHead)
            continue;
        ValueId value = layer.result;
        while (const auto reader = onlyReader(value)) {
            const Node& node = graph_.nodes[*reader];
            const bool keepsMeaning = roles_[*reader] == Role::Move ||
                                      roles_[*reader] == Role::Average || isClamp(node) ||
                                      isOneOf(node, {"Add", "LayerNormalization", "Resize"});
            if (!keepsMeaning || node.outputs.size() != 1)
                break;
            value = node.output();
        }
        if (std::ranges::count(features, value) == 0)
            features.push_back(value);
    }
    return features;
}

} // namespace arenascope::quantize
