#pragma once

#include "engine/graph/inference.h"
#include "engine/graph/registry.h"

namespace arenascope::ops {

/// Rotates pairs of each head's elements by angles that depend on the token's position. The data is
/// batch × heads × tokens × size, or batch × tokens × (heads·size).
struct RotaryEmbedding {
    /// With no positions, the cosines and the sines have a row for each token.
    enum Input { Data, Cosines, Sines, Positions };

    Index heads = 0;
    Index rotated = 0;        ///< How many of a head's elements turn, or 0 for all.
    bool interleaved = false; ///< A pair is two neighbours, and not one from each half.

    Signature signature() const { return {"RotaryEmbedding", 3, 4}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
};

/// Causal attention of new tokens, batch × tokens × (heads·size), to a cache of batch × key heads ×
/// length × size, which they join. Each sample has its own length, and its keys come first.
struct GroupQueryAttention {
    enum Input {
        Queries, ///< With no keys, each token has its queries, then its keys, then its values.
        Keys,
        Values,
        PastKeys,
        PastValues,
        LastPositions, ///< Each sample's length with the new tokens, less 1.
        TotalLength,   ///< The longest. If the new tokens are as many, the past is ignored.
        Cosines,
        Sines,
        Positions,
        Bias,
        Sinks, ///< For each head, a score that takes a share of the softmax and has no value.
    };
    /// The cache is as long as the past, or as the total length if that is more.
    enum Output { Attended, PresentKeys, PresentValues };

    Index heads = 0;
    Index keyHeads = 0;
    float scale = 0;   ///< 0 for 1 / √size.
    float softcap = 0; ///< If positive, a score becomes softcap·tanh(score / softcap).
    Index window = -1; ///< How many keys a query sees, with its own. Negative for all.
    bool rotates = false;
    bool interleaved = false;
    Index smoothSoftmax = -1; ///< With 1, a head that has no sink has one of 0.

    Signature signature() const { return {"com.microsoft.GroupQueryAttention", 1, Sinks + 1}; }
    void describe(AttributeBinder& field);
    Result<Types> infer(Inference& in) const;
    Dim macs(const Types& in, const Types& out) const;
};

void registerAttention(OperatorRegistry& registry);

} // namespace arenascope::ops
