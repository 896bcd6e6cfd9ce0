#pragma once

#include "engine/graph/expression.h"

// The steps that every form of attention shares. Heads are batch × heads × sequence × size.

namespace arenascope::onnx {

/// From batch × sequence × (heads·size). A tensor with four axes is split already.
Expression splitHeads(const Expression& x, Index heads);
Expression mergeHeads(const Expression& x);

/// `past` may be absent.
Expression appendToCache(const Expression& past, const Expression& recent);

/// scale·Q·Kᵀ, where the scale is 1 / √size by default.
Expression attentionScores(const Expression& queries, const Expression& keys,
                           std::optional<float> scale);

/// For each query and key in `scores`, how far the key lies after the query, where the first query
/// is at `offset` among the keys. That may be absent, for 0.
Expression keyDistances(const Expression& scores, const Expression& offset);

/// One number for each sample, as int64 that broadcasts over that sample's scores.
Expression perSample(const Expression& numbers);
/// Adds a term that may be absent, and that must not make the scores larger.
Expression withBias(const Expression& scores, const Expression& bias);

} // namespace arenascope::onnx
