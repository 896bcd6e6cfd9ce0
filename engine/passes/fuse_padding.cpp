#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/quantized.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"

namespace arenascope {
namespace {

/// Whether `fill` is a zero to the convolution: for codes, their zero point.
bool isZeroTo(const Graph& graph, const Node& convolution, ValueId fill) {
    if (!convolution.op.as<ops::QuantizedProduct>())
        return fill == kAbsent || scalarConstant(graph, fill) == 0.0F;
    const auto zeroPoint = integerConstant(graph, convolution.input(ops::QuantizedZeroPoint));
    return zeroPoint &&
           zeroPoint == (fill == kAbsent ? std::vector<Index>{0} : integerConstant(graph, fill));
}

/// The pads of a window, if `node` is a Pad that only adds a constant round the spatial axes.
std::optional<std::vector<Index>> spatialPads(const Graph& graph, const Node& node) {
    using ops::Pad;
    const auto* pad = node.op.as<Pad>();
    if (pad == nullptr || pad->mode != Pad::Mode::Constant)
        return std::nullopt;
    const auto given = integerConstant(graph, node.input(Pad::Pads));
    const auto axes = integerConstant(graph, node.input(Pad::Axes));
    if (!given || (node.input(Pad::Axes) != kAbsent && !axes))
        return std::nullopt;

    const int rank = graph.type(node.output()).rank();
    const Index count = std::ssize(*given) / 2;
    std::vector<Index> pads(2 * Index{rank - 2});
    for (Index i = 0; i < 2 * count; ++i) {
        const Index amount = (*given)[i];
        const int axis = wrapAxis(axes ? (*axes)[i % count] : i % count, rank);
        if (amount < 0 || (amount > 0 && axis < 2))
            return std::nullopt;
        if (amount > 0)
            pads[i / count * (rank - 2) + axis - 2] = amount;
    }
    return pads;
}

void absorbPad(GraphEditor& editor, Node& node) {
    const auto* quantized = node.op.as<ops::QuantizedProduct>();
    const auto* conv =
        quantized != nullptr && quantized->conv ? &*quantized->conv : node.op.as<ops::Conv>();
    Node* producer = conv != nullptr ? editor.exclusiveProducer(node.input(0)) : nullptr;
    if (producer == nullptr || conv->window.padsToSame())
        return;
    std::optional<std::vector<Index>> pads = spatialPads(editor.graph(), *producer);
    if (!pads || !isZeroTo(editor.graph(), node, producer->input(ops::Pad::Fill)))
        return;
    if (conv->window.explicitPads())
        std::ranges::transform(*pads, conv->window.pads, pads->begin(), std::plus());

    ops::Conv padded = *conv;
    padded.window.autoPad = ops::Window::AutoPad::NotSet;
    padded.window.pads = std::move(*pads);
    std::vector<ValueId> inputs = node.inputs;
    inputs[0] = producer->input(0);
    Operator op = padded;
    if (quantized != nullptr) {
        ops::QuantizedProduct product = *quantized;
        product.conv = std::move(padded);
        op = std::move(product);
    }
    editor.replace(node, std::move(op), std::move(inputs));
    // The step goes by the convolution's name, which `absorb` takes from the producer.
    std::swap(node.name, producer->name);
    std::swap(node.sources, producer->sources);
    editor.absorb(node, *producer);
}

} // namespace

void fusePadding(Graph& graph) {
    GraphEditor::forEachNode(graph, absorbPad);
}

} // namespace arenascope
