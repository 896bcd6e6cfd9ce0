#include "engine/graph/ops/control_flow.h"

namespace arenascope::ops {
namespace {

Dim macsOfBody(const Graph& body) {
    Dim total;
    for (const Node& node : body.nodes)
        total = total + body.macs(node);
    return total;
}

/// Whether an extent is written in symbols that only have a value while the body runs.
bool isFoundIn(const Graph& body, const Dim& extent) {
    return std::ranges::any_of(body.nodes, [&](const Node& node) {
        return std::ranges::any_of(node.foundExtents, [&](const FoundExtent& found) {
            return extent.dependsOn(found.symbol);
        });
    });
}

Status requireFlag(Inference& in, const TensorType& type) {
    if (type.dtype != DataType::Bool)
        return invalid("the condition holds {}, but must hold bool", type.dtype);
    return in.require(type.elements(), Relation::Equal, 1,
                      "the condition has {} elements, but must have {}");
}

/// Leaves open those extents of a Loop's output that may differ from its first value's.
Status openCarriedExtents(Inference& in, int output, SymbolicShape& shape) {
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        if (shape[axis] == in[Loop::FirstCarried + output].shape[axis])
            continue;
        // The body has a symbol for each extent that may differ, but not for a new batch.
        if (shape[axis].symbol() == nullptr)
            return unsupported("{} cannot be given an open batch", "Loop");
        shape[axis] = in.dataDependent(shape[axis].bounds().high, output, axis);
    }
    return {};
}

} // namespace

Result<Types> If::infer(Inference& in) const {
    TRY(requireFlag(in, in[0]));
    const Graph& a = branches[0] ? *branches[0] : *branches[1];
    const Graph& b = branches[1] ? *branches[1] : a;
    if (a.outputs.size() != b.outputs.size() || std::ssize(a.outputs) != in.outputCount())
        return invalid("the branches give {} and {} outputs, and the node has {}", a.outputs.size(),
                       b.outputs.size(), in.outputCount());
    Types outputs = a.types(a.outputs);
    for (int i = 0; i < in.outputCount(); ++i) {
        const TensorType& other = b.type(b.outputs[i]);
        if (outputs[i].dtype != other.dtype || outputs[i].rank() != other.rank())
            return unsupported("one branch gives {} and the other {}; they must have the same "
                               "element type and number of axes",
                               outputs[i], other);
        for (int axis = 0; axis < other.rank(); ++axis)
            if (Dim& extent = outputs[i].shape[axis];
                extent != other.shape[axis] || isFoundIn(a, extent))
                extent = in.dataDependent(
                    std::max(extent.bounds().high, other.shape[axis].bounds().high), i, axis);
    }
    return outputs;
}

Dim If::macs(const Types&, const Types&) const {
    return max(branches[0] ? macsOfBody(*branches[0]) : 0,
               branches[1] ? macsOfBody(*branches[1]) : 0);
}

Result<Types> Loop::infer(Inference& in) const {
    TRY(in.requireInteger(Turns));
    TRY(in.require(in[Turns].elements(), Relation::Equal, 1,
                   "the count has {} elements, but must have {}"));
    TRY(requireFlag(in, in[Condition]));
    const TensorType& goesOn = body->type(body->outputs[0]);
    if (goesOn.dtype != DataType::Bool || goesOn.elements() != 1)
        return invalid("the body's condition is {}, but must be one bool", goesOn);
    if (in.outputCount() != carried + stacked())
        return invalid("the body gives {} results, and the node has {}", carried + stacked(),
                       in.outputCount());

    Types outputs;
    for (int i = 0; i < carried; ++i) {
        TensorType& type = outputs.emplace_back(body->type(body->inputs[FirstCarried + i]));
        TRY(openCarriedExtents(in, i, type.shape));
    }
    const auto changesBetweenTurns = [&](const Dim& extent) {
        for (int i = 0; i < carried; ++i)
            for (int axis = 0; const Dim& own : body->type(body->inputs[FirstCarried + i]).shape)
                if (own != in[FirstCarried + i].shape[axis++] && extent.dependsOn(own.symbol()->id))
                    return true;
        return isFoundIn(*body, extent);
    };
    for (int i = carried; i < in.outputCount(); ++i) {
        TensorType& type = outputs.emplace_back(body->type(body->outputs[1 + i]));
        for (int axis = 0; axis < type.rank(); ++axis)
            if (changesBetweenTurns(type.shape[axis]))
                type.shape[axis] = in.dataDependent(type.shape[axis].bounds().high, i, axis + 1);
        type.shape.insert(type.shape.begin(),
                          takesEveryTurn ? mostTurns : in.dataDependent(mostTurns, i, 0));
    }
    return outputs;
}

Dim Loop::macs(const Types&, const Types&) const {
    return macsOfBody(*body) * mostTurns;
}

} // namespace arenascope::ops
