#include "engine/formats/onnx/heads.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/normalization.h"

#include <cmath>

namespace arenascope::onnx {
namespace {

enum AttentionInput { Queries, Keys, Values, Mask, PastKeys, PastValues, KeyCounts };

/// Repeats each head of keys or values for all the query heads that share it.
ValueId repeatHeads(Formula& f, ValueId shared, ValueId queries) {
    const Index wanted = f.fixedExtent(queries, 1);
    const Index given = f.fixedExtent(shared, 1);
    if (given == wanted || given == 1)
        return shared;
    if (given == 0 || wanted % given != 0) {
        f.fail(invalid("{} query heads cannot share {} key heads", wanted, given));
        return kAbsent;
    }
    return f.gather(shared, f.divide(positionsAlong(f, queries, 1), f.integer(wanted / given)), 1);
}

/// The mask as a term to add. Keys past its end are hidden.
ValueId maskTerm(Formula& f, ValueId mask, ValueId scores) {
    if (mask == kAbsent)
        return kAbsent;
    const ValueId hidden = f.number(-HUGE_VAL, scores);
    const ValueId term = f.type(mask).dtype == DataType::Bool
                             ? f.where(mask, f.number(0, scores), hidden)
                             : f.cast(mask, f.type(scores).dtype);
    if (f.extent(term, -1) == f.extent(scores, -1))
        return term;
    const ValueId lacking = f.subtract(lengthOf(f, scores, -1), lengthOf(f, term, -1));
    const ValueId pads = f.concat({f.integers({0}), f.unsqueeze(lacking, {0})}, 0);
    return f.apply(ops::Pad{}, {term, pads, hidden, f.integers({-1})});
}

/// All that hides keys, as one term to add. kAbsent if nothing does.
ValueId attentionBias(Formula& f, const Call& call, ValueId scores) {
    using enum ops::Binary::Kind;
    ValueId bias = maskTerm(f, call.input(Mask), scores);
    const auto keepOnly = [&](ValueId visible) {
        bias = f.where(visible, bias == kAbsent ? f.number(0, scores) : bias,
                       f.number(-HUGE_VAL, scores));
    };
    ValueId offset = kAbsent;
    if (call.input(PastKeys) != kAbsent)
        offset = lengthOf(f, call.input(PastKeys), 2);
    if (call.input(KeyCounts) != kAbsent) {
        const ValueId counts = perSample(f, call.input(KeyCounts));
        keepOnly(f.apply(Less, positionsAlong(f, scores, 3), counts));
        offset = f.subtract(counts, lengthOf(f, scores, 2));
    }

    const auto left = f.take<Index>("left_window_size", -1);
    auto right = f.take<Index>("right_window_size", -1);
    if (std::min(left, right) < -1)
        f.fail(invalid("a window's size cannot be {}", std::min(left, right)));
    if (f.take<Index>("is_causal", 0) != 0)
        right = 0;
    const ValueId distances = left >= 0 || right >= 0 ? keyDistances(f, scores, offset) : kAbsent;
    if (left >= 0)
        keepOnly(f.apply(GreaterOrEqual, distances, f.integer(-left)));
    if (right >= 0)
        keepOnly(f.apply(LessOrEqual, distances, f.integer(right)));
    return bias;
}

/// A query that sees no key gives zeros.
ValueId attentionWeights(Formula& f, ValueId scores, ValueId bias) {
    const DataType type = f.type(scores).dtype;
    const ValueId input = f.cast(scores, f.takeType("softmax_precision", type));
    const ValueId weights = f.cast(f.apply(ops::Softmax{}, {input}), type);
    if (bias == kAbsent)
        return weights;
    const ValueId blind = f.apply(ops::Binary::Kind::Equal, f.number(-HUGE_VAL, bias),
                                  f.reduce(ops::Reduce::Kind::Max, bias, {-1}));
    return f.where(blind, f.number(0, weights), weights);
}

Outputs lowerAttention(Call& call) {
    TRY(call.requireInputs(3, 7));
    if ((call.input(PastKeys) == kAbsent) != (call.input(PastValues) == kAbsent) ||
        (call.input(PastKeys) != kAbsent && call.input(KeyCounts) != kAbsent))
        return invalid("past keys need past values, and rule out nonpad_kv_seqlen");
    Formula f(call);
    const TensorType type = f.type(call.input(Queries));
    const auto keyHeads = f.take<Index>("kv_num_heads", 0);
    const ValueId queries = splitHeads(f, call.input(Queries), f.take<Index>("q_num_heads", 0));
    const ValueId keys =
        appendToCache(f, call.input(PastKeys), splitHeads(f, call.input(Keys), keyHeads));
    const ValueId values =
        appendToCache(f, call.input(PastValues), splitHeads(f, call.input(Values), keyHeads));

    const ValueId raw =
        attentionScores(f, queries, repeatHeads(f, keys, queries), f.take<float>("scale"));
    const double cap = f.take("softcap", 0.0F);
    const ValueId capped =
        cap > 0 ? f.times(f.apply(ops::Unary::Kind::Tanh, f.times(raw, 1 / cap)), cap) : raw;
    const ValueId bias = attentionBias(f, call, capped);
    const ValueId scores = biased(f, capped, bias);
    const ValueId weights = attentionWeights(f, scores, bias);
    const ValueId y =
        f.matMul(f.cast(weights, f.type(values).dtype), repeatHeads(f, values, queries));

    const std::array stages{raw, capped, scores, weights};
    const auto shown = f.take<Index>("qk_matmul_output_mode", 0);
    if (shown < 0 || shown >= std::ssize(stages))
        return invalid("qk_matmul_output_mode cannot be {}", shown);
    return f.finish(
        {f.cast(type.rank() == 3 ? mergeHeads(f, y) : y, type.dtype), keys, values, stages[shown]});
}

/// Turns pairs of each head's elements by an angle that depends on the token's position.
Outputs lowerRotaryEmbedding(Call& call) {
    TRY(call.requireInputs(3, 4));
    Formula f(call);
    const ValueId x = splitHeads(f, call.input(0), f.take<Index>("num_heads", 0));
    const Index size = f.fixedExtent(x, -1);
    const auto named = f.take<Index>("rotary_embedding_dim", 0);
    const Index turned = named == 0 ? size : named;
    if (turned < 0 || turned > size || turned % 2 != 0)
        f.fail(invalid("{} of a head's {} elements cannot be turned in pairs", turned, size));
    const auto perToken = [&](ValueId cache) {
        if (f.extent(cache, -1) != turned / 2)
            f.fail(invalid("there are {} angles for {} pairs", f.extent(cache, -1), turned / 2));
        return f.unsqueeze(call.input(3) == kAbsent ? cache : f.gather(cache, call.input(3)), {1});
    };
    const ValueId cosines = perToken(call.input(1));
    const ValueId sines = perToken(call.input(2));

    const bool interleaved = f.take<Index>("interleaved", 0) != 0;
    const ValueId a = interleaved ? f.slice(x, 3, 0, turned, 2) : f.slice(x, 3, 0, turned / 2);
    const ValueId b = interleaved ? f.slice(x, 3, 1, turned, 2) : f.slice(x, 3, turned / 2, turned);
    const ValueId real = f.subtract(f.multiply(a, cosines), f.multiply(b, sines));
    const ValueId imaginary = f.add(f.multiply(a, sines), f.multiply(b, cosines));
    const Index pairAxis = interleaved ? 4 : 3;
    const ValueId pairs =
        f.concat({f.unsqueeze(real, {pairAxis}), f.unsqueeze(imaginary, {pairAxis})}, pairAxis);
    ValueId y = f.reshape(pairs, {0, 0, 0, turned});
    if (turned < size)
        y = f.concat({y, f.slice(x, 3, turned, size)}, 3);
    return f.finish({f.type(call.input(0)).rank() == 3 ? mergeHeads(f, y) : y});
}

} // namespace

void addAttentionRules(Rules& rules) {
    rules["Attention"] = lowerAttention;
    rules["RotaryEmbedding"] = lowerRotaryEmbedding;
}

} // namespace arenascope::onnx
