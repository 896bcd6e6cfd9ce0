#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/matrix.h"
#include "engine/passes/channel_affine.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"
#include "engine/passes/rounding.h"

namespace arenascope {
namespace {

using namespace ops;

/// A FusedConv or FusedMatMul whose result only one node reads, and which can take on more work.
struct OpenProduct {
    Node* node = nullptr;
    int channelAxis = 1;       ///< In the output.
    int weightChannelAxis = 0; ///< In the weights.

    static std::optional<OpenProduct> making(GraphEditor& editor, ValueId value) {
        Node* producer = editor.exclusiveProducer(value);
        if (producer == nullptr || producer->sources.size() >= kMostSourcesOfStep)
            return std::nullopt;
        if (const auto* conv = producer->op.as<FusedConv>();
            conv != nullptr && conv->activation.kind == Activation::Kind::None)
            return OpenProduct{producer};
        if (const auto* product = producer->op.as<FusedMatMul>();
            product != nullptr && product->activation.kind == Activation::Kind::None)
            return OpenProduct{producer, editor.graph().type(value).rank() - 1,
                               product->transposedWeights ? 0 : 1};
        return std::nullopt;
    }

    bool hasResidual() const { return node->input(FusedResidual) != kAbsent; }

    Operator with(const Activation& activation) const {
        if (const auto* conv = node->op.as<FusedConv>())
            return FusedConv{conv->conv, activation, conv->outputLayout, conv->isExact};
        return FusedMatMul{node->op.as<FusedMatMul>()->transposedWeights, activation};
    }

    ChannelAffine bias(const Graph& graph) const {
        return {.shift = optionalConstant(graph, node->input(FusedBias))};
    }

    bool takes(const Graph& graph, const ChannelAffine& affine, bool isSensitive) const {
        return affine.changesNothing() ||
               (!isSensitive && !(affine.scale && hasResidual()) && bias(graph).foldsWith(affine));
    }

