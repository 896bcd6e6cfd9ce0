#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/movement_tracer.h"
#include "engine/passes/operands.h"
#include "engine/passes/simplify.h"

namespace arenascope {
namespace {

using ops::FusedAttention;
using ops::MatrixStack;

/// Null unless the view's matrices have their rows or their columns in one piece.
std::optional<MatrixStack> matricesOf(const StridedView& view, const SymbolicShape& shape) {
    const auto axes = view.axes(
        {product(std::span(shape).first(shape.size() - 2)), shape[shape.size() - 2], shape.back()});
    if (!axes || (*axes)[1].size() > 1 || (*axes)[2].size() > 1)
        return std::nullopt;
    const auto stride = [&](int axis) {
        return (*axes)[axis].empty() ? 1 : (*axes)[axis][0].stride;
    };
    if (stride(2) == 1)
        return MatrixStack{view.offset(), axes->front(), stride(1), false};
    if (stride(1) == 1)
        return MatrixStack{view.offset(), axes->front(), stride(2), true};
    return std::nullopt;
}

/// An operand of a product, as it can be read from an earlier tensor.
struct TracedOperand {
    ValueId source;
    MatrixStack matrices;
    float factor = 1;
};

std::optional<TracedOperand> traceOperand(const Graph& graph, const MovementTracer& tracer,
                                          ValueId operand) {
    const SymbolicShape& shape = graph.type(operand).shape;
    const MovementTracer::Origin origin = tracer.originOf(operand);
    if (const auto matrices = matricesOf(origin.view, shape))
        return TracedOperand{origin.source, *matrices, origin.factor};
    if (const auto matrices = matricesOf(StridedView(shape), shape))
        return TracedOperand{operand, *matrices};
    return std::nullopt;
}

/// The nodes from the product of queries and keys to the softmax.
struct Scoring {
    std::vector<Node*> nodes; ///< Backwards.
    float scale = 1;
    ValueId mask = kAbsent;
    bool zeroesNaNs = false;
};

/// The nodes of `isnan(x) ? 0 : x`, backwards, as PyTorch puts it after a softmax. Empty unless
/// they make `value`, and nothing else reads x.
std::vector<Node*> findNaNGuard(GraphEditor& editor, ValueId value) {
    Node* where = editor.exclusiveProducer(value);
    if (where == nullptr || !where->op.as<ops::Where>() ||
        scalarConstant(editor.graph(), where->input(1)) != 0.0F)
        return {};
    Node* negation = editor.exclusiveProducer(where->input(0));
    if (negation == nullptr || negation->op.name() != "Not")
        return {};
    Node* comparison = editor.exclusiveProducer(negation->input(0));
    const ValueId x = where->input(2);
    if (comparison == nullptr || comparison->op.name() != "Equal" ||
        comparison->inputs != std::vector{x, x} || editor.readsOf(x) != 3 ||
        editor.graph().type(x) != editor.graph().type(value))
        return {};
    return {where, negation, comparison};
}

std::optional<Scoring> findScoring(GraphEditor& editor, ValueId weights) {
    const Graph& graph = editor.graph();
    const TensorType& type = graph.type(weights);
    Scoring scoring{findNaNGuard(editor, weights)};
    scoring.zeroesNaNs = !scoring.nodes.empty();
    Node* node = scoring.zeroesNaNs ? editor.producer(scoring.nodes.back()->input(0))
                                    : editor.exclusiveProducer(weights);
    const auto goBack = [&](int input) {
        scoring.nodes.push_back(node);
        const ValueId value = node->input(input);
        node = graph.type(value) == type ? editor.exclusiveProducer(value) : nullptr;
    };

    const auto* softmax = node != nullptr ? node->op.as<ops::Softmax>() : nullptr;
    if (softmax == nullptr || softmax->kind != ops::Softmax::Kind::Softmax ||
        wrapAxis(softmax->axis, type.rank()) != type.rank() - 1)
        return std::nullopt;
    goBack(0);
    if (const auto* sum = node != nullptr ? node->op.as<ops::Binary>() : nullptr;
        sum != nullptr && sum->kind == ops::Binary::Kind::Add) {
        scoring.mask = node->input(1);
        const TensorType& mask = graph.type(scoring.mask);
        if (mask.rank() == 0 || mask.shape.back() != type.shape.back())
            return std::nullopt;
        goBack(0);
    }
    if (const auto factor = node != nullptr ? scalingFactorOf(graph, *node) : std::nullopt) {
        scoring.scale = *factor;
        goBack(0);
    }
    if (node == nullptr || !node->op.as<ops::MatMul>())
        return std::nullopt;
    scoring.nodes.push_back(node);
    return scoring;
}

void fuseProductOfWeights(GraphEditor& editor, const MovementTracer& tracer, Node& node) {
    const Graph& graph = editor.graph();
    const TensorType& output = graph.type(node.output());
    const std::optional<Scoring> scoring = findScoring(editor, node.input(0));
    if (output.dtype != DataType::Float32 || output.rank() < 2 || !scoring)
        return;
    const Node& scores = *scoring->nodes.back();
    std::vector<TracedOperand> operands;
    for (const ValueId operand : {scores.input(0), scores.input(1), node.input(1)}) {
        const SymbolicShape& shape = graph.type(operand).shape;
        if (shape.size() != output.shape.size() ||
            !std::equal(shape.begin(), shape.end() - 2, output.shape.begin()))
            return;
        const std::optional<TracedOperand> traced = traceOperand(graph, tracer, operand);
        if (!traced)
            return;
        operands.push_back(*traced);
    }
    const auto results = matricesOf(StridedView(output.shape), output.shape);
    if (!results)
        return;
    editor.replace(
        node,
        FusedAttention{.queries = operands[0].matrices,
                       .keys = operands[1].matrices,
                       .values = operands[2].matrices,
                       .results = *results,
                       .scores = graph.type(node.input(0)).shape,
                       .keySize = graph.type(scores.input(0)).shape.back(),
                       .valueSize = output.shape.back(),
                       .scoreScale = scoring->scale * operands[0].factor * operands[1].factor,
                       .valueScale = operands[2].factor,
                       .zeroesNaNs = scoring->zeroesNaNs,
                       .output = output},
        {operands[0].source, operands[1].source, operands[2].source, scoring->mask});
    for (Node* earlier : scoring->nodes)
        editor.absorbInput(node, *earlier);
}

/// The heads are nearly always put side by side afterwards, which writing them can do for free.
void fuseTransposition(GraphEditor& editor, Node& node, const ops::Transpose& transpose) {
    const Graph& graph = editor.graph();
    Node* producer = editor.exclusiveProducer(node.input(0));
    const auto* attention = producer != nullptr ? producer->op.as<FusedAttention>() : nullptr;
    if (attention == nullptr || attention->isTransposed)
        return;
    const TensorType& output = graph.type(node.output());
    Shape back = Shape::filled(output.rank(), 0);
    for (int axis = 0; const Index from : transpose.order(output.rank()))
        back[static_cast<int>(from)] = axis++;
    const auto view = StridedView(output.shape).transposed(output.shape, back);
    const auto results = view ? matricesOf(*view, attention->output.shape) : std::nullopt;
    if (!results || results->transposed)
        return;
    FusedAttention fused = *attention;
    fused.results = *results;
    fused.output = output;
    fused.isTransposed = true;
    editor.replace(node, std::move(fused), producer->inputs);
    editor.absorb(node, *producer);
}

} // namespace

void fuseAttention(Graph& graph) {
    const MovementTracer tracer(graph, MovementTracer::Follows::RepeatsAndFactorsToo);
    GraphEditor::forEachNode(graph, [&](GraphEditor& editor, Node& node) {
        if (node.output() != kAbsent && node.op.as<ops::MatMul>())
            fuseProductOfWeights(editor, tracer, node);
    });
    // Only now, since this takes away values that the tracer knows as sources.
    GraphEditor::forEachNode(graph, [](GraphEditor& editor, Node& node) {
        if (const auto* transpose = node.op.as<ops::Transpose>();
            transpose != nullptr && node.output() != kAbsent)
            fuseTransposition(editor, node, *transpose);
    });
    dropBypassedNodes(graph, Message("attention reads its operands where they lie"));
}

} // namespace arenascope
