#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

// Normalisations that take their statistics from the data itself.

namespace arenascope::ops {

/// Over all axes from `axis` on. Inputs: data, then a scale and an optional bias, both broadcast.
/// The optional second and third outputs are the mean and 1 / √(variance + epsilon).
struct LayerNormalization {
    Index axis = -1;
    float epsilon = 1e-5F;
    DataType statisticsType = DataType::Float32;

    Signature signature() const { return {"LayerNormalization", 2, 3}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Over each group of one sample's channels. Inputs: data, and each channel's scale and bias.
struct GroupNormalization {
    bool perInstance = false; ///< InstanceNormalization: each channel is a group.
    Index groups = 1;
    float epsilon = 1e-5F;

    Signature signature() const;
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;

    Index channelsPerGroup(Index channels) const { return perInstance ? 1 : channels / groups; }
};

/// Divides each line along an axis by its norm. A line of zeros stays so.
struct LpNormalization {
    Index axis = -1;
    Index p = 2;

    Signature signature() const { return {"LpNormalization"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// x / (bias + alpha·s)^beta, where s is the mean square of the `size` channels around x.
struct LocalResponseNormalization {
    Index size = 1;
    float alpha = 1e-4F;
    float beta = 0.75F;
    float bias = 1;

    Signature signature() const { return {"LRN"}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

void registerStandardization(OperatorRegistry& registry);

} // namespace arenascope::ops
