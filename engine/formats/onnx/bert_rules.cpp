#include "engine/formats/onnx/heads.h"
#include "engine/formats/onnx/quantized.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/standardization.h"

#include <cmath>

// What ONNX Runtime's transformer optimiser writes, and what its quantiser makes of that.

namespace arenascope::onnx {
namespace {

/// Queries, keys and values in heads, and what else shapes their scores. Those may be kAbsent.
struct BertAttention {
    ValueId queries = kAbsent;
    ValueId keys = kAbsent;
    ValueId values = kAbsent;
    ValueId mask = kAbsent;
    ValueId bias = kAbsent;
};

/// The mask has a flag for each key, or for each query and key. With one axis, it has each
/// sample's end, and then perhaps each sample's start.
ValueId visibleKeys(Formula& f, ValueId mask, ValueId scores) {
    using enum ops::Binary::Kind;
    const int rank = f.type(mask).rank();
    if (rank == 2 || rank == 3)
        return f.unsqueeze(f.apply(Greater, mask, f.number(0, mask)),
                           rank == 2 ? std::vector<Index>{1, 2} : std::vector<Index>{1});
    if (rank != 1)
        f.fail(unsupported("a mask of shape {} is not supported", f.type(mask).shape));
    const ValueId keys = positionsAlong(f, scores, 3);
    if (f.extent(mask, 0) != f.extent(scores, 0) * 2)
        return f.apply(Less, keys, perSample(f, mask));
    const ValueId bounds = f.reshape(mask, {2, -1});
    return f.apply(And, f.apply(Less, keys, perSample(f, f.gather(bounds, f.integer(0)))),
                   f.apply(GreaterOrEqual, keys, perSample(f, f.gather(bounds, f.integer(1)))));
}

ValueId attend(Formula& f, const BertAttention& in) {
    const float scale = f.take("scale", 0.0F);
    const float penalty = f.take("mask_filter_value", -10000.0F);
    ValueId scores =
        attentionScores(f, in.queries, in.keys, scale == 0 ? std::nullopt : std::optional(scale));
    scores = biased(f, scores, in.bias);
    if (in.mask != kAbsent)
        scores = biased(f, scores,
                        f.where(visibleKeys(f, in.mask, scores), f.number(0, scores),
                                f.number(penalty, scores)));
    if (f.take<Index>("unidirectional", 0) != 0) {
        const ValueId past = f.subtract(lengthOf(f, scores, 3), lengthOf(f, scores, 2));
        const ValueId earlier =
            f.apply(ops::Binary::Kind::LessOrEqual, keyDistances(f, scores, past), f.integer(0));
        scores = f.where(earlier, scores, f.number(-HUGE_VAL, scores));
    }
    return mergeHeads(f, f.matMul(f.apply(ops::Softmax{}, {scores}), in.values));
}

/// `projected` has the queries, keys and values side by side. `past` stacks keys and values.
Outputs attendToSelf(Formula& f, ValueId projected, ValueId mask, ValueId past, ValueId bias) {
    for (const char* option : {"do_rotary", "past_present_share_buffer"})
        if (f.take<Index>(option, 0) != 0)
            return unsupported("attribute {} is not supported", option);
    f.take<Index>("rotary_embedding_dim"); // It means nothing without do_rotary.
    const Index width = f.fixedExtent(projected, -1);
    const auto sizes = f.take("qkv_hidden_sizes", std::vector(3, width / 3));
    if (sizes.size() != 3 || std::ranges::min(sizes) < 0 || std::ranges::max(sizes) > width ||
        sizes[0] + sizes[1] + sizes[2] != width) {
        f.fail(invalid("{} columns cannot be split into queries, keys and values", width));
        return f.finish({});
    }
    const auto heads = f.take<Index>("num_heads", 0);
    const auto part = [&](Index first, Index last) {
        return splitHeads(f, f.slice(projected, 2, first, last), heads);
    };
    BertAttention in{part(0, sizes[0]), part(sizes[0], width - sizes[2]),
                     part(width - sizes[2], width), mask, bias};
    if (past != kAbsent) {
        in.keys = appendToCache(f, f.gather(past, f.integer(0)), in.keys);
        in.values = appendToCache(f, f.gather(past, f.integer(1)), in.values);
    }
    const ValueId y = attend(f, in);
    if (sizes[1] != sizes[2])
        return f.finish({y});
    return f.finish({y, f.concat({f.unsqueeze(in.keys, {0}), f.unsqueeze(in.values, {0})}, 0)});
}

Outputs lowerBertAttention(Call& call) {
    TRY(call.requireInputs(2, 7));
    Formula f(call);
    const ValueId projected = f.add(f.matMul(call.input(0), call.input(1)), call.input(2));
    return attendToSelf(f, projected, call.input(3), call.input(4), call.input(5));
}

Outputs lowerQuantizedAttention(Call& call) {
    TRY(call.requireInputs(5, 9));
    Formula f(call);
    const ValueId product = quantizedProduct(f, {call.input(0), call.input(3), call.input(6)},
                                             {call.input(1), call.input(4), call.input(7)});
    return attendToSelf(f, f.add(product, call.input(2)), call.input(5), call.input(8), kAbsent);
}

Outputs lowerMultiHeadAttention(Call& call) {
    TRY(call.requireInputs(1, 10));
    if (call.input(1) == kAbsent || call.input(2) == kAbsent)
        return unsupported("packed queries, keys and values are not supported");
    if (call.input(8) != kAbsent || call.input(9) != kAbsent)
        return unsupported("a cache that past and present share is not supported");
    Formula f(call);
    std::array operands{call.input(0), call.input(1), call.input(2)};
    const auto heads = f.take<Index>("num_heads", 0);
    const Index width = f.fixedExtent(operands[0], -1);
    for (Index i = 0; i < 3; ++i) {
        if (call.input(3) != kAbsent && f.type(operands[i]).rank() == 3)
            operands[i] = f.add(operands[i], f.slice(call.input(3), 0, i * width,
                                                     i < 2 ? (i + 1) * width : INT64_MAX));
        operands[i] = splitHeads(f, operands[i], heads);
    }
    const ValueId keys = appendToCache(f, call.input(6), operands[1]);
    const ValueId values = appendToCache(f, call.input(7), operands[2]);
    const ValueId y = attend(f, {operands[0], keys, values, call.input(4), call.input(5)});
    return f.finish({y, keys, values});
}

enum EmbedInput {
    TokenIds,
    SegmentIds,
    TokenTable,
    PositionTable,
    SegmentTable,
    EmbedScale,
    EmbedBias,
    TokenMask,
    PositionIds,
};

/// Outputs: the normalised sum of the embeddings, each sample's count of tokens, and the sum.
Outputs embed(Formula& f, const Call& call) {
    const ValueId ids = call.input(TokenIds);
    const ValueId positions =
        call.input(PositionIds) != kAbsent ? call.input(PositionIds) : positionsAlong(f, ids, 1);
    ValueId sum = f.add(f.gather(call.input(TokenTable), ids),
                        f.gather(call.input(PositionTable), positions));
    if (call.input(SegmentIds) != kAbsent)
        sum = f.add(sum, f.gather(call.input(SegmentTable), call.input(SegmentIds)));
    const ValueId y = f.apply(ops::LayerNormalization{-1, f.take("epsilon", 1e-12F)},
                              {sum, call.input(EmbedScale), call.input(EmbedBias)});

    f.take<Index>("mask_index_type"); // It only says whether the counts are wanted.
    const ValueId mask = call.input(TokenMask) != kAbsent ? call.input(TokenMask) : f.times(ids, 0);
    const ValueId counted =
        f.cast(f.apply(ops::Binary::Kind::Equal, mask, f.number(1, mask)), DataType::Int32);
    return f.finish({y, f.reshape(f.reduce(ops::Reduce::Kind::Sum, counted, {1}), {-1}), sum});
}

Outputs lowerEmbedLayerNormalization(Call& call) {
    TRY(call.requireInputs(1, 9));
    Formula f(call);
    return embed(f, call);
}

/// After the mask come the scales of the five weights, and then their zero points.
Outputs lowerQuantizedEmbedding(Call& call) {
    constexpr int kWeights = TokenMask - TokenTable;
    TRY(call.requireInputs(1, TokenMask + 1 + 2 * kWeights));
    Formula f(call);
    for (int weight = TokenTable, scale = TokenMask + 1; weight < TokenMask; ++weight, ++scale)
        if (call.input(weight) != kAbsent)
            call.inputs[weight] = dequantize(
                f, {call.input(weight), call.input(scale), call.input(scale + kWeights)});
    call.setInput(PositionIds, kAbsent);
    return embed(f, call);
}

} // namespace

void addBertRules(Rules& rules) {
    rules["com.microsoft.Attention"] = lowerBertAttention;
    rules["com.microsoft.EmbedLayerNormalization"] = lowerEmbedLayerNormalization;
    rules["com.microsoft.MultiHeadAttention"] = lowerMultiHeadAttention;
    rules["com.microsoft.QAttention"] = lowerQuantizedAttention;
    rules["com.microsoft.QEmbedLayerNormalization"] = lowerQuantizedEmbedding;
}

} // namespace arenascope::onnx
