#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/channel_affine.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"
#include "engine/passes/rounding.h"

#include <cmath>

namespace arenascope {
namespace {

using ops::Activate;
using ops::Activation;

/// A scalar is repeated for each channel, before the limit on memory has been checked.
constexpr Index kMostRepeats = 8192;

std::optional<Activation> activationOf(const ops::Unary& unary) {
    using From = ops::Unary::Kind;
    using enum Activation::Kind;
    switch (unary.kind) {
    case From::Relu: return Activation{Clamp, 0, INFINITY};
    case From::LeakyRelu: return Activation{LeakyRelu, unary.alpha};
    case From::Sigmoid: return Activation{Sigmoid};
    case From::HardSigmoid: return Activation{HardSigmoid, unary.alpha, unary.beta};
    case From::HardSwish: return Activation{HardSwish};
    case From::Tanh: return Activation{Tanh};
    default: break;
    }
    if (unary.kind == From::Swish && unary.alpha == 1)
        return Activation{Silu};
    if (unary.kind == From::Gelu && unary.approximate == ops::Unary::Approximation::None)
        return Activation{Gelu};
    return std::nullopt;
}

void recognizeClip(GraphEditor& editor, Node& node) {
    const auto bound = [&](int input, float otherwise) {
        return node.input(input) == kAbsent ? otherwise
                                            : scalarConstant(editor.graph(), node.input(input));
    };
    const std::optional<float> low = bound(1, -INFINITY);
    const std::optional<float> high = bound(2, INFINITY);
    if (low && high)
        editor.replace(node, Activate{{Activation::Kind::Clamp, *low, *high}}, {node.input(0)});
}

std::vector<ValueId> affineInputs(Graph& graph, const std::string& name, ValueId data,
                                  const ChannelAffine& affine) {
    return {data, addOptionalConstant(graph, name + ":scale", affine.scale),
            addOptionalConstant(graph, name + ":shift", affine.shift)};
}

void becomeAffine(GraphEditor& editor, Node& node, ValueId data, const ChannelAffine& affine) {
    editor.replace(node, Activate{}, affineInputs(editor.graph(), node.name, data, affine));
}

/// Appends a batch normalisation as one Activate or, where that would round too much, as the three
/// steps of its definition. False for any other node.
bool appendBatchNorm(Graph& graph, const Node& node, const SensitiveValues& sensitive) {
    const auto* norm = node.op.as<ops::BatchNormalization>();
    if (norm == nullptr || node.output() == kAbsent)
        return false;
    const TensorType type = graph.type(node.input(0));
    if (type.dtype != DataType::Float32 || type.rank() < 2 || !type.shape[1].isConstant())
        return false;
    std::vector<Constant> statistics;
    for (int input = 1; input < 5; ++input) {
        const Constant* statistic = graph.constant(node.input(input));
        if (statistic == nullptr || statistic->type() != DataType::Float32)
            return false;
        statistics.push_back(*statistic);
    }
    const Constant& mean = statistics[2];
    const auto centredWith = [&](const Constant& gamma) {
        return ChannelAffine::ofCentredBatchNorm(gamma, statistics[1], statistics[3],
                                                 norm->epsilon);
    };
    const ChannelAffine centring{.shift = perChannel(mean, mean.elements(), std::negate())};
    const ChannelAffine rest = centredWith(statistics[0]);
    const ChannelAffine meanInDeviations{.shift = centredWith(mean).scale};

    std::vector steps{centring.then(rest)};
    if (sensitive.contains(node.output()) || !steps[0].isModerate() ||
        !meanInDeviations.isModerate())
        steps = {centring, {.scale = rest.scale}, {.shift = rest.shift}};
    ValueId data = node.input(0);
    for (const ChannelAffine& affine : steps) {
        Node step = node;
        step.op = Activate{};
        step.inputs = affineInputs(graph, node.name, data, affine);
        if (&affine != &steps.back()) {
            step.name += affine.shift ? ":centred" : ":scaled";
            step.outputs = {data = graph.addValue(step.name, type)};
        }
        graph.nodes.push_back(std::move(step));
    }
    return true;
}

/// x·sigmoid(x) and x·hardSigmoid(x), which is how older opsets spell SiLU and hard swish.
bool recognizeGate(GraphEditor& editor, Node& node, ValueId data, ValueId gate) {
    Node* producer = editor.exclusiveProducer(gate);
    const Activate* activate = producer != nullptr ? producer->op.as<Activate>() : nullptr;
    if (activate == nullptr || producer->inputs != std::vector{data})
        return false;
    using enum Activation::Kind;
    const auto [kind, alpha, beta] = activate->activation;
    const bool hard = kind == HardSigmoid && std::abs(alpha - 1.0F / 6) < 1e-7F && beta == 0.5F;
    if (kind != Sigmoid && !hard)
        return false;
    editor.replace(node, Activate{{hard ? HardSwish : Silu}}, {data});
    editor.absorb(node, *producer);
    return true;
}

bool recognizePerChannel(GraphEditor& editor, Node& node, ops::Binary::Kind kind, ValueId data,
                         ValueId operand) {
    Graph& graph = editor.graph();
    const TensorType type = graph.type(data);
    // Other ranks are left to fuseProducts, for which the channels may be the last axis.
    if (type.rank() != 4 || type != graph.type(node.output()) ||
        !isPerChannel(graph, operand, type, 1))
        return false;
    const Index channels = *type.shape[1].constant();
    if (channels > std::max(graph.constant(operand)->elements(), kMostRepeats))
        return false;
    const auto vector = [&](const std::function<float(float)>& function = std::identity()) {
        return perChannel(*graph.constant(operand), channels, function);
    };
    using enum ops::Binary::Kind;
    switch (kind) {
    case Add: becomeAffine(editor, node, data, {.shift = vector()}); return true;
    case Sub: becomeAffine(editor, node, data, {.shift = vector(std::negate())}); return true;
    case Mul: becomeAffine(editor, node, data, {.scale = vector()}); return true;
    case PRelu:
        editor.replace(
            node, Activate{{Activation::Kind::PRelu}},
            {data, kAbsent, kAbsent, graph.addConstant(node.name + ":slopes", vector())});
        return true;
    default: return false;
    }
}

void recognizeBinary(GraphEditor& editor, Node& node, ops::Binary::Kind kind) {
    using enum ops::Binary::Kind;
    const auto recognize = [&](ValueId data, ValueId other) {
        return (kind == Mul && recognizeGate(editor, node, data, other)) ||
               recognizePerChannel(editor, node, kind, data, other);
    };
    if (!recognize(node.input(0), node.input(1)) && (kind == Add || kind == Mul))
        recognize(node.input(1), node.input(0));
}

void recognizeActivation(GraphEditor& editor, Node& node) {
    if (node.output() == kAbsent || editor.graph().type(node.output()).dtype != DataType::Float32)
        return;
    if (const auto* unary = node.op.as<ops::Unary>()) {
        if (const auto activation = activationOf(*unary))
            editor.replace(node, Activate{*activation}, node.inputs);
    } else if (node.op.as<ops::Clip>()) {
        recognizeClip(editor, node);
    } else if (const auto* binary = node.op.as<ops::Binary>()) {
        recognizeBinary(editor, node, binary->kind);
    }
}

} // namespace

void recognizeActivations(Graph& graph) {
    const SensitiveValues sensitive(graph);
    for (Node& node : std::exchange(graph.nodes, {}))
        if (!appendBatchNorm(graph, node, sensitive))
            graph.nodes.push_back(std::move(node));
    GraphEditor::forEachNode(graph, recognizeActivation);
}

} // namespace arenascope
