#include "engine/passes/axis_use.h"

#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/convolution.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/overlap.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/recurrent.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/passes/row_axes.h"

namespace arenascope {
namespace {

/// Where the followed axis lies in a tensor: position p of `axis` is its (p / run) % extent.
struct AxisPlace {
    int axis = 0;
    Dim run = 1;
    Dim extent;
};

std::optional<AxisPlace> placeAfterReshape(const AxisPlace& place, const SymbolicShape& from,
                                           const SymbolicShape& to) {
    const Dim stride = place.run * product(std::span(from).subspan(place.axis + 1));
    std::optional<AxisPlace> found;
    for (int axis = 0; axis < std::ssize(to); ++axis) {
        const Dim step = product(std::span(to).subspan(axis + 1));
        if (step == stride && to[axis] == place.extent)
            return AxisPlace{axis, 1, place.extent};
        const Dim run = floorDivide(stride, step);
        if (!found && run * step == stride && modulo(to[axis], run * place.extent) == 0)
            found = {axis, run, place.extent};
    }
    return found;
}

class AxisFollower {
public:
    AxisFollower(const Graph& graph, AxisUse& use) : graph_(graph), use_(use) {}

    void follow(ValueId from, const AxisPlace& place) {
        places_[from] = place;
        for (const Node& node : graph_.nodes)
            for (int input = 0; input < std::ssize(node.inputs); ++input)
                if (const auto found = places_.find(node.inputs[input]); found != places_.end())
                    visit(node, input, found->second);
    }

    bool endsInReductions() const {
        return reduced_ && !lost_ && std::ranges::none_of(graph_.outputs, [&](ValueId output) {
                   return output == kAbsent || places_.contains(output);
               });
    }

private:
    void visit(const Node& node, int input, const AxisPlace& place) {
        if (node.op.as<ops::ShapeOf>())
            return;
        enterBodies(node, input, place);
        const AxisUse here = useBy(node, input, place.axis);
        use_.asSteps |= here.asSteps;
        use_.summed |= here.summed;
        if (here.asSteps || here.summed)
            return;
        use_.asBatch |= here.asBatch;
        for (int output = 0; output < std::ssize(node.outputs); ++output) {
            if (node.outputs[output] == kAbsent)
                continue;
            if (const std::optional<AxisPlace> next = placeAfter(node, input, place, output))
                places_.try_emplace(node.outputs[output], *next);
            else
                (node.op.as<ops::Reduce>() ? reduced_ : lost_) = true;
        }
    }

    /// A body's inputs are its node's last ones; a Loop's are all of them.
    void enterBodies(const Node& node, int input, const AxisPlace& place) {
        if (const auto* loop = node.op.as<ops::Loop>(); loop && input >= ops::Loop::FirstCarried) {
            AxisFollower inner(*loop->body, use_);
            inner.turn_ = loop->carried > 0 ? loop->body->inputs[ops::Loop::Turns] : kAbsent;
            inner.follow(loop->body->inputs[input], place);
        }
        const auto* choice = node.op.as<ops::If>();
        for (std::size_t side = 0; choice != nullptr && side < 2; ++side) {
            const Graph* branch = choice->branches[side].get();
            const std::size_t captured = input - choice->firstCapture(side);
            if (branch != nullptr && captured < branch->inputs.size())
                AxisFollower(*branch, use_).follow(branch->inputs[captured], place);
        }
    }

    AxisUse useBy(const Node& node, int input, int axis) const {
        const int rank = graph_.type(node.inputs[input]).rank();
        if (node.op.as<ops::MatMul>() && input < 2) {
            const bool summed = axis == std::max(rank - 1 - input, 0);
            return {.asBatch = axis < rank - 2 || graph_.constant(node.input(1 - input)) != nullptr,
                    .summed = summed};
        }
        if (const auto* gemm = node.op.as<ops::Gemm>(); gemm && input < 2) {
            const bool transposed = input == 0 ? gemm->transposeA : gemm->transposeB;
            return {.asBatch = graph_.constant(node.input(1 - input)) != nullptr,
                    .summed = (transposed ? 1 - axis : axis) != input};
        }
        if (const auto* cell = node.op.as<ops::Recurrent>()) {
            const bool isBatch = carriedAxis(graph_, node, input, axis, 0).has_value();
            const bool isData = input == ops::Recurrent::Data;
            const bool isState =
                input == ops::Recurrent::FirstHidden || input == ops::Recurrent::FirstCell;
            return {.asBatch = isBatch,
                    .asSteps = isData && axis == (cell->batchFirst ? 1 : 0),
                    .summed = (isData && axis == 2) || (isState && !isBatch)};
        }
        return input == 0 ? useAsData(node, axis) : AxisUse();
    }

    AxisUse useAsData(const Node& node, int axis) const {
        if (node.op.as<ops::Conv>() || node.op.as<ops::ConvTranspose>())
            return {.asBatch = axis == 0,
                    .asSteps = axis >= 2 && graph_.type(node.input(1)).shape[axis] != 1,
                    .summed = axis == 1};
        if (const auto* pool = node.op.as<ops::Pool>())
            return {.asBatch = axis == 0,
                    .asSteps = axis >= 2 && pool->window.kernel[axis - 2] > 1};
        const auto* gather = node.op.as<ops::Gather>();
        return {.asSteps = gather != nullptr && node.input(1) == turn_ &&
                           wrapAxis(gather->axis, graph_.type(node.input(0)).rank()) == axis};
    }

    std::optional<AxisPlace> placeAfter(const Node& node, int input, AxisPlace place,
                                        int output) const {
        const SymbolicShape& from = graph_.type(node.inputs[input]).shape;
        const SymbolicShape& to = graph_.type(node.outputs[output]).shape;
        if (onlyReshapes(node))
            return input == 0 ? placeAfterReshape(place, from, to) : std::nullopt;

        // Padding, cutting, joining and normalising along an axis all leave it what it was.
        std::optional<int> axis = carriedAxis(graph_, node, input, place.axis, output);
        if (!axis && from.size() == to.size() && (input == 0 || node.op.as<ops::Concat>()) &&
            !node.op.as<ops::Reduce>())
            axis = place.axis;
        if (!axis || *axis < 0 || *axis >= std::ssize(to))
            return std::nullopt;
        if (to[*axis] != from[place.axis]) {
            if (place.extent != from[place.axis] || place.extent == 1)
                return std::nullopt;
            place.extent = to[*axis];
        }
        place.axis = *axis;
        return place;
    }

    const Graph& graph_;
    AxisUse& use_;
    std::map<ValueId, AxisPlace> places_;
    ValueId turn_ = kAbsent; ///< In the body of a loop that carries a state.
    bool reduced_ = false;
    bool lost_ = false;
};

} // namespace

AxisUse findAxisUse(const Graph& graph, ValueId input, int axis) {
    AxisUse use;
    AxisFollower follower(graph, use);
    follower.follow(input, {axis, 1, graph.type(input).shape[axis]});
    use.pooled = follower.endsInReductions();
    return use;
}

} // namespace arenascope
