#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/standardization.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"
#include "engine/passes/simplify.h"

// Before opset 17, a layer norm is spelled out: with d = x − mean(x), d / √(mean(d²) + ε)·scale +
// bias.

namespace arenascope {
namespace {

class LayerNormMatch {
public:
    explicit LayerNormMatch(GraphEditor& editor) : editor_(editor), graph_(editor.graph()) {}

    void rewrite(Node& sum) {
        using enum ops::Binary::Kind;
        if (!isBinary(&sum, Add) || graph_.type(sum.output()).dtype != DataType::Float32)
            return;
        const TensorType& type = graph_.type(sum.output());
        const auto [scaled, bias] = besideRow(&sum, type);
        Node* product = take(scaled);
        const auto [normal, scale] = besideRow(isBinary(product, Mul) ? product : nullptr, type);
        const Node* quotient = take(normal);
        if (!isBinary(quotient, Div))
            return;
        const ValueId centred = quotient->input(0);
        const Node* difference = editor_.producer(centred);
        if (!isBinary(difference, Sub))
            return;
        const ValueId x = difference->input(0);
        const std::optional<float> epsilon = epsilonIn(quotient->input(1), centred);
        if (!epsilon || graph_.type(x) != type ||
            averagedBy(editor_.producer(difference->input(1))) != x)
            return;
        editor_.replace(sum, ops::LayerNormalization{.axis = -1, .epsilon = *epsilon},
                        {x, scale, bias});
        for (Node* part : taken_)
            editor_.absorb(sum, *part);
    }

private:
    static bool isBinary(const Node* node, ops::Binary::Kind kind) {
        const auto* binary = node != nullptr ? node->op.as<ops::Binary>() : nullptr;
        return binary != nullptr && binary->kind == kind;
    }

    Node* take(ValueId value) {
        Node* node = editor_.exclusiveProducer(value);
        if (node != nullptr)
            taken_.push_back(node);
        return node;
    }

    /// The node's other operand, and the one that is a constant as long as a row.
    std::pair<ValueId, ValueId> besideRow(const Node* node, const TensorType& type) const {
        for (const int side : {1, 0})
            if (node != nullptr && type.rank() > 0 &&
                graph_.constant(node->input(side)) != nullptr &&
                graph_.type(node->input(side)).shape == SymbolicShape{type.shape.back()})
                return {node->input(1 - side), node->input(side)};
        return {kAbsent, kAbsent};
    }

    /// What the node takes the mean of, if it does so along the last axis.
    ValueId averagedBy(const Node* node) const {
        const auto* reduce = node != nullptr ? node->op.as<ops::Reduce>() : nullptr;
        if (reduce == nullptr || reduce->kind != ops::Reduce::Kind::Mean || !reduce->keepDims)
            return kAbsent;
        const int rank = graph_.type(node->input(0)).rank();
        const auto axes = integerConstant(graph_, node->input(1));
        return axes && axes->size() == 1 && wrapAxis(axes->front(), rank) == rank - 1
                   ? node->input(0)
                   : kAbsent;
    }

    /// If `deviation` is √(mean(centred²) + ε).
    std::optional<float> epsilonIn(ValueId deviation, ValueId centred) {
        using enum ops::Binary::Kind;
        const Node* root = take(deviation);
        const auto* unary = root != nullptr ? root->op.as<ops::Unary>() : nullptr;
        const Node* sum = unary != nullptr && unary->kind == ops::Unary::Kind::Sqrt
                              ? take(root->input(0))
                              : nullptr;
        const Node* square = isBinary(sum, Add) ? take(averagedBy(take(sum->input(0)))) : nullptr;
        const bool squares =
            (isBinary(square, Pow) && scalarConstant(graph_, square->input(1)) == 2.0F) ||
            (isBinary(square, Mul) && square->input(1) == centred);
        return squares && square->input(0) == centred ? scalarConstant(graph_, sum->input(1))
                                                      : std::nullopt;
    }

    GraphEditor& editor_;
    const Graph& graph_;
    std::vector<Node*> taken_;
};

} // namespace

void recognizeLayerNorms(Graph& graph) {
    GraphEditor::forEachNode(graph, [](GraphEditor& editor, Node& node) {
        if (node.output() != kAbsent)
            LayerNormMatch(editor).rewrite(node);
    });
    dropBypassedNodes(graph, Message("a layer norm does its work"));
}

} // namespace arenascope
