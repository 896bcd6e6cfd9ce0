#include "engine/graph/ops/attention.h"

namespace arenascope::ops {
namespace {

Result<Index> headSizeOf(const Dim& width, Index heads) {
    const std::optional<Index> known = width.constant();
    if (!known)
        return unsupported("the width of the heads, {}, changes between runs", width);
    if (heads < 1 || *known < heads || *known % heads != 0)
        return invalid("{} elements cannot be split into {} heads", *known, heads);
    return *known / heads;
}

Status requireIndexType(const Inference& in, int input, DataType type) {
    if (in[input].dtype != type)
        return invalid("positions must be {}, not {}", type, in[input].dtype);
    return {};
}

Status requireRotationTables(Inference& in, Index headSize, const Dim& total) {
    using enum GroupQueryAttention::Input;
    if (!in.has(Cosines) || !in.has(Sines))
        return invalid("do_rotary needs cos_cache and sin_cache");
    TRY(in.requireSameType({Queries, Cosines, Sines}));
    TRY(in.requireRank(Cosines, 2, 2));
    TRY(in.requireShape(Sines, in[Cosines].shape));
    TRY(in.require(headSize / 2, Relation::AtLeast, in[Cosines].shape[1],
                   "a head has {} pairs, but there are {} angles"));
    if (!in.has(Positions))
        return in.require(in[Cosines].shape[0], Relation::AtLeast, total,
                          "there are angles for {} positions, but the total length is {}");
    TRY(requireIndexType(in, Positions, DataType::Int64));
    return in.requireShape(Positions, {in[Queries].shape[0], in[Queries].shape[1]});
}

Result<Dim> totalLengthOf(Inference& in) {
    using enum GroupQueryAttention::Input;
    if (!in.has(LastPositions) || !in.has(TotalLength))
        return invalid("seqlens_k and total_sequence_length must both be given");
    TRY(requireIndexType(in, LastPositions, DataType::Int32));
    TRY(in.require(in[LastPositions].elements(), Relation::Equal, in[Queries].shape[0],
                   "there are {} lengths for {} samples"));
    if (in[TotalLength].elements() != 1)
        return invalid("total_sequence_length has the shape {}, but must be one number",
                       in[TotalLength].shape);
    return TRY(in.dims(TotalLength)).front();
}

Result<Dim> pastLengthOf(Inference& in, Index keyHeads, Index headSize) {
    using enum GroupQueryAttention::Input;
    if (in.has(PastKeys) != in.has(PastValues))
        return invalid("past keys and past values must be given together");
    if (!in.has(PastKeys))
        return Dim(0);
    TRY(in.requireRank(PastKeys, 4, 4));
    Dim length = in[PastKeys].shape[2];
    for (const int past : {PastKeys, PastValues})
        TRY(in.requireShape(past, {in[Queries].shape[0], keyHeads, length, headSize}));
    return length;
}

} // namespace

void RotaryEmbedding::describe(AttributeBinder& field) {
    field("num_heads", heads);
    field("rotary_embedding_dim", rotated);
    field("interleaved", interleaved);
}

Result<Types> RotaryEmbedding::infer(Inference& in) const {
    TRY(in.requireSameType({Data, Cosines, Sines}));
    TRY(in.requireRank(Data, 3, 4));
    const SymbolicShape& shape = in[Data].shape;
    const Index size = TRY(headSizeOf(shape.back(), shape.size() == 3 ? heads : 1));
    const Index turned = rotated == 0 ? size : rotated;
    if (turned < 0 || turned > size || turned % 2 != 0)
        return invalid("{} of a head's {} elements cannot be turned in pairs", turned, size);

    const int tableRank = in.has(Positions) ? 2 : 3;
    TRY(in.requireRank(Cosines, tableRank, tableRank));
    TRY(in.requireShape(Sines, in[Cosines].shape));
    TRY(in.require(in[Cosines].shape.back(), Relation::Equal, turned / 2,
                   "there are {} angles for {} pairs"));
    if (in.has(Positions)) {
        TRY(requireIndexType(in, Positions, DataType::Int64));
        TRY(in.requireRank(Positions, 2, 2));
    }
    const SymbolicShape& perToken = in[in.has(Positions) ? Positions : Cosines].shape;
    TRY(in.requireBroadcastsTo({perToken[0], perToken[1]}, {shape[0], shape[shape.size() - 2]}));
    return Types{in[Data]};
}

void GroupQueryAttention::describe(AttributeBinder& field) {
    field.require("num_heads");
    field("num_heads", heads);
    field.require("kv_num_heads");
    field("kv_num_heads", keyHeads);
    field("scale", scale);
    field("softcap", softcap);
    field("local_window_size", window);
    field("do_rotary", rotates);
    field("rotary_interleaved", interleaved);
    field("smooth_softmax", smoothSoftmax);
}

Result<Types> GroupQueryAttention::infer(Inference& in) const {
    TRY(in.requireSameType({Queries, Keys, Values, PastKeys, PastValues, Bias, Sinks}));
    TRY(in.requireRank(Queries, 3, 3));
    if (keyHeads < 1 || heads < 1 || heads > INT32_MAX || heads % keyHeads != 0)
        return invalid("{} query heads cannot share {} key heads", heads, keyHeads);
    if (in.has(Keys) != in.has(Values))
        return invalid("keys and values must be given together");
    const Dim batch = in[Queries].shape[0];
    const Dim tokens = in[Queries].shape[1];
    const Index size =
        TRY(headSizeOf(in[Queries].shape[2], in.has(Keys) ? heads : heads + 2 * keyHeads));
    if (in.has(Keys) && in[Keys].rank() == 3 && in[Keys].shape[1] == 0 && tokens != 0)
        return unsupported("GroupQueryAttention with no new keys is not supported");
    for (const int input : {Keys, Values})
        TRY(in.requireShape(input, {batch, tokens, keyHeads * size}));

    const Dim past = TRY(pastLengthOf(in, keyHeads, size));
    const Dim total = TRY(totalLengthOf(in));
    TRY(in.require(total, Relation::AtLeast, tokens,
                   "the total length is {}, but there are {} new tokens"));
    TRY(in.require(past + tokens, Relation::AtLeast, total,
                   "the cache and the new tokens make {} positions, but the total length is {}"));
    if (rotates)
        TRY(requireRotationTables(in, size, total));
    if (in.has(Bias)) {
        TRY(in.requireRank(Bias, 4, 4));
        const SymbolicShape& bias = in[Bias].shape;
        TRY(in.requireShape(Bias, {bias[0], bias[1], tokens, total}));
        TRY(in.requireBroadcastsTo(bias, {batch, heads, tokens, total}));
    }
    TRY(in.requireShape(Sinks, {heads}));

    const DataType type = in[Queries].dtype;
    const TensorType cache{type, {batch, keyHeads, max(past, total), size}};
    return Types{{type, {batch, tokens, heads * size}}, cache, cache};
}

Dim GroupQueryAttention::macs(const Types& in, const Types& out) const {
    const Dim tokens = in[Queries].shape[1];
    const bool hasPast = in[PastKeys].dtype != DataType::Undefined;
    const Dim keys = hasPast ? in[PastKeys].shape[2] + tokens : tokens;
    return out[Attended].elements() * 2 * (window < 0 ? keys : min(keys, window));
}

void registerAttention(OperatorRegistry& registry) {
    registry.add(GroupQueryAttention{});
    registry.add(RotaryEmbedding{});
}

} // namespace arenascope::ops
