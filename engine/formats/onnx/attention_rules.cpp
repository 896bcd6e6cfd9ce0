#include "engine/formats/onnx/attention_steps.h"
#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/normalization.h"

#include <cmath>

namespace arenascope::onnx {
namespace {

enum AttentionInput { Queries, Keys, Values, Mask, PastKeys, PastValues, KeyCounts };

/// Repeats each head of keys or values for all the query heads that share it.
Expression repeatHeads(const Expression& shared, const Expression& queries) {
    const Index wanted = queries.fixedDim(1);
    const Index given = shared.fixedDim(1);
    if (given == wanted || given == 1)
        return shared;
    if (given == 0 || wanted % given != 0) {
        shared.builder().fail(invalid("{} query heads cannot share {} key heads", wanted, given));
        return shared;
    }
    return shared.gather(1, queries.positions(1) / (wanted / given));
}

/// Keys past the mask's end are hidden.
Expression additiveMask(const Expression& mask, const Expression& scores) {
    if (!mask.isPresent())
        return mask;
    const Expression hidden = scores.constant(-HUGE_VAL);
    const Expression term = mask.dtype() == DataType::Bool ? where(mask, scores.constant(0), hidden)
                                                           : mask.cast(scores.dtype());
    if (term.dim(-1) == scores.dim(-1))
        return term;
    ExpressionBuilder& builder = mask.builder();
    const Expression pads = builder.indexVector({0, scores.extent(-1) - term.extent(-1)});
    return term.apply(ops::Pad{}, {pads, hidden, builder.indexVector({-1})});
}

/// All that hides keys, as one term to add. Absent if nothing does.
Expression attentionBias(Call& call, const Expression& scores) {
    Expression bias = additiveMask(call.input(Mask), scores);
    const auto keepOnly = [&](const Expression& visible) {
        bias = where(visible, bias.isPresent() ? bias : scores.constant(0), -HUGE_VAL);
    };
    Expression offset;
    if (call.hasInput(PastKeys))
        offset = call.input(PastKeys).scalarExtent(2);
    if (call.hasInput(KeyCounts)) {
        const Expression counts = perSample(call.input(KeyCounts));
        keepOnly(scores.positions(3) < counts);
        offset = counts - scores.scalarExtent(2);
    }

    const auto left = call.take<Index>("left_window_size", -1);
    auto right = call.take<Index>("right_window_size", -1);
    if (std::min(left, right) < -1)
        call.fail(invalid("a window's size cannot be {}", std::min(left, right)));
    if (call.takeFlag("is_causal"))
        right = 0;
    if (left < 0 && right < 0)
        return bias;
    const Expression distances = keyDistances(scores, offset);
    if (left >= 0)
        keepOnly(distances >= -left);
    if (right >= 0)
        keepOnly(distances <= right);
    return bias;
}

/// A query that sees no key gives zeros.
Expression attentionWeights(const Expression& scores, const Expression& bias, DataType precision) {
    const Expression weights = scores.cast(precision).apply(ops::Softmax{}).cast(scores.dtype());
    if (!bias.isPresent())
        return weights;
    const Expression fullyMasked =
        bias.constant(-HUGE_VAL).equals(bias.reduce(Reduce::Kind::Max, {-1}));
    return where(fullyMasked, weights.constant(0), weights);
}

Outputs lowerAttention(Call& call) {
    TRY(call.requireInputs(3, 7));
    if (call.hasInput(PastKeys) != call.hasInput(PastValues) ||
        (call.hasInput(PastKeys) && call.hasInput(KeyCounts)))
        return invalid("past keys need past values, and rule out nonpad_kv_seqlen");
    const TensorType type = call.input(Queries).type();
    const auto keyHeads = call.take<Index>("kv_num_heads", 0);
    const Expression queries = splitHeads(call.input(Queries), call.take<Index>("q_num_heads", 0));
    const Expression keys =
        appendToCache(call.input(PastKeys), splitHeads(call.input(Keys), keyHeads));
    const Expression values =
        appendToCache(call.input(PastValues), splitHeads(call.input(Values), keyHeads));

    const Expression raw =
        attentionScores(queries, repeatHeads(keys, queries), call.take<float>("scale"));
    const double cap = call.take("softcap", 0.0F);
    const Expression capped =
        cap > 0 ? raw.scaled(1 / cap).apply(Unary::Kind::Tanh).scaled(cap) : raw;
    const Expression bias = attentionBias(call, capped);
    const Expression scores = withBias(capped, bias);
    const Expression weights =
        attentionWeights(scores, bias, call.takeType("softmax_precision", scores.dtype()));
    const Expression y = weights.cast(values.dtype()).matMul(repeatHeads(values, queries));

    const std::array stages{raw, capped, scores, weights};
    const auto shown = call.take<Index>("qk_matmul_output_mode", 0);
    if (shown < 0 || shown >= std::ssize(stages))
        return invalid("qk_matmul_output_mode cannot be {}", shown);
    return call.finish(
        {(type.rank() == 3 ? mergeHeads(y) : y).cast(type.dtype), keys, values, stages[shown]});
}

/// Rotates pairs of each head's elements by an angle that depends on the token's position.
Outputs lowerRotaryEmbedding(Call& call) {
    TRY(call.requireInputs(3, 4));
    const Expression x = splitHeads(call.input(0), call.take<Index>("num_heads", 0));
    const Index size = x.fixedDim(-1);
    const auto named = call.take<Index>("rotary_embedding_dim", 0);
    const Index rotated = named == 0 ? size : named;
    if (rotated < 0 || rotated > size || rotated % 2 != 0)
        return invalid("{} of a head's {} elements cannot be turned in pairs", rotated, size);
    const Index pairs = rotated / 2;
    const auto perToken = [&](const Expression& cache) {
        if (cache.dim(-1) != pairs)
            call.fail(invalid("there are {} angles for {} pairs", cache.dim(-1), pairs));
        return (call.hasInput(3) ? cache.gather(0, call.input(3)) : cache).unsqueeze({1});
    };
    const Expression cosines = perToken(call.input(1));
    const Expression sines = perToken(call.input(2));

    const bool interleaved = call.takeFlag("interleaved");
    const Expression a = interleaved ? x.slice(3, 0, rotated, 2) : x.slice(3, 0, pairs);
    const Expression b = interleaved ? x.slice(3, 1, rotated, 2) : x.slice(3, pairs, rotated);
    const Expression real = a * cosines - b * sines;
    const Expression imaginary = a * sines + b * cosines;
    Expression y = stack({real, imaginary}, interleaved ? 4 : 3).reshape({0, 0, 0, rotated});
    if (rotated < size)
        y = concat({y, x.slice(3, rotated, size)}, 3);
    return call.finish({call.input(0).rank() == 3 ? mergeHeads(y) : y});
}

} // namespace

void addAttentionRules(Rules& rules) {
    rules["Attention"] = lowerAttention;
    rules["RotaryEmbedding"] = lowerRotaryEmbedding;
}

} // namespace arenascope::onnx
