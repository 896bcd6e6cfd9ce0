#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/filling.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"

namespace arenascope {
namespace {

/// The pads of a window, if `node` is a Pad that only adds zeros round the spatial axes.
std::optional<std::vector<Index>> spatialZeroPads(const Graph& graph, const Node& node) {
    using ops::Pad;
    const auto* pad = node.op.as<Pad>();
    if (pad == nullptr || pad->mode != Pad::Mode::Constant ||
        (node.input(Pad::Fill) != kAbsent && scalarConstant(graph, node.input(Pad::Fill)) != 0.0F))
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
    const auto* conv = node.op.as<ops::Conv>();
    Node* producer = conv != nullptr ? editor.exclusiveProducer(node.input(0)) : nullptr;
    if (producer == nullptr || conv->window.padsToSame())
        return;
    std::optional<std::vector<Index>> pads = spatialZeroPads(editor.graph(), *producer);
    if (!pads)
        return;
    if (conv->window.explicitPads())
        std::ranges::transform(*pads, conv->window.pads, pads->begin(), std::plus());

    ops::Conv padded = *conv;
    padded.window.autoPad = ops::Window::AutoPad::NotSet;
    padded.window.pads = std::move(*pads);
    std::vector<ValueId> inputs = node.inputs;
    inputs[0] = producer->input(0);
    editor.replace(node, std::move(padded), std::move(inputs));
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
