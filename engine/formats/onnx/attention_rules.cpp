#include "engine/formats/onnx/attention_steps.h"
#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/attention.h"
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

/// ONNX Runtime's form has the positions second, and may give only the first of them.
Outputs lowerMicrosoftRotaryEmbedding(Call& call) {
    TRY(call.requireInputs(4, 4));
    call.refuseUnless("is_packed_batching", Index{0});
    call.refuseUnless("scale", 1.0F);
    const Expression x = call.input(0);
    const Expression cosines = call.input(2);
    Expression positions = call.input(1);
    if (positions.rank() < 2)
        positions = (x.positions(-2) + positions.reshape({1})).expand({x.extent(0), x.extent(-2)});

    auto heads = call.take<Index>("num_heads", 0);
    const auto rotated = call.take<Index>("rotary_embedding_dim", 0);
    const Index pairs = cosines.fixedDim(-1);
    if (rotated > 0 && pairs > rotated / 2)
        return unsupported("a cos_cache that is wider than rotary_embedding_dim is not supported");
    if (x.rank() == 3 && rotated == 0 && pairs > 0)
        heads = x.fixedDim(-1) / pairs / 2;
    const ops::RotaryEmbedding op{heads, rotated, call.takeFlag("interleaved")};
    return call.finish({x.apply(op, {cosines, call.input(3), positions})});
}

Outputs lowerGroupQueryAttention(Call& call) {
    constexpr std::size_t kFirstRefused = ops::GroupQueryAttention::Sinks + 1;
    constexpr std::array kRefused{"k_scale", "v_scale", "q_norm_weight", "k_norm_weight",
                                  "query_seqlens"};
    for (std::size_t i = 0; i < kRefused.size(); ++i)
        if (call.hasInput(kFirstRefused + i))
            return unsupported("the input {} is not supported", kRefused[i]);
    call.refuseUnless("causal", Index{1});
    for (const char* name : {"qk_output", "sliding_window_cache", "kv_cache_bit_width"})
        call.refuseUnless(name, Index{0});
    for (const char* name : {"k_quant_type", "v_quant_type"})
        call.refuseUnless(name, std::string("NONE"));
    for (const char* ofRefusedInputs : {"qk_norm_epsilon", "q_norm_epsilon", "k_norm_epsilon"})
        call.attributes.erase(ofRefusedInputs);
    return call.emit(ops::GroupQueryAttention{});
}

} // namespace

void addAttentionRules(Rules& rules) {
    rules["Attention"] = lowerAttention;
    rules["com.microsoft.GroupQueryAttention"] = lowerGroupQueryAttention;
    rules["com.microsoft.RotaryEmbedding"] = lowerMicrosoftRotaryEmbedding;
}

} // namespace arenascope::onnx
