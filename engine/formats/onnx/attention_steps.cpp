#include "engine/formats/onnx/attention_steps.h"

#include <cmath>

namespace arenascope::onnx {

Expression splitHeads(const Expression& x, Index heads) {
    if (x.rank() == 4)
        return x;
    if (x.rank() != 3 || heads < 1)
        x.builder().fail(invalid("the shape {} cannot be split into {} heads", x.shape(), heads));
    return x.reshape({0, 0, heads, -1}).transpose({0, 2, 1, 3});
}

Expression mergeHeads(const Expression& x) {
    return x.transpose({0, 2, 1, 3}).reshape({0, 0, -1});
}

Expression appendToCache(const Expression& past, const Expression& recent) {
    return past.isPresent() ? concat({past, recent}, 2) : recent;
}

Expression attentionScores(const Expression& queries, const Expression& keys,
                           std::optional<float> scale) {
    const Expression scaled =
        queries.scaled(scale ? *scale : 1 / std::sqrt(static_cast<double>(queries.fixedDim(-1))));
    return scaled.matMul(keys.transpose({0, 1, 3, 2}));
}

Expression keyDistances(const Expression& scores, const Expression& offset) {
    const Expression queries = scores.positions(2).unsqueeze({1}).plusOptional(offset);
    return scores.positions(3) - queries;
}

Expression perSample(const Expression& numbers) {
    return numbers.cast(DataType::Int64).alongAxis(0, 4);
}

Expression withBias(const Expression& scores, const Expression& bias) {
    return scores.plusOptional(bias).reshapeLike(scores);
}

} // namespace arenascope::onnx
