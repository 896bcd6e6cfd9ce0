#include "engine/graph/ops/indexing.h"

#include "engine/formats/tflite/rules/rules.h"
#include "engine/graph/ops/cumulation.h"
#include "engine/graph/ops/selection.h"

namespace arenascope::tflite {
namespace {

Expression lowerGather(Call& call) {
    const Expression x = call.stored(0);
    const Expression indices = indicesAt(call, 1);
    const Index axis = x.axis(call.integer("axis"));
    const Index shared =
        call.integer("batch_dims") + (call.integer("batch_dims") < 0 ? indices.rank() : 0);
    if (shared == 0)
        return x.gather(axis, indices);
    if (shared < 0 || shared > axis)
        call.fail(invalid("batch_dims is {}, but must be from 0 to the axis, {}", shared, axis));
    // GatherND picks along the first axis that is not shared, so those before `axis` go round it.
    Expression y = x.moveAxis(axis, shared).apply(ops::GatherND{shared}, {indices.unsqueeze({-1})});
    for (Index between = shared; between < axis && !call.failed(); ++between)
        y = y.moveAxis(indices.rank() + between - shared, between);
    return y;
}

Expression lowerEmbeddingLookup(Call& call) {
    return call.result(call.real(1).gather(0, indicesAt(call, 0)));
}

Expression lowerScatter(Call& call) {
    const Expression updates = call.stored(1);
    return updates.constant(0)
        .expand({indicesAt(call, 2)})
        .apply(ops::ScatterND{ops::ScatterReduction::Add}, {indicesAt(call, 0), updates});
}

Expression lowerOneHot(Call& call) {
    const Expression indices = indicesAt(call, 0).unsqueeze({call.integer("axis")});
    const Expression classes =
        arange(call.stored(1).reshape({})).alongAxis(call.integer("axis"), indices.rank());
    return where(indices.equals(classes), call.stored(2), call.stored(3));
}

Results lowerTopK(Call& call) {
    const auto best = call.apply(ops::TopK{}, {call.stored(0), indicesAt(call, 1).reshape({1})}, 2);
    return {best[0], call.result(best[1], 1)};
}

/// Codes are in the order of what they stand for.
template <bool Largest>
Expression lowerArgExtreme(Call& call) {
    return call.result(call.stored(0).apply(ops::ArgExtreme{Largest, call.onlyInteger(1), false}));
}

Expression lowerCumsum(Call& call) {
    const ops::Cumulate op{.exclusive = call.flag("exclusive"), .reverse = call.flag("reverse")};
    return call.result(call.real().apply(op, {indicesAt(call, 1).reshape({})}));
}

} // namespace

void addIndexingRules(Rules& rules) {
    rules["GATHER"] = lowerGather;
    rules["GATHER_ND"] = [](Call& call) {
        return call.stored(0).apply(ops::GatherND{}, {indicesAt(call, 1)});
    };
    rules["EMBEDDING_LOOKUP"] = lowerEmbeddingLookup;
    rules["SCATTER_ND"] = lowerScatter;
    rules["ONE_HOT"] = lowerOneHot;
    rules["TOPK_V2"] = lowerTopK;
    rules["ARG_MAX"] = lowerArgExtreme<true>;
    rules["ARG_MIN"] = lowerArgExtreme<false>;
    rules["WHERE"] = [](Call& call) {
        return call.stored(0).apply(ops::NonZero{}).transpose({1, 0});
    };
    rules["CUMSUM"] = lowerCumsum;
}

} // namespace arenascope::tflite
