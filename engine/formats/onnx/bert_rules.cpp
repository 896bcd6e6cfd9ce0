#include "engine/formats/onnx/attention_steps.h"
#include "engine/formats/onnx/call.h"
#include "engine/formats/onnx/quantized.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/standardization.h"

#include <cmath>

// What ONNX Runtime's transformer optimiser writes, and what its quantiser makes of that.

namespace arenascope::onnx {
namespace {

/// Queries, keys and values in heads, and what else shapes their scores. Those may be absent.
struct BertAttention {
    Expression queries;
    Expression keys;
    Expression values;
    Expression mask;
    Expression bias;
};

/// The mask has a flag for each key, or for each query and key. With one axis, it has each
/// sample's end, and then perhaps each sample's start.
Expression visibleKeys(const Expression& mask, const Expression& scores) {
    if (mask.rank() == 2)
        return (mask > 0).unsqueeze({1, 2});
    if (mask.rank() == 3)
        return (mask > 0).unsqueeze({1});
    if (mask.rank() != 1)
        mask.builder().fail(unsupported("a mask of shape {} is not supported", mask.shape()));
    const Expression keys = scores.positions(3);
    if (mask.dim(0) != scores.dim(0) * 2)
        return keys < perSample(mask);
    const Expression bounds = mask.reshape({2, -1});
    return (keys < perSample(bounds.select(0, 0))) & (keys >= perSample(bounds.select(0, 1)));
}

Expression attend(Call& call, const BertAttention& in) {
    const float scale = call.take("scale", 0.0F);
    const float penalty = call.take("mask_filter_value", -10000.0F);
    Expression scores =
        attentionScores(in.queries, in.keys, scale == 0 ? std::nullopt : std::optional(scale));
    scores = withBias(scores, in.bias);
    if (in.mask.isPresent())
        scores = withBias(scores, where(visibleKeys(in.mask, scores), scores.constant(0), penalty));
    if (call.takeFlag("unidirectional")) {
        const Expression past = scores.scalarExtent(3) - scores.scalarExtent(2);
        scores = where(keyDistances(scores, past) <= 0, scores, -HUGE_VAL);
    }
    return mergeHeads(scores.apply(ops::Softmax{}).matMul(in.values));
}

/// `projected` has the queries, keys and values side by side. `past` stacks keys and values.
Outputs lowerSelfAttention(Call& call, const Expression& projected, const Expression& mask,
                           const Expression& past, const Expression& bias) {
    for (const char* option : {"do_rotary", "past_present_share_buffer"})
        if (call.takeFlag(option))
            return unsupported("attribute {} is not supported", option);
    call.take<Index>("rotary_embedding_dim"); // It means nothing without do_rotary.
    const Index width = projected.fixedDim(-1);
    const auto sizes = call.take("qkv_hidden_sizes", std::vector(3, width / 3));
    if (sizes.size() != 3 || std::ranges::min(sizes) < 0 || std::ranges::max(sizes) > width ||
        sizes[0] + sizes[1] + sizes[2] != width)
        return invalid("{} columns cannot be split into queries, keys and values", width);
    const auto heads = call.take<Index>("num_heads", 0);
    const auto part = [&](Index first, Index last) {
        return splitHeads(projected.slice(2, first, last), heads);
    };
    BertAttention in{part(0, sizes[0]), part(sizes[0], width - sizes[2]),
                     part(width - sizes[2], width), mask, bias};
    if (past.isPresent()) {
        in.keys = appendToCache(past.select(0, 0), in.keys);
        in.values = appendToCache(past.select(0, 1), in.values);
    }
    const Expression y = attend(call, in);
    if (sizes[1] != sizes[2])
        return call.finish({y});
    return call.finish({y, stack({in.keys, in.values}, 0)});
}

Outputs lowerBertAttention(Call& call) {
    TRY(call.requireInputs(2, 7));
    const Expression projected = call.input(0).matMul(call.input(1)).plusOptional(call.input(2));
    return lowerSelfAttention(call, projected, call.input(3), call.input(4), call.input(5));
}

Outputs lowerQuantizedAttention(Call& call) {
    TRY(call.requireInputs(5, 9));
    const Expression product = quantizedProduct({call.input(0), call.input(3), call.input(6)},
                                                {call.input(1), call.input(4), call.input(7)});
    return lowerSelfAttention(call, product + call.input(2), call.input(5), call.input(8), {});
}

Outputs lowerMultiHeadAttention(Call& call) {
    TRY(call.requireInputs(1, 10));
    if (!call.hasInput(1) || !call.hasInput(2))
        return unsupported("packed queries, keys and values are not supported");
    if (call.hasInput(8) || call.hasInput(9))
        return unsupported("a cache that past and present share is not supported");
    std::array operands{call.input(0), call.input(1), call.input(2)};
    const auto heads = call.take<Index>("num_heads", 0);
    const Index width = operands[0].fixedDim(-1);
    for (Index i = 0; i < 3; ++i) {
        if (call.hasInput(3) && operands[i].rank() == 3)
            operands[i] = operands[i] +
                          call.input(3).slice(0, i * width, i < 2 ? (i + 1) * width : kToTheEnd);
        operands[i] = splitHeads(operands[i], heads);
    }
    const Expression keys = appendToCache(call.input(6), operands[1]);
    const Expression values = appendToCache(call.input(7), operands[2]);
    const Expression y = attend(call, {operands[0], keys, values, call.input(4), call.input(5)});
    return call.finish({y, keys, values});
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
Outputs embed(Call& call) {
    const Expression ids = call.input(TokenIds);
    const Expression positions =
        call.hasInput(PositionIds) ? call.input(PositionIds) : ids.positions(1);
    Expression sum =
        call.input(TokenTable).gather(0, ids) + call.input(PositionTable).gather(0, positions);
    if (call.hasInput(SegmentIds))
        sum = sum + call.input(SegmentTable).gather(0, call.input(SegmentIds));
    const Expression y = sum.apply(ops::LayerNormalization{-1, call.take("epsilon", 1e-12F)},
                                   {call.input(EmbedScale), call.input(EmbedBias)});

    call.take<Index>("mask_index_type"); // It only says whether the counts are wanted.
    const Expression mask = call.hasInput(TokenMask) ? call.input(TokenMask) : ids * 0;
    const Expression counts = mask.equals(1).cast(DataType::Int32).reduce(Reduce::Kind::Sum, {1});
    return call.finish({y, counts.flatten(), sum});
}

Outputs lowerEmbedLayerNormalization(Call& call) {
    TRY(call.requireInputs(1, 9));
    return embed(call);
}

/// After the mask come the scales of the five weights, and then their zero points.
Outputs lowerQuantizedEmbedding(Call& call) {
    constexpr int kWeights = TokenMask - TokenTable;
    TRY(call.requireInputs(1, TokenMask + 1 + 2 * kWeights));
    for (int weight = TokenTable, scale = TokenMask + 1; weight < TokenMask; ++weight, ++scale)
        if (call.hasInput(weight))
            call.inputs[weight] =
                dequantize({call.input(weight), call.input(scale), call.input(scale + kWeights)});
    call.setInput(PositionIds, call.value(kAbsent));
    return embed(call);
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
