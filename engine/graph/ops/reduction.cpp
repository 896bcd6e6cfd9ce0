#include "engine/graph/ops/reduction.h"

namespace arenascope::ops {
namespace {

/// In the order of Reduce::Kind.
constexpr std::array kReduceNames{"ReduceSum",       "ReduceMean",     "ReduceMax", "ReduceMin",
                                  "ReduceProd",      "ReduceL1",       "ReduceL2",  "ReduceLogSum",
                                  "ReduceLogSumExp", "ReduceSumSquare"};

/// Detectors keep the best min(limit, count) of their boxes in this way.
void followReduction(Reduce::Kind kind, Inference& in) {
    using Op = SymbolicNumber::Op;
    static const std::map<Reduce::Kind, Op> ops{{Reduce::Kind::Sum, Op::Add},
                                                {Reduce::Kind::Prod, Op::Multiply},
                                                {Reduce::Kind::Min, Op::Min},
                                                {Reduce::Kind::Max, Op::Max}};
    const std::optional<SymbolicNumbers> terms = in.contents(0);
    if (!terms || terms->empty() || !ops.contains(kind))
        return;
    SymbolicNumber result = terms->front();
    for (const SymbolicNumber& term : std::span(*terms).subspan(1))
        result = SymbolicNumber::compute(ops.at(kind), in[0].dtype, result, term);
    in.setContents({result});
}

} // namespace

Signature Reduce::signature() const {
    return {kReduceNames[static_cast<std::size_t>(kind)], 1, 2};
}

void Reduce::describe(AttributeBinder& field) {
    field("keepdims", keepDims);
    field("noop_with_empty_axes", noopWithEmptyAxes);
}

Result<Types> Reduce::infer(Inference& in) const {
    const std::vector<Index> named = in.has(1) ? TRY(in.integers(1)) : std::vector<Index>();
    std::vector<bool> reduced(in[0].rank(), named.empty() && !noopWithEmptyAxes);
    for (const Index axis : named)
        reduced[TRY(checkedAxis(axis, in[0].rank()))] = true;

    SymbolicShape shape;
    for (int axis = 0; axis < in[0].rank(); ++axis)
        if (!reduced[axis] || keepDims)
            shape.push_back(reduced[axis] ? 1 : in[0].shape[axis]);

    if (in.followsShapes() && product(shape) == 1)
        followReduction(kind, in);
    return Types{{in[0].dtype, shape}};
}

void registerReduction(OperatorRegistry& registry) {
    for (std::size_t kind = 0; kind < kReduceNames.size(); ++kind)
        registry.add(Reduce{static_cast<Reduce::Kind>(kind)});
}

} // namespace arenascope::ops
