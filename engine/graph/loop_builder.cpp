#include "engine/graph/loop_builder.h"

#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope {
namespace {

using ops::Loop;

bool isConstantTrue(const Graph& graph, ValueId value) {
    const Constant* constant = graph.constant(value);
    if (constant == nullptr || constant->elements() != 1)
        return false;
    const Result<Tensor> tensor = constant->read();
    return tensor && tensor->numberAt(0) != 0;
}

bool neverStops(const GraphBuilder& body, ValueId condition) {
    while (body.producer(condition) != nullptr && body.producer(condition)->op.as<ops::Identity>())
        condition = body.producer(condition)->input(0);
    return condition == body.graph().inputs[Loop::Condition] ||
           isConstantTrue(body.graph(), condition);
}

/// Null if only a run can tell, or if it is so large that it stands for "no limit".
std::optional<Dim> knownTurns(GraphBuilder& builder, ValueId turns) {
    if (const auto contents = wholeNumbers(builder.graph().values[turns].contents);
        contents && contents->size() == 1)
        return max(contents->front(), 0);
    const Result<Tensor> tensor = builder.elementsOf(turns);
    if (!tensor || tensor->elements() != 1 || tensor->integerAt(0) >= INT32_MAX)
        return std::nullopt;
    return std::max<Index>(tensor->integerAt(0), 0);
}

/// Makes a symbol of each extent that a turn changes, with room for it to grow as much at every
/// turn. False if there was none left.
Result<bool> openChangingExtents(TensorType& type, const TensorType& initial,
                                 const TensorType& next, const Dim& turns, SymbolTable& symbols) {
    if (next.dtype != type.dtype || next.rank() != type.rank())
        return unsupported("a turn of the loop changes {} into {}; only the extents may change",
                           type, next);
    bool opened = false;
    for (int axis = 0; axis < type.rank(); ++axis) {
        Dim& extent = type.shape[axis];
        if (extent == next.shape[axis] || extent != initial.shape[axis])
            continue;
        const Dim growth = max(next.shape[axis] - extent, 0);
        const Index cap = (extent + growth * turns).bounds().high;
        extent = symbols.add("carried" + toText(symbols.symbols().size()), {0, cap});
        opened = true;
    }
    return opened;
}

} // namespace

Result<std::vector<ValueId>> addLoop(GraphBuilder& builder, ValueId turns, ValueId condition,
                                     std::span<const ValueId> carried,
                                     const TurnWriter& writeTurn) {
    const bool conditional = condition != kAbsent;
    std::vector inputs{turns != kAbsent ? turns : builder.literal(Tensor::scalar<Index>(INT64_MAX)),
                       conditional ? condition : builder.literal(Tensor::scalar(true))};
    inputs.insert(inputs.end(), carried.begin(), carried.end());
    const std::optional<Dim> count = knownTurns(builder, inputs[Loop::Turns]);
    const Dim mostTurns = count.value_or(Loop::kTurnCap);

    // Each pass but the last opens another extent, so this ends.
    for (Types types = builder.graph().types(carried);;) {
        GraphBuilder body = builder.nested();
        body.addInput("turn", {DataType::Int64});
        body.addInput("condition", {DataType::Bool});
        for (std::size_t i = 0; i < carried.size(); ++i)
            body.addInput(builder.graph().values[carried[i]].name, types[i]);
        std::vector<ValueId> outputs = TRY(writeTurn(body, body.graph().inputs));
        if (outputs.size() <= carried.size())
            return invalid("the body gives {} outputs, too few for {} carried values",
                           outputs.size(), carried.size());
        if (!conditional)
            outputs[0] = body.literal(Tensor::scalar(true));

        bool changed = false;
        for (std::size_t i = 0; i < carried.size(); ++i)
            changed |=
                TRY(openChangingExtents(types[i], builder.type(carried[i]),
                                        body.type(outputs[1 + i]), mostTurns, builder.symbols()));
        if (changed)
            continue;

        const bool everyTurn = count && isConstantTrue(builder.graph(), inputs[Loop::Condition]) &&
                               neverStops(body, outputs[0]);
        const std::vector<std::string> names = numberedOutputs(builder, outputs.size() - 1);
        inputs.insert(inputs.end(), body.captures().begin(), body.captures().end());
        return builder.add(
            Loop{std::make_shared<const Graph>(std::move(body).finish(std::move(outputs))),
                 static_cast<int>(carried.size()), mostTurns, everyTurn},
            std::move(inputs), names);
    }
}

std::vector<std::string> numberedOutputs(const GraphBuilder& builder, std::size_t count) {
    std::vector<std::string> names(count);
    for (std::size_t i = 0; i < count; ++i)
        names[i] = builder.nodeName() + ":" + toText(i);
    return names;
}

} // namespace arenascope
