#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/pooling.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/rounding.h"

namespace arenascope {
namespace {

using ops::InputFusedConv;

constexpr int kStoredChannelAxis = 3;

/// A FusedConv that is one matrix product, with a row for each pixel.
bool isMatrixOfPixels(const Graph& graph, const Node& node) {
    const auto* fused = node.op.as<ops::FusedConv>();
    if (fused == nullptr)
        return false;
    const Shape& weights = graph.constant(node.input(ops::FusedWeights))->shape();
    const ops::Window& window = fused->conv.window;
    return fused->conv.group == 1 && weights.rank() == 4 && weights[2] * weights[3] == 1 &&
           std::ranges::all_of(std::array{0, 1}, [&](int axis) {
               return window.stride(axis) == 1 && window.padBefore(axis) == 0 &&
                      window.padAfter(axis) == 0;
           });
}

void averageFirst(GraphEditor& editor, Node& node) {
    const auto* pool = node.op.as<ops::Pool>();
    // Padding would be averaged in as zeros, which the bias turns into something else.
    if (pool == nullptr || pool->kind != ops::PoolKind::Average || pool->window.padsToSame() ||
        std::ranges::any_of(pool->window.pads, [](Index pad) { return pad != 0; }))
        return;
    Graph& graph = editor.graph();
    Node* product = editor.exclusiveProducer(node.input(0));
    if (product == nullptr || !isMatrixOfPixels(graph, *product) ||
        product->input(ops::FusedResidual) != kAbsent ||
        product->op.as<ops::FusedConv>()->activation.kind != ops::Activation::Kind::None)
        return;

    std::vector<ValueId> inputs = product->inputs;
    const ValueId data = std::exchange(inputs[ops::FusedData], product->output());
    TensorType pooled = graph.type(node.output());
    pooled.shape[1] = graph.type(data).shape[1];
    graph.values[product->output()] = {node.name + ":pooled", pooled};
    graph.record(node, Message("moved in front of {}, which then has fewer pixels", product->name));

    const Operator convolution = product->op;
    editor.replace(*product, node.op, {data});
    editor.replace(node, convolution, std::move(inputs));
    std::swap(node.name, product->name);
    std::swap(node.sources, product->sources);
    std::ranges::move(std::exchange(node.requirements, {}),
                      std::back_inserter(product->requirements));
}

/// For x·gate, where the gate has one value for each channel of each image: the input that x is.
std::optional<int> gatedInput(const Graph& graph, const Node& node) {
    const auto* binary = node.op.as<ops::Binary>();
    if (binary == nullptr || binary->kind != ops::Binary::Kind::Mul)
        return std::nullopt;
    const TensorType& type = graph.type(node.output());
    const SymbolicShape gate{type.shape[0], 1, 1, type.shape[kStoredChannelAxis]};
    for (const int data : {0, 1})
        if (graph.type(node.input(data)) == type && graph.type(node.input(1 - data)).shape == gate)
            return data;
    return std::nullopt;
}

bool joinsChannels(const Graph& graph, const Node& node) {
    const auto* concat = node.op.as<ops::Concat>();
    return concat != nullptr && concat->axis == kStoredChannelAxis &&
           node.inputs.size() <= InputFusedConv::kMostParts &&
           std::ranges::all_of(node.inputs, [&](ValueId part) {
               return graph.type(part).shape.back().isConstant();
           });
}

void prepareOnTheWayIn(GraphEditor& editor, Node& node) {
    const Graph& graph = editor.graph();
    Node* producer = editor.exclusiveProducer(node.input(ops::FusedData));
    if (producer == nullptr || !isMatrixOfPixels(graph, node) ||
        graph.type(node.input(ops::FusedData)).layout != Layout::ChannelsLast)
        return;

    InputFusedConv op{*node.op.as<ops::FusedConv>()};
    std::vector<ValueId> inputs = node.inputs;
    inputs.resize(InputFusedConv::MoreParts, kAbsent);
    if (const auto* activate = producer->op.as<ops::Activate>()) {
        op.inputActivation = activate->activation;
        inputs[ops::FusedData] = producer->input(ops::Activate::Data);
        inputs[InputFusedConv::InputScale] = producer->input(ops::Activate::Scale);
        inputs[InputFusedConv::InputShift] = producer->input(ops::Activate::Shift);
        inputs[InputFusedConv::InputSlopes] = producer->input(ops::Activate::Slopes);
    } else if (const std::optional<int> data = gatedInput(graph, *producer)) {
        inputs[ops::FusedData] = producer->input(*data);
        inputs[InputFusedConv::InputScale] = producer->input(1 - *data);
    } else {
        return;
    }
    editor.replace(node, op, inputs);
    editor.absorbInput(node, *producer);

    Node* join = editor.exclusiveProducer(inputs[ops::FusedData]);
    if (join == nullptr || !joinsChannels(graph, *join))
        return;
    inputs[ops::FusedData] = join->input(0);
    inputs.insert(inputs.end(), join->inputs.begin() + 1, join->inputs.end());
    editor.replace(node, op, std::move(inputs));
    editor.absorbInput(node, *join);
}

} // namespace

void averageBeforeProducts(Graph& graph) {
    const SensitiveValues sensitive(graph);
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        if (!sensitive.contains(node.output()))
            averageFirst(editor, node);
    });
}

void fuseProductInputs(Graph& graph) {
    GraphEditor::forEachNode(graph, prepareOnTheWayIn);
}

} // namespace arenascope
