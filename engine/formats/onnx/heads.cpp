#include "engine/formats/onnx/heads.h"

#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/reshaping.h"

#include <cmath>

namespace arenascope::onnx {

ValueId splitHeads(Formula& f, ValueId x, Index heads) {
    if (f.type(x).rank() == 4)
        return x;
    if (f.type(x).rank() != 3 || heads < 1)
        f.fail(invalid("the shape {} cannot be split into {} heads", f.type(x).shape, heads));
    return f.transpose(f.reshape(x, {0, 0, heads, -1}), {0, 2, 1, 3});
}

ValueId mergeHeads(Formula& f, ValueId x) {
    return f.reshape(f.transpose(x, {0, 2, 1, 3}), {0, 0, -1});
}

ValueId appendToCache(Formula& f, ValueId past, ValueId recent) {
    return past == kAbsent ? recent : f.concat({past, recent}, 2);
}

ValueId attentionScores(Formula& f, ValueId queries, ValueId keys, std::optional<float> scale) {
    const ValueId scaled =
        scale ? f.times(queries, *scale)
              : f.times(queries, 1 / std::sqrt(static_cast<double>(f.fixedExtent(queries, -1))));
    return f.matMul(scaled, f.transpose(keys, {0, 1, 3, 2}));
}

ValueId lengthOf(Formula& f, ValueId x, Index axis) {
    return f.gather(f.apply(ops::ShapeOf{}, {x}), f.integer(axis));
}

ValueId positionsAlong(Formula& f, ValueId x, Index axis) {
    return f.apply(ops::Range{}, {f.integer(0), lengthOf(f, x, axis), f.integer(1)});
}

ValueId keyDistances(Formula& f, ValueId scores, ValueId offset) {
    const ValueId queries = f.add(f.unsqueeze(positionsAlong(f, scores, 2), {1}), offset);
    return f.subtract(positionsAlong(f, scores, 3), queries);
}

ValueId perSample(Formula& f, ValueId numbers) {
    return f.reshape(f.cast(numbers, DataType::Int64), {-1, 1, 1, 1});
}

ValueId biased(Formula& f, ValueId scores, ValueId bias) {
    return bias == kAbsent ? scores : f.reshapeLike(f.add(scores, bias), scores);
}

} // namespace arenascope::onnx