    /// The node's inputs, with `affine` folded into its weights and bias.
    std::vector<ValueId> inputsThen(Graph& graph, const ChannelAffine& affine) const {
        std::vector<ValueId> inputs = node->inputs;
        inputs.resize(kFusedInputs, kAbsent);
        inputs[FusedBias] =
            addOptionalConstant(graph, node->name + ":bias", bias(graph).then(affine).shift);
        inputs[FusedWeights] = graph.addConstant(
            node->name + ":weights",
            affine.scaled(*graph.constant(inputs[FusedWeights]), weightChannelAxis));
        return inputs;
    }
};

void beginConvolution(GraphEditor& editor, Node& node, const Conv& conv, bool isSensitive,
                      bool takesVolumes) {
    const Graph& graph = editor.graph();
    const Constant* weights = graph.constant(node.input(1));
    const int rank = weights != nullptr ? weights->shape().rank() : 0;
    if ((rank == 4 || (rank == 5 && takesVolumes)) && weights->elements() > 0 &&
        (node.input(2) == kAbsent || graph.constant(node.input(2)) != nullptr))
        editor.replace(node, FusedConv{.conv = conv, .isExact = isSensitive}, node.inputs);
}

void beginProduct(GraphEditor& editor, Node& node, const Gemm& gemm) {
    Graph& graph = editor.graph();
    const Constant* weights = graph.constant(node.input(1));
    const TensorType output = graph.type(node.output());
    const ValueId bias = node.input(2);
    if (weights == nullptr || weights->shape().rank() != 2 || weights->elements() == 0 ||
        gemm.transposeA || gemm.alpha != 1 ||
        (bias != kAbsent && !isPerChannel(graph, bias, output, 1)))
        return;
    std::optional<Constant> shift;
    if (bias != kAbsent)
        shift = perChannel(*graph.constant(bias), *output.shape[1].constant(),
                           [beta = gemm.beta](float value) { return beta * value; });
    editor.replace(
        node, FusedMatMul{gemm.transposeB},
        {node.input(0), node.input(1), addOptionalConstant(graph, node.name + ":bias", shift)});
}

ChannelAffine affineOf(const Graph& graph, const Node& activate) {
    return {optionalConstant(graph, activate.input(Activate::Scale)),
            optionalConstant(graph, activate.input(Activate::Shift))};
}

void fuseActivateIntoProduct(GraphEditor& editor, Node& node, const OpenProduct& product,
                             const Activation& activation, bool isSensitive) {
    const ChannelAffine affine = affineOf(editor.graph(), node);
    const ValueId slopes = node.input(Activate::Slopes);
    const bool byChannel = affine.scale || affine.shift || slopes != kAbsent;
    if ((byChannel && product.channelAxis != 1) ||
        !product.takes(editor.graph(), affine, isSensitive))
        return;
    std::vector<ValueId> inputs = product.inputsThen(editor.graph(), affine);
    inputs[FusedSlopes] = slopes;
    editor.replace(node, product.with(activation), std::move(inputs));
    editor.absorb(node, *product.node);
}

void fuseActivate(GraphEditor& editor, Node& node, Activation activation, bool isSensitive) {
    if (const auto product = OpenProduct::making(editor, node.input(0))) {
        fuseActivateIntoProduct(editor, node, *product, activation, isSensitive);
        return;
    }
    Node* producer = editor.exclusiveProducer(node.input(0));
    const Activate* earlier = producer != nullptr ? producer->op.as<Activate>() : nullptr;
    if (earlier == nullptr || earlier->activation.kind != Activation::Kind::None ||
        producer->sources.size() >= kMostSourcesOfStep)
        return;
    Graph& graph = editor.graph();
    const ChannelAffine first = affineOf(graph, *producer);
    const ChannelAffine second = affineOf(graph, node);
    // x − c is exact for an x near c, however small the difference. x·k − c·k is not.
    const bool keepsApart = isSensitive || (first.shift && !first.scale);
    if (!second.changesNothing() && (keepsApart || !first.foldsWith(second)))
        return;
    const ChannelAffine both = first.then(second);
    editor.replace(node, Activate{activation},
                   {producer->input(0),
                    addOptionalConstant(graph, node.name + ":scale", both.scale),
                    addOptionalConstant(graph, node.name + ":shift", both.shift),
                    node.input(Activate::Slopes)});
    editor.absorb(node, *producer);
}

bool fuseAddend(GraphEditor& editor, Node& node, ValueId result, ValueId addend, bool isSensitive) {
    Graph& graph = editor.graph();
    const auto product = OpenProduct::making(editor, result);
    const TensorType type = graph.type(result);
    if (!product || type != graph.type(node.output()))
        return false;

    std::vector<ValueId> inputs;
    if (isPerChannel(graph, addend, type, product->channelAxis)) {
        const Index channels = *type.shape[product->channelAxis].constant();
        const ChannelAffine affine{.shift = perChannel(*graph.constant(addend), channels)};
        if (!product->takes(graph, affine, isSensitive))
            return false;
        inputs = product->inputsThen(graph, affine);
    } else if (!product->hasResidual() && graph.type(addend) == type) {
        inputs = product->inputsThen(graph, {});
        inputs[FusedResidual] = addend;
    } else {
        return false;
    }
    editor.replace(node, product->node->op, std::move(inputs));
    editor.absorb(node, *product->node);
    return true;
}

void fuseNode(GraphEditor& editor, Node& node, bool isSensitive, bool takesVolumes) {
    if (node.output() == kAbsent || editor.graph().type(node.output()).dtype != DataType::Float32)
        return;
    const Operator op = node.op; // The node's own is replaced.
    if (const auto* conv = op.as<Conv>()) {
        beginConvolution(editor, node, *conv, isSensitive, takesVolumes);
    } else if (const auto* gemm = op.as<Gemm>()) {
        beginProduct(editor, node, *gemm);
    } else if (op.as<MatMul>()) {
        beginProduct(editor, node, Gemm{});
    } else if (const auto* activate = op.as<Activate>()) {
        fuseActivate(editor, node, activate->activation, isSensitive);
    } else if (const auto* sum = op.as<Binary>();
               sum != nullptr && sum->kind == Binary::Kind::Add) {
        // The fused node runs where the sum did, so the later product is the one that moves least.
        const auto [earlier, later] = std::minmax({node.input(0), node.input(1)});
        if (!fuseAddend(editor, node, later, earlier, isSensitive))
            fuseAddend(editor, node, earlier, later, isSensitive);
    }
}

} // namespace

void fuseProducts(Graph& graph, bool takesVolumes) {
    const SensitiveValues sensitive(graph);
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        fuseNode(editor, node, sensitive.contains(node.output()), takesVolumes);
    });
}

} // namespace arenascope
