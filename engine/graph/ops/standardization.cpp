#include "engine/graph/ops/standardization.h"

namespace arenascope::ops {

void LayerNormalization::describe(AttributeBinder& field) {
    field("axis", axis);
    field("epsilon", epsilon);
    field("stash_type", statisticsType);
}

Result<Types> LayerNormalization::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    const int first = TRY(checkedAxis(axis, in[0].rank()));
    if (!isFloat(statisticsType))
        return invalid("statistics cannot be kept as {}", statisticsType);
    for (const int parameter : {1, 2})
        if (in.has(parameter))
            TRY(in.requireBroadcastsTo(in[parameter].shape, in[0].shape));
    TensorType statistic{statisticsType, in[0].shape};
    std::fill(statistic.shape.begin() + first, statistic.shape.end(), 1);
    return Types{in[0], statistic, statistic};
}

Signature GroupNormalization::signature() const {
    return {perInstance ? "InstanceNormalization" : "GroupNormalization", 3, 3};
}

void GroupNormalization::describe(AttributeBinder& field) {
    field("epsilon", epsilon);
    if (perInstance)
        return;
    field.require("num_groups");
    field("num_groups", groups);
    field.ignore("stash_type"); // No kernel sums in less than float32.
}

Result<Types> GroupNormalization::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    TRY(in.requireRank(0, 2));
    const Dim channels = in[0].shape[1];
    if (groups < 1 || !in.require(floorDivide(channels, groups) * groups, Relation::Equal, channels,
                                  "the groups hold {} channels, but there are {}"))
        return invalid("{} channels cannot be split into {} groups", channels, groups);
    for (const int parameter : {1, 2})
        TRY(in.require(channels, Relation::Equal, in[parameter].elements(),
                       "the input has {} channels, but the weights expect {}"));
    return Types{in[0]};
}

void LpNormalization::describe(AttributeBinder& field) {
    field("axis", axis);
    field("p", p);
}

Result<Types> LpNormalization::infer(Inference& in) const {
    TRY(checkedAxis(axis, in[0].rank()));
    if (p != 1 && p != 2)
        return invalid("p is {}, but must be 1 or 2", p);
    return Types{in[0]};
}

void LocalResponseNormalization::describe(AttributeBinder& field) {
    field.require("size");
    field("size", size);
    field("alpha", alpha);
    field("beta", beta);
    field("bias", bias);
}

Result<Types> LocalResponseNormalization::infer(Inference& in) const {
    TRY(in.requireRank(0, 2));
    if (size < 1)
        return invalid("size is {}, but must be at least 1", size);
    return Types{in[0]};
}

void registerStandardization(OperatorRegistry& registry) {
    registry.add(LayerNormalization{});
    registry.add(GroupNormalization{});
    registry.add(GroupNormalization{.perInstance = true});
    registry.add(LpNormalization{});
    registry.add(LocalResponseNormalization{});
}

} // namespace arenascope::ops
