#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Random float32 numbers in the shape of the input, and other ones at each run.
struct RandomLike {
    enum class Kind { Uniform, Normal };

    Kind kind = Kind::Uniform;
    float low = 0;
    float high = 1;
    float mean = 0;
    float deviation = 1;
    std::optional<float> seed;

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerRandom(OperatorRegistry& registry);

} // namespace arenascope::ops
