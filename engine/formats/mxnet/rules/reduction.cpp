#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/selection.h"

namespace arenascope::mxnet {
namespace {

Expression reduced(Call& call, Reduce::Kind kind) {
    const Expression x = call.input().cast(call.dataType("dtype", call.input().dtype()));
    const bool excludes = call.flag("exclude");
    std::vector<Index> named = call.integers("axis");
    for (Index& axis : named)
        axis = x.axis(axis);
    std::vector<Index> axes = x.axesFrom(0);
    if (!named.empty())
        std::erase_if(
            axes, [&](Index axis) { return (std::ranges::count(named, axis) != 0) == excludes; });
    return x.reduce(kind, axes, call.flag("keepdims"));
}

Rule reduction(Reduce::Kind kind) {
    return [kind](Call& call) { return reduced(call, kind); };
}

/// With no axis, these operators take the elements as one vector.
Rule argExtreme(bool largest) {
    return [largest](Call& call) {
        const Expression x = call.has("axis") ? call.input() : call.input().flatten();
        const Expression position = x.apply(ops::ArgExtreme{.largest = largest,
                                                            .axis = call.integer("axis", 0),
                                                            .keepDims = call.flag("keepdims")});
        return call.isNumpy() ? position : position.cast(x.dtype());
    };
}

/// The first `count` values in order, or all if it is not positive, and where they were.
std::vector<Expression> sortedWithIndices(Call& call, Index count, bool ascendsByDefault) {
    const bool flattens = call.node().attributes.contains("axis") && !call.has("axis");
    const Expression x = flattens ? call.input().flatten() : call.input();
    const Index axis = call.integer("axis", -1);
    const ops::TopK op{.axis = axis, .largest = !call.flag("is_ascend", ascendsByDefault)};
    std::vector<Expression> results =
        call.apply(op, {x, count > 0 ? call.indexVector({count}) : x.extent(axis)}, 2);
    results[1] = results[1].cast(call.dataType("dtype", DataType::Float32));
    return results;
}

Outputs lowerTopK(Call& call) {
    const std::vector<Expression> results = sortedWithIndices(call, call.integer("k", 1), false);
    const std::string_view wanted = call.choice("ret_typ", {"indices", "value", "both"});
    return wanted == "both" ? Outputs(results) : results[wanted == "value" ? 0 : 1];
}

} // namespace

void addReductionRules(Rules& rules) {
    rules.add({"sum", "sum_axis", "_np_sum", "_npi_sum"}, reduction(Reduce::Kind::Sum));
    rules.add({"mean", "_npi_mean"}, reduction(Reduce::Kind::Mean));
    rules.add({"max", "max_axis", "_np_max", "_npi_max"}, reduction(Reduce::Kind::Max));
    rules.add({"min", "min_axis", "_np_min", "_npi_min"}, reduction(Reduce::Kind::Min));
    rules.add({"prod", "_np_prod", "_npi_prod"}, reduction(Reduce::Kind::Prod));
    rules.add({"norm"}, [](Call& call) {
        return reduced(call,
                       call.choice("ord", {"2", "1"}) == "2" ? Reduce::Kind::L2 : Reduce::Kind::L1);
    });
    rules.add({"argmax", "_npi_argmax"}, argExtreme(/*largest=*/true));
    rules.add({"argmin", "_npi_argmin"}, argExtreme(/*largest=*/false));
    rules.add({"topk"}, lowerTopK);
    rules.add({"sort"}, [](Call& call) { return sortedWithIndices(call, 0, true)[0]; });
    rules.add({"argsort"}, [](Call& call) { return sortedWithIndices(call, 0, true)[1]; });
}

} // namespace arenascope::mxnet
