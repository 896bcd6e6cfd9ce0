#include "engine/passes/movement_tracer.h"

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/passes/operands.h"

namespace arenascope {
namespace {

using View = std::optional<StridedView>;

bool onlyReshapes(const Operator& op) {
    return op.as<ops::Reshape>() || op.as<ops::Squeeze>() || op.as<ops::Unsqueeze>() ||
           op.as<ops::Flatten>();
}

View viewAfterGather(const Graph& graph, const Node& node, const StridedView& view) {
    const TensorType& input = graph.type(node.input(0));
    const int axis = wrapAxis(node.op.as<ops::Gather>()->axis, input.rank());
    const auto index = graph.type(node.input(1)).elements() == 1
                           ? integerConstant(graph, node.input(1))
                           : std::nullopt;
    if (!index || index->front() < 0 || index->front() >= input.shape[axis].bounds().low)
        return std::nullopt;
    return view.cut(input.shape, axis, index->front(), 1);
}

View viewAfterSplit(const Graph& graph, const Node& node, ValueId output, const StridedView& view) {
    const TensorType& input = graph.type(node.input(0));
    const int axis = wrapAxis(node.op.as<ops::Split>()->axis, input.rank());
    Dim start;
    for (const ValueId part : node.outputs) {
        if (part == kAbsent)
            break;
        if (part == output)
            return view.cut(input.shape, axis, start, graph.type(part).shape[axis]);
        start = start + graph.type(part).shape[axis];
    }
    return std::nullopt;
}

View viewAfterSlice(const Graph& graph, const Node& node, View view) {
    const auto starts = integerConstant(graph, node.input(1));
    const auto axes = integerConstant(graph, node.input(3));
    const auto steps = integerConstant(graph, node.input(4));
    if (!starts || (!axes && node.input(3) != kAbsent) || (!steps && node.input(4) != kAbsent))
        return std::nullopt;
    SymbolicShape shape = graph.type(node.input(0)).shape;
    for (std::size_t i = 0; i < starts->size() && view; ++i) {
        const int axis =
            wrapAxis(axes ? (*axes)[i] : static_cast<Index>(i), static_cast<int>(shape.size()));
        const Index start = (*starts)[i];
        const Index step = steps ? (*steps)[i] : 1;
        const Index least = shape[axis].bounds().low;
        if (step < 1 || step > least || start < -least || start >= least)
            return std::nullopt;
        const Dim& extent = graph.type(node.output()).shape[axis];
        view = view->cut(shape, axis, start < 0 ? shape[axis] + start : start, extent, step);
        shape[axis] = extent;
    }
    return view;
}

/// Where `output` lies, if the node only moves its first input, which lies at `view`.
View viewAfter(const Graph& graph, const Node& node, ValueId output, const StridedView& view) {
    if (onlyReshapes(node.op))
        return view;
    if (const auto* transpose = node.op.as<ops::Transpose>()) {
        const TensorType& input = graph.type(node.input(0));
        return view.transposed(input.shape, transpose->order(input.rank()));
    }
    if (node.op.as<ops::Expand>())
        return view.expanded(graph.type(node.input(0)).shape, graph.type(output).shape);
    if (node.op.as<ops::Gather>())
        return viewAfterGather(graph, node, view);
    if (node.op.as<ops::Split>())
        return viewAfterSplit(graph, node, output, view);
    if (node.op.as<ops::Slice>())
        return viewAfterSlice(graph, node, view);
    return std::nullopt;
}

} // namespace

MovementTracer::MovementTracer(const Graph& graph, Follows follows) : graph_(graph) {
    for (const Node& node : graph.nodes) {
        // Going round a node would also go round what it checks and finds out.
        if (node.input(0) == kAbsent || node.output() == kAbsent || !node.requirements.empty() ||
            !node.foundExtents.empty())
            continue;
        if (follows == Follows::MovesAlone && node.op.as<ops::Expand>())
            continue;
        const ValueId input = node.input(0);
        const Origin before = originOf(input);
        if (const auto factor =
                follows != Follows::MovesAlone ? scalingFactorOf(graph, node) : std::nullopt;
            factor && isModerateFactor(before.factor * *factor)) {
            origins_.emplace(node.output(), before).first->second.factor *= *factor;
            continue;
        }
        const int moves = onlyReshapes(node.op) ? 0 : 1;
        for (const ValueId output : node.outputs) {
            if (output == kAbsent)
                continue;
            if (const View view = viewAfter(graph, node, output, before.view))
                origins_.emplace(output,
                                 Origin{before.source, *view, before.factor, before.moves + moves});
            else if (const View own =
                         viewAfter(graph, node, output, StridedView(graph.type(input).shape)))
                origins_.emplace(output, Origin{input, *own, 1, moves});
        }
    }
}

MovementTracer::Origin MovementTracer::originOf(ValueId value) const {
    const auto found = origins_.find(value);
    return found != origins_.end() ? found->second
                                   : Origin{value, StridedView(graph_.type(value).shape)};
}

std::optional<float> scalingFactorOf(const Graph& graph, const Node& node) {
    using enum ops::Binary::Kind;
    const auto* binary = node.op.as<ops::Binary>();
    if (binary == nullptr || (binary->kind != Mul && binary->kind != Div) ||
        graph.type(node.input(0)) != graph.type(node.output()))
        return std::nullopt;
    const std::optional<float> number = scalarConstant(graph, node.input(1));
    if (!number || !isModerateFactor(*number))
        return std::nullopt;
    return binary->kind == Mul ? *number : 1 / *number;
}

} // namespace arenascope
