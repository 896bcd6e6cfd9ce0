#include "engine/formats/onnx/call.h"
#include "engine/graph/loop_builder.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

#include <numeric>

namespace arenascope::onnx {
namespace {

using Subgraph = std::shared_ptr<const WrittenGraph>;

Result<Subgraph> takeSubgraph(Call& call, const std::string& name) {
    const std::optional<Subgraph> subgraph = TRY(call.take<Subgraph>(name));
    if (!subgraph)
        return invalid("attribute {} is missing", name);
    return *subgraph;
}

/// Both branches are planned, and each run chooses.
Outputs addIf(Call& call, const std::array<Subgraph, 2>& written) {
    GraphBuilder& builder = call.builder();
    ops::If op;
    std::vector inputs{call.input(0)};
    for (std::size_t side = 0; side < 2; ++side) {
        GraphBuilder branch = builder.nested();
        const Outputs outputs = call.lowering.runInner(*written[side], branch, {});
        // A branch is often there for other sizes than these, and then need not fit them.
        if (!outputs &&
            (outputs.error().kind != ErrorKind::Invalid || (side == 1 && !op.branches[0])))
            return outputs;
        if (!outputs)
            continue;
        inputs.insert(inputs.end(), branch.captures().begin(), branch.captures().end());
        op.branches[side] = std::make_shared<const Graph>(std::move(branch).finish(*outputs));
    }
    return builder.add(op, std::move(inputs), numberedOutputs(builder, call.outputs.size()));
}

Outputs lowerIf(Call& call) {
    TRY(call.requireInputs(1, 1));
    std::array<Subgraph, 2> branches;
    branches[0] = TRY(takeSubgraph(call, "then_branch"));
    branches[1] = TRY(takeSubgraph(call, "else_branch"));
    TRY(call.finish({}));

    GraphBuilder& builder = call.builder();
    const bool decided = builder.graph().constant(call.input(0)) != nullptr;
    Outputs planned = decided ? Outputs() : addIf(call, branches);
    if (!decided && planned)
        return planned;
    // Branches that cannot be planned together can still be compiled for an example's choice.
    const Result<Tensor> condition = builder.elementsOf(call.input(0));
    if (!condition)
        return Failure(decided ? condition.error() : planned.error());
    if (condition->elements() != 1)
        return invalid("the condition has {} elements, but must have {}", condition->elements(), 1);
    return call.lowering.runInner(*branches[condition->numberAt(0) != 0 ? 0 : 1], builder, {});
}

Outputs lowerLoop(Call& call) {
    const Subgraph body = TRY(takeSubgraph(call, "body"));
    TRY(call.finish({}));
    call.inputs.resize(std::max<std::size_t>(call.inputs.size(), 2), kAbsent);
    const auto carried = std::span(call.inputs).subspan(2);
    if (std::ranges::count(carried, kAbsent) != 0)
        return invalid("a carried value of Loop is missing");
    return addLoop(call.builder(), call.input(0), call.input(1), carried,
                   [&](GraphBuilder& turn, const std::vector<ValueId>& inputs) {
                       return call.lowering.runInner(*body, turn, inputs);
                   });
}

/// How Scan walks one input, or lays out one output.
struct ScanOrder {
    Index axis = 0;
    bool backwards = false;
};

Result<std::vector<ScanOrder>> takeScanOrders(Call& call, const std::string& side,
                                              std::size_t count) {
    const std::vector<Index> zeros(count);
    const auto axes = TRY(call.take<std::vector<Index>>("scan_" + side + "_axes")).value_or(zeros);
    const auto directions =
        TRY(call.take<std::vector<Index>>("scan_" + side + "_directions")).value_or(zeros);
    if (axes.size() != count || directions.size() != count)
        return invalid("Scan's axes or directions do not match its {} scanned tensors", count);
    std::vector<ScanOrder> orders(count);
    for (std::size_t i = 0; i < count; ++i)
        orders[i] = {axes[i], directions[i] != 0};
    return orders;
}

Result<ValueId> reversedAlong(GraphBuilder& builder, ValueId value, Index axis) {
    return builder.apply(ops::Slice{},
                         {value, builder.integers({-1}), builder.integers({INT64_MIN}),
                          builder.integers({axis}), builder.integers({-1})});
}

/// Rows that were stacked along axis 0, in the order that Scan was asked for.
Result<ValueId> arrangedRows(GraphBuilder& builder, ValueId rows, ScanOrder order) {
    if (order.backwards)
        rows = TRY(reversedAlong(builder, rows, 0));
    std::vector<Index> permutation(builder.type(rows).rank());
    std::iota(permutation.begin(), permutation.end(), 0);
    const int axis = TRY(checkedAxis(order.axis, builder.type(rows).rank()));
    std::rotate(permutation.begin(), permutation.begin() + 1, permutation.begin() + axis + 1);
    return axis == 0 ? rows : builder.apply(ops::Transpose{permutation}, {rows});
}

/// A loop that gathers one slice of each scanned input at every turn.
Outputs lowerScan(Call& call) {
    if (call.opset < 9)
        return unsupported(
            "Scan from opset 8 is not supported; upgrade the model with ONNX's version converter");
    const Subgraph body = TRY(takeSubgraph(call, "body"));
    const Index scanned = TRY(call.take<Index>("num_scan_inputs")).value_or(0);
    const Index states = std::ssize(call.inputs) - scanned;
    if (scanned < 1 || states < 0 || std::ssize(body->outputs) < states)
        return invalid("num_scan_inputs is {}, which does not fit the node", scanned);
    TRY(call.requireInputs(call.inputs.size(), call.inputs.size()));
    std::vector<ScanOrder> reads = TRY(takeScanOrders(call, "input", scanned));
    const std::vector<ScanOrder> writes =
        TRY(takeScanOrders(call, "output", body->outputs.size() - states));
    TRY(call.finish({}));

    GraphBuilder& builder = call.builder();
    const auto sequences = std::span(call.inputs).subspan(states);
    for (Index i = 0; i < scanned; ++i) {
        reads[i].axis = TRY(checkedAxis(reads[i].axis, builder.type(sequences[i]).rank()));
        if (reads[i].backwards)
            sequences[i] = TRY(reversedAlong(builder, sequences[i], reads[i].axis));
    }
    const ValueId length =
        TRY(builder.apply(ops::ShapeOf{reads[0].axis, reads[0].axis + 1}, {sequences[0]}));

    const auto writeTurn = [&](GraphBuilder& turn, const std::vector<ValueId>& given) -> Outputs {
        std::vector inputs(given.begin() + ops::Loop::FirstCarried, given.end());
        for (Index i = 0; i < scanned; ++i)
            inputs.push_back(TRY(
                turn.apply(ops::Gather{reads[i].axis}, {turn.capture(sequences[i]), given[0]})));
        std::vector<ValueId> outputs = TRY(call.lowering.runInner(*body, turn, inputs));
        outputs.insert(outputs.begin(), given[ops::Loop::Condition]);
        return outputs;
    };
    std::vector<ValueId> results =
        TRY(addLoop(builder, length, kAbsent, std::span(call.inputs).first(states), writeTurn));
    for (std::size_t i = 0; i < writes.size(); ++i)
        results[states + i] = TRY(arrangedRows(builder, results[states + i], writes[i]));
    return results;
}

} // namespace

void addControlFlowRules(Rules& rules) {
    rules["If"] = lowerIf;
    rules["Loop"] = lowerLoop;
    rules["Scan"] = lowerScan;
}

} // namespace arenascope::onnx
