#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Inputs: data, scale, bias, mean, variance. For inference only.
struct BatchNormalization {
    float epsilon = 1e-5F;

    Signature signature() const { return {"BatchNormalization", 5, 5}; }
    void describe(AttributeBinder& field) { field("epsilon", epsilon); }
    Result<Types> infer(Inference& in) const;
};

struct Softmax {
    enum class Kind { Softmax, LogSoftmax, Hardmax };

    Kind kind = Kind::Softmax;
    Index axis = -1;

    Signature signature() const;
    void describe(AttributeBinder& field) { field("axis", axis); }
    Result<Types> infer(Inference& in) const;
};

void registerNormalization(OperatorRegistry& registry);

} // namespace arenascope::ops
