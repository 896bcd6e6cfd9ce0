#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

Expr reduced(Call& call, std::string_view op) {
    const Expr x = call.input().cast(call.dataType("dtype", call.input().dtype()));
    const bool excludes = call.flag("exclude");
    std::vector<Index> named = call.integers("axis");
    for (Index& axis : named)
        axis = x.axis(axis);
    std::vector<Index> axes = x.axesFrom(0);
    if (!named.empty())
        std::erase_if(
            axes, [&](Index axis) { return (std::ranges::count(named, axis) != 0) == excludes; });
    return x.reduce(op, axes, call.flag("keepdims"));
}

Rule reduction(const char* op) {
    return [op](Call& call) { return reduced(call, op); };
}

/// With no axis, these operators take the elements as one vector.
Rule extremePosition(const char* op) {
    return [op](Call& call) {
        const Expr x = call.has("axis") ? call.input() : call.input().reshape({-1});
        const Expr position = x.apply(
            op, {{"axis", call.integer("axis", 0)}, {"keepdims", Index{call.flag("keepdims")}}});
        return call.isNumpy() ? position : position.cast(x.dtype());
    };
}

/// The first `count` values in order, or all if it is not positive, and where they were.
std::vector<Expr> ranked(Call& call, Index count, bool ascendsByDefault) {
    const bool flattens = call.node().attributes.contains("axis") && !call.has("axis");
    const Expr x = flattens ? call.input().reshape({-1}) : call.input();
    const Index axis = call.integer("axis", -1);
    std::vector<Expr> results = call.addWithOutputs(
        2, "TopK", {x, count > 0 ? call.list({count}) : x.extent(axis)},
        {{"axis", axis}, {"largest", Index{!call.flag("is_ascend", ascendsByDefault)}}});
    results[1] = results[1].cast(call.dataType("dtype", DataType::Float32));
    return results;
}

Outputs lowerTopK(Call& call) {
    const std::vector<Expr> results = ranked(call, call.integer("k", 1), false);
    const std::string_view wanted = call.choice("ret_typ", {"indices", "value", "both"});
    return wanted == "both" ? Outputs(results) : results[wanted == "value" ? 0 : 1];
}

} // namespace

void addReductionRules(Rules& rules) {
    rules.add({"sum", "sum_axis", "_np_sum", "_npi_sum"}, reduction("ReduceSum"));
    rules.add({"mean", "_npi_mean"}, reduction("ReduceMean"));
    rules.add({"max", "max_axis", "_np_max", "_npi_max"}, reduction("ReduceMax"));
    rules.add({"min", "min_axis", "_np_min", "_npi_min"}, reduction("ReduceMin"));
    rules.add({"prod", "_np_prod", "_npi_prod"}, reduction("ReduceProd"));
    rules.add({"norm"}, [](Call& call) {
        return reduced(call, call.choice("ord", {"2", "1"}) == "2" ? "ReduceL2" : "ReduceL1");
    });
    rules.add({"argmax", "_npi_argmax"}, extremePosition("ArgMax"));
    rules.add({"argmin", "_npi_argmin"}, extremePosition("ArgMin"));
    rules.add({"topk"}, lowerTopK);
    rules.add({"sort"}, [](Call& call) { return ranked(call, 0, true)[0]; });
    rules.add({"argsort"}, [](Call& call) { return ranked(call, 0, true)[1]; });
}

} // namespace arenascope::mxnet
