#include "engine/formats/onnx/call.h"
#include "engine/graph/branch_builder.h"
#include "engine/graph/loop_builder.h"
#include "engine/graph/ops/control_flow.h"
#include "engine/graph/ops/movement.h"

namespace arenascope::onnx {
namespace {

using Subgraph = std::shared_ptr<const WrittenGraph>;

Result<Subgraph> takeSubgraph(Call& call, const std::string& name) {
    const std::optional<Subgraph> subgraph = call.take<Subgraph>(name);
    if (!subgraph)
        return invalid("attribute {} is missing", name);
    return *subgraph;
}

Outputs lowerIf(Call& call) {
    TRY(call.requireInputs(1, 1));
    std::array<Subgraph, 2> branches;
    branches[0] = TRY(takeSubgraph(call, "then_branch"));
    branches[1] = TRY(takeSubgraph(call, "else_branch"));
    TRY(call.finish({}));
    return addIf(call.graphBuilder(), call.input(0).id(), call.outputs.size(),
                 [&](GraphBuilder& into, bool isTrue) {
                     return call.lowering.runInner(*branches[isTrue ? 0 : 1], into, {});
                 });
}

Outputs lowerLoop(Call& call) {
    const Subgraph body = TRY(takeSubgraph(call, "body"));
    TRY(call.finish({}));
    std::vector<ValueId> operands = idsOf(call.inputs);
    operands.resize(std::max<std::size_t>(operands.size(), 2), kAbsent);
    const auto carried = std::span(operands).subspan(2);
    if (std::ranges::count(carried, kAbsent) != 0)
        return invalid("a carried value of Loop is missing");
    return addLoop(call.graphBuilder(), operands[0], operands[1], carried,
                   [&](GraphBuilder& nested, const std::vector<ValueId>& inputs) {
                       return call.lowering.runInner(*body, nested, inputs);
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
    const auto axes = call.take<std::vector<Index>>("scan_" + side + "_axes", zeros);
    const auto directions = call.take<std::vector<Index>>("scan_" + side + "_directions", zeros);
    if (axes.size() != count || directions.size() != count)
        return invalid("Scan's axes or directions do not match its {} scanned tensors", count);
    std::vector<ScanOrder> orders(count);
    for (std::size_t i = 0; i < count; ++i)
        orders[i] = {axes[i], directions[i] != 0};
    return orders;
}

/// A loop that gathers one slice of each scanned input in each iteration.
Outputs lowerScan(Call& call) {
    if (call.opset < 9)
        return unsupported(
            "Scan from opset 8 is not supported; upgrade the model with ONNX's version converter");
    const Subgraph body = TRY(takeSubgraph(call, "body"));
    const auto scanned = call.take<Index>("num_scan_inputs", 0);
    const Index states = std::ssize(call.inputs) - scanned;
    if (scanned < 1 || states < 0 || std::ssize(body->outputs) < states)
        return invalid("num_scan_inputs is {}, which does not fit the node", scanned);
    TRY(call.requireInputs(call.inputs.size(), call.inputs.size()));
    std::vector<ScanOrder> reads = TRY(takeScanOrders(call, "input", scanned));
    const std::vector<ScanOrder> writes =
        TRY(takeScanOrders(call, "output", body->outputs.size() - states));
    TRY(call.finish({}));

    const auto sequences = std::span(call.inputs).subspan(states);
    for (Index i = 0; i < scanned; ++i) {
        reads[i].axis = sequences[i].axis(reads[i].axis);
        if (reads[i].backwards)
            sequences[i] = sequences[i].reverse(reads[i].axis);
    }
    const Expression length = sequences[0].extent(reads[0].axis);
    TRY(call.status());

    const auto addBody = [&](GraphBuilder& nested, const std::vector<ValueId>& given) -> Outputs {
        std::vector inputs(given.begin() + ops::Loop::FirstCarried, given.end());
        for (Index i = 0; i < scanned; ++i)
            inputs.push_back(TRY(nested.apply(ops::Gather{reads[i].axis},
                                              {nested.capture(sequences[i].id()), given[0]})));
        std::vector<ValueId> outputs = TRY(call.lowering.runInner(*body, nested, inputs));
        outputs.insert(outputs.begin(), given[ops::Loop::Condition]);
        return outputs;
    };
    const std::vector<ValueId> operands = idsOf(call.inputs);
    std::vector<Expression> results = call.values(TRY(addLoop(
        call.graphBuilder(), length.id(), kAbsent, std::span(operands).first(states), addBody)));
    for (std::size_t i = 0; i < writes.size(); ++i) {
        Expression& rows = results[states + i];
        rows = (writes[i].backwards ? rows.reverse(0) : rows).moveAxis(0, writes[i].axis);
    }
    return call.finish(results);
}

} // namespace

void addControlFlowRules(Rules& rules) {
    rules["If"] = lowerIf;
    rules["Loop"] = lowerLoop;
    rules["Scan"] = lowerScan;
}

} // namespace arenascope::onnx
