#include "engine/graph/ops/cumulation.h"

namespace arenascope::ops {

Signature Cumulate::signature() const {
    if (kind == Kind::LogSumExp)
        return {"LogCumSumExp"};
    return {kind == Kind::Sum ? "CumSum" : "CumProd", 2, 2};
}

void Cumulate::describe(AttributeBinder& field) {
    if (kind == Kind::LogSumExp) {
        field("axis", axis);
    } else {
        field("exclusive", exclusive);
        field("reverse", reverse);
    }
}

Result<Types> Cumulate::infer(Inference& in) const {
    const std::vector<Index> axes = in.has(1) ? TRY(in.integers(1)) : std::vector{axis};
    if (axes.size() != 1)
        return invalid("the axis must be one number, not {}", axes);
    TRY(checkedAxis(axes.front(), in[0].rank()));
    return Types{in[0]};
}

void registerCumulation(OperatorRegistry& registry) {
    for (const auto kind : {Cumulate::Kind::Sum, Cumulate::Kind::Prod, Cumulate::Kind::LogSumExp})
        registry.add(Cumulate{kind});
}

} // namespace arenascope::ops
