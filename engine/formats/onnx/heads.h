#pragma once

#include "engine/formats/onnx/formula.h"

// The steps that every form of attention shares. Heads are batch × heads × sequence × size.

namespace arenascope::onnx {

/// From batch × sequence × (heads·size). A tensor with four axes is split already.
ValueId splitHeads(Formula& f, ValueId x, Index heads);
ValueId mergeHeads(Formula& f, ValueId x);

/// `past` may be kAbsent.
ValueId appendToCache(Formula& f, ValueId past, ValueId recent);

/// scale·Q·Kᵀ, where the scale is 1 / √size by default.
ValueId attentionScores(Formula& f, ValueId queries, ValueId keys, std::optional<float> scale);

/// An extent as a scalar of int64.
ValueId lengthOf(Formula& f, ValueId x, Index axis);
/// 0, 1, 2 and so on, for each place along an axis.
ValueId positionsAlong(Formula& f, ValueId x, Index axis);
/// For each query and key in `scores`, how far the key lies after the query, where the first query
/// is at `offset` among the keys. That may be kAbsent, for 0.
ValueId keyDistances(Formula& f, ValueId scores, ValueId offset);

/// One number for each sample, as int64 that broadcasts over that sample's scores.
ValueId perSample(Formula& f, ValueId numbers);
/// Adds a term that may be kAbsent, and that must not make the scores larger.
ValueId biased(Formula& f, ValueId scores, ValueId bias);

} // namespace arenascope::onnx
