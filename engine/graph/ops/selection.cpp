#include "engine/graph/ops/selection.h"

namespace arenascope::ops {

void ArgExtreme::describe(AttributeBinder& field) {
    field("axis", axis);
    field("keepdims", keepDims);
    field("select_last_index", selectLastIndex);
}

Result<Types> ArgExtreme::infer(Inference& in) const {
    SymbolicShape shape = in[0].shape;
    const int along = TRY(checkedAxis(axis, in[0].rank()));
    const Dim extent = std::exchange(shape[along], 1);
    TRY(in.require(extent, Relation::AtLeast, min(product(shape), 1),
                   "the axis has {} elements, but needs at least {}"));
    if (!keepDims)
        shape.erase(shape.begin() + along);
    return Types{{DataType::Int64, shape}};
}

void TopK::describe(AttributeBinder& field) {
    field("axis", axis);
    field("largest", largest);
    field.ignore("sorted"); // Where any order will do, so will the sorted one.
}

Result<Types> TopK::infer(Inference& in) const {
    const std::vector<Dim> count = TRY(in.dims(1));
    if (count.size() != 1)
        return invalid("K has {} elements, but must have one", count.size());
    SymbolicShape shape = in[0].shape;
    Dim& extent = shape[TRY(checkedAxis(axis, in[0].rank()))];
    TRY(in.require(extent, Relation::AtLeast, count[0], "the axis has {} elements, but K is {}"));
    extent = count[0];
    return Types{{in[0].dtype, shape}, {DataType::Int64, shape}};
}

Result<Types> NonZero::infer(Inference& in) const {
    const Dim found = in.dataDependent(in[0].elements(), 0, 1);
    return Types{{DataType::Int64, {std::max(in[0].rank(), 1), found}}};
}

void Unique::describe(AttributeBinder& field) {
    field("axis", axis);
    field("sorted", sorted);
}

Result<Types> Unique::infer(Inference& in) const {
    SymbolicShape shape = axis ? in[0].shape : SymbolicShape{in[0].elements()};
    const int along = TRY(checkedAxis(axis.value_or(0), static_cast<int>(shape.size())));
    const Dim count = shape[along];
    shape[along] = in.dataDependent(count, Values, along);
    const TensorType perValue{DataType::Int64, {shape[along]}};
    return Types{{in[0].dtype, shape}, perValue, {DataType::Int64, {count}}, perValue};
}

Result<Types> NonMaxSuppression::infer(Inference& in) const {
    TRY(in.requireRank(Boxes, 3, 3));
    TRY(in.requireRank(Scores, 3, 3));
    TRY(in.requireSameType({Boxes, Scores}));
    const SymbolicShape& boxes = in[Boxes].shape;
    const SymbolicShape& scores = in[Scores].shape;
    TRY(in.require(boxes[2], Relation::Equal, 4, "a box has {} numbers, but must have {}"));
    TRY(in.require(boxes[0], Relation::Equal, scores[0],
                   "there are boxes for {} images, but scores for {}"));
    TRY(in.require(boxes[1], Relation::Equal, scores[2], "there are {} boxes, but {} scores"));
    for (const int input : {MostPerClass, OverlapThreshold, ScoreThreshold})
        if (in.has(input))
            TRY(in.require(1, Relation::AtLeast, in[input].elements(),
                           "a limit must have {} element, not {}"));

    Dim perClass = boxes[1];
    if (const auto most =
            in.has(MostPerClass) ? wholeNumbers(in.contents(MostPerClass)) : std::nullopt)
        if (most->size() == 1 && most->front().bounds().high < perClass.bounds().high)
            perClass = min(perClass, max(most->front(), 0));
    const Dim kept = in.dataDependent(scores[0] * scores[1] * perClass, 0, 0);
    return Types{{DataType::Int64, {kept, 3}}};
}

void registerSelection(OperatorRegistry& registry) {
    registry.add(ArgExtreme{.largest = true});
    registry.add(ArgExtreme{.largest = false});
    registry.add(TopK{});
    registry.add(NonZero{});
    registry.add(Unique{});
    registry.add(NonMaxSuppression{});
}

} // namespace arenascope::ops
