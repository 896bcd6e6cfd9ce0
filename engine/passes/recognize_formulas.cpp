#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"

#include <cmath>
#include <numbers>

// Exporters for older opsets spell hard swish and GELU out, each in an order of its own. Both are
// x·gate(x)·number, so the match collects factors and does not mind their order.

namespace arenascope {
namespace {

using Kind = ops::Binary::Kind;

bool isNear(std::optional<float> value, float wanted) {
    return value && std::abs(*value - wanted) <= 1e-6F * std::abs(wanted);
}

class FormulaMatch {
public:
    explicit FormulaMatch(GraphEditor& editor) : editor_(editor), graph_(editor.graph()) {}

    void rewrite(Node& node) {
        if (!collectFactors(node) || factors_.size() != 2)
            return;
        for (const int gate : {0, 1}) {
            const ValueId x = factors_[1 - gate];
            const std::size_t known = matched_.size();
            const auto activation = activationWith(factors_[gate], x);
            if (activation && graph_.type(x) == graph_.type(node.output())) {
                editor_.replace(node, ops::Activate{{*activation}}, {x});
                for (Node* part : matched_)
                    editor_.absorb(node, *part);
                return;
            }
            matched_.resize(known);
        }
    }

private:
    static bool is(const Node* node, Kind kind) {
        const auto* binary = node != nullptr ? node->op.as<ops::Binary>() : nullptr;
        return binary != nullptr && binary->kind == kind;
    }

    /// False if the node is neither a product nor a division by a number.
    bool collectFactors(const Node& node) {
        constexpr std::size_t kMostProducts = 2;
        const std::optional<float> divisor =
            is(&node, Kind::Div) ? scalarConstant(graph_, node.input(1)) : std::nullopt;
        if (!divisor && !is(&node, Kind::Mul))
            return false;
        number_ /= divisor.value_or(1);
        for (const ValueId factor : std::span(node.inputs).first(divisor ? 1 : 2)) {
            Node* producer = editor_.exclusiveProducer(factor);
            if (const std::optional<float> number = scalarConstant(graph_, factor)) {
                number_ *= *number;
                continue;
            }
            if (producer != nullptr && matched_.size() < kMostProducts) {
                matched_.push_back(producer);
                if (collectFactors(*producer))
                    continue;
                matched_.pop_back();
            }
            factors_.push_back(factor);
        }
        return true;
    }

    /// The other operand, if `value` is made of it and `number` by `kind`.
    ValueId operandBeside(ValueId value, Kind kind, float number) {
        Node* node = editor_.exclusiveProducer(value);
        for (const int side : {1, 0}) {
            if (is(node, kind) && (side == 1 || kind != Kind::Div) &&
                isNear(scalarConstant(graph_, node->input(side)), number)) {
                matched_.push_back(node);
                return node->input(1 - side);
            }
        }
        return kAbsent;
    }

    std::optional<ops::Activation::Kind> activationWith(ValueId gate, ValueId x) {
        if (Node* clip = editor_.exclusiveProducer(gate);
            clip != nullptr && clip->op.as<ops::Clip>() && isNear(number_, 1.0F / 6) &&
            scalarConstant(graph_, clip->input(1)) == 0 &&
            scalarConstant(graph_, clip->input(2)) == 6) {
            matched_.push_back(clip);
            if (operandBeside(clip->input(0), Kind::Add, 3) == x)
                return ops::Activation::Kind::HardSwish;
            return std::nullopt;
        }
        Node* erf = editor_.exclusiveProducer(operandBeside(gate, Kind::Add, 1));
        const auto* unary = erf != nullptr ? erf->op.as<ops::Unary>() : nullptr;
        if (unary == nullptr || unary->kind != ops::Unary::Kind::Erf || !isNear(number_, 0.5F))
            return std::nullopt;
        matched_.push_back(erf);
        constexpr float kRoot = std::numbers::sqrt2_v<float>;
        if (operandBeside(erf->input(0), Kind::Div, kRoot) == x ||
            operandBeside(erf->input(0), Kind::Mul, 1 / kRoot) == x)
            return ops::Activation::Kind::Gelu;
        return std::nullopt;
    }

    GraphEditor& editor_;
    const Graph& graph_;
    float number_ = 1;
    std::vector<ValueId> factors_;
    std::vector<Node*> matched_;
};

} // namespace

void recognizeFormulas(Graph& graph) {
    GraphEditor::forEachNode(graph, [](GraphEditor& editor, Node& node) {
        if (node.output() != kAbsent &&
            editor.graph().type(node.output()).dtype == DataType::Float32)
            FormulaMatch(editor).rewrite(node);
    });
}

} // namespace arenascope
