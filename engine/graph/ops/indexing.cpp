#include "engine/graph/ops/indexing.h"

namespace arenascope::ops {
namespace {

void describeReduction(AttributeBinder& field, ScatterReduction& reduction) {
    field("reduction", reduction, {"none", "add", "mul", "max", "min"});
}

/// A scatter's updates have the type that gathering at its indices would give.
Result<Types> inferScatter(Inference& in, const TensorType& gathered, ScatterReduction reduction) {
    TRY(in.requireSameType({0, 2}));
    bool fits = in[2].rank() == gathered.rank();
    for (int axis = 0; fits && axis < gathered.rank(); ++axis)
        fits = in.require(in[2].shape[axis], Relation::Equal, gathered.shape[axis],
                          "the updates have an extent of {}, but the indices ask for {}")
                   .has_value();
    if (!fits)
        return invalid("the updates have the shape {}, but the indices ask for {}", in[2].shape,
                       gathered.shape);
    // A reduction computes, which undoes what the gather's rule has said.
    in.movesElementsOf(reduction == ScatterReduction::None ? std::vector{0, 2}
                                                           : std::vector<int>());
    return Types{in[0]};
}

} // namespace

Result<Types> GatherElements::infer(Inference& in) const {
    const int rank = in[0].rank();
    TRY(in.requireInteger(1));
    TRY(in.requireRank(1, rank, rank));
    const int along = TRY(checkedAxis(axis, rank));
    for (int other = 0; other < rank; ++other)
        if (other != along)
            TRY(in.require(in[0].shape[other], Relation::AtLeast, in[1].shape[other],
                           "the data has an extent of {}, but the indices have {}"));
    in.movesElementsOf({0});
    return Types{{in[0].dtype, in[1].shape}};
}

Result<Types> GatherND::infer(Inference& in) const {
    TRY(in.requireInteger(1));
    TRY(in.requireRank(1, 1));
    const SymbolicShape& data = in[0].shape;
    SymbolicShape shape = in[1].shape;
    const std::optional<Index> depth = shape.back().constant();
    shape.pop_back();
    if (!depth || batchDims < 0 || batchDims > std::ssize(shape) ||
        *depth > std::ssize(data) - batchDims)
        return invalid("indices of shape {} do not fit data of shape {}", in[1].shape, data);
    for (Index axis = 0; axis < batchDims; ++axis)
        TRY(in.require(data[axis], Relation::Equal, shape[axis],
                       "the data has a batch of {}, but the indices have {}"));
    shape.insert(shape.end(), data.begin() + batchDims + *depth, data.end());
    in.movesElementsOf({0});
    return Types{{in[0].dtype, shape}};
}

void ScatterElements::describe(AttributeBinder& field) {
    field("axis", axis);
    describeReduction(field, reduction);
}

Result<Types> ScatterElements::infer(Inference& in) const {
    return inferScatter(in, TRY(GatherElements{axis}.infer(in)).front(), reduction);
}

void ScatterND::describe(AttributeBinder& field) {
    describeReduction(field, reduction);
}

Result<Types> ScatterND::infer(Inference& in) const {
    return inferScatter(in, TRY(GatherND{}.infer(in)).front(), reduction);
}

void registerIndexing(OperatorRegistry& registry) {
    registry.add(GatherElements{});
    registry.add(GatherND{});
    registry.add(ScatterElements{});
    registry.add(ScatterND{});
}

} // namespace arenascope::ops
