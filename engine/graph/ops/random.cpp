#include "engine/graph/ops/random.h"

namespace arenascope::ops {

Signature RandomLike::signature() const {
    return {kind == Kind::Uniform ? "RandomUniformLike" : "RandomNormalLike"};
}

void RandomLike::describe(AttributeBinder& field) {
    DataType dtype = DataType::Float32; // For a file that is written. A rule casts to other types.
    field("dtype", dtype);
    field("seed", seed);
    if (kind == Kind::Uniform) {
        field("low", low);
        field("high", high);
    } else {
        field("mean", mean);
        field("scale", deviation);
    }
}

Result<Types> RandomLike::infer(Inference& in) const {
    return Types{{DataType::Float32, in[0].shape}};
}

void registerRandom(OperatorRegistry& registry) {
    registry.add(RandomLike{RandomLike::Kind::Uniform});
    registry.add(RandomLike{RandomLike::Kind::Normal});
}

} // namespace arenascope::ops
