#include "engine/backends/cpu/portable/grouped_attention.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/portable/rotary.h"
#include "engine/backends/cpu/simd/window.h"

#include <cmath>

namespace arenascope::cpu {
namespace {

using ops::GroupQueryAttention;
using simd::Range;

/// Enough to pay for packing the keys and the values, which each block does again.
constexpr Index kQueriesPerBlock = 96;

/// What is settled before any run.
struct GroupedAttentionPlan {
    GroupQueryAttention op;
    ScoreFunctions functions;
    ProductLibrary library;
    Index headSize;
    Index threadBytes; ///< Of scratch, for one block's queries and scores.
    Index cacheOffset; ///< In the scratch, of the caches that are not outputs.
    Index cacheFloats; ///< Of each of those.
};

class GroupedAttentionRun {
public:
    GroupedAttentionRun(const GroupedAttentionPlan& plan, const RunContext& context)
        : plan_(plan), op_(plan.op), context_(context), size_(plan.headSize),
          batch_(input(Queries).shape[0]), tokens_(input(Queries).shape[1]),
          total_(static_cast<Index>(input(TotalLength).numberAt(0))),
          pastCapacity_(input(PastKeys).present() ? input(PastKeys).shape[2] : 0),
          capacity_(std::max(pastCapacity_, total_)) {
        if (op_.rotates)
            rotation_ = {input(Cosines).as<float>(), input(Sines).as<float>(),
                         input(Cosines).shape[1], op_.interleaved};
        ScratchCutter spare(context.scratch + plan.cacheOffset);
        const auto cacheFor = [&](int output) {
            const TensorView& present = context.output(output);
            return present.present() ? present.as<float>() : spare.take<float>(plan.cacheFloats);
        };
        keys_ = cacheFor(GroupQueryAttention::PresentKeys);
        values_ = cacheFor(GroupQueryAttention::PresentValues);
    }

    RunStatus run() const {
        TRY(checkLengths());
        TRY(checkPositions());
        context_.pool.forEach(batch_ * op_.keyHeads, [&](Index head, int) {
            extendCache(Keys, head / op_.keyHeads, head % op_.keyHeads);
            extendCache(Values, head / op_.keyHeads, head % op_.keyHeads);
        });
        const Index blocks = ceilDivide(tokens_, kQueriesPerBlock);
        context_.pool.forEach(batch_ * op_.heads * blocks, [&](Index task, int thread) {
            const Index head = task / blocks;
            attend(head / op_.heads, head % op_.heads,
                   Range{0, tokens_}.part(task % blocks, blocks),
                   ScratchCutter(context_.scratch + thread * plan_.threadBytes));
        });
        return {};
    }

private:
    using Input = GroupQueryAttention::Input;
    using enum GroupQueryAttention::Input;

    const TensorView& input(Input which) const { return context_.input(which); }
    /// A prompt has no past, and its shorter samples are padded at the end.
    bool isPrompt() const { return total_ == tokens_; }
    Index lengthOf(Index sample) const {
        return Index{input(LastPositions).as<std::int32_t>()[sample]} + 1;
    }
    Index pastOf(Index sample) const { return isPrompt() ? 0 : lengthOf(sample) - tokens_; }

    RunStatus checkLengths() const {
        const Index least = isPrompt() ? std::min<Index>(tokens_, 1) : tokens_;
        // A cache with room to spare may hold more than the total length says.
        const Index most = isPrompt() || input(Bias).present() ? total_ : capacity_;
        for (Index sample = 0; sample < batch_; ++sample)
            if (lengthOf(sample) < least || lengthOf(sample) > most)
                return runFailure("seqlens_k is {} for sample {}, but must be from {} to {}",
                                  lengthOf(sample) - 1, sample, least - 1, most - 1);
        return {};
    }

    RunStatus checkPositions() const {
        for (Index index = 0; op_.rotates && index < batch_ * tokens_; ++index) {
            const Index position = positionOfToken(index / tokens_, index % tokens_);
            TRY(checkRotaryPositions({&position, 1}, input(Cosines).shape[0]));
        }
        return {};
    }

    Index positionOfToken(Index sample, Index token) const {
        if (!op_.rotates || !input(Positions).present())
            return pastOf(sample) + token;
        const auto* given = input(Positions).as<Index>();
        return isPrompt() ? given[0] + token : given[sample * tokens_ + token];
    }

    /// Copies one new token's query, key or value, and rotates it if it is one of the first two.
    void readHead(Input which, Index sample, Index token, Index head, float* to) const {
        const bool isPacked = !input(Keys).present();
        if (isPacked && which != Queries)
            head += which == Keys ? op_.heads : op_.heads + op_.keyHeads;
        const TensorView& rows = input(isPacked ? Queries : which);
        const float* from =
            rows.as<float>() + (sample * tokens_ + token) * rows.shape[2] + head * size_;
        if (op_.rotates && which != Values)
            rotation_.rotate(from, size_, positionOfToken(sample, token), to);
        else
            std::copy_n(from, size_, to);
    }

    float* cacheOf(Input which, Index sample, Index keyHead) const {
        return (which == Keys ? keys_ : values_) +
               (sample * op_.keyHeads + keyHead) * capacity_ * size_;
    }

    void extendCache(Input which, Index sample, Index keyHead) const {
        float* cache = cacheOf(which, sample, keyHead);
        const Index kept = pastOf(sample);
        const float* past = input(which == Keys ? PastKeys : PastValues).as<float>() +
                            (sample * op_.keyHeads + keyHead) * pastCapacity_ * size_;
        if (past != cache) { // A past with room to spare may be its own present.
            std::copy_n(past, kept * size_, cache);
            std::fill(cache + (kept + tokens_) * size_, cache + capacity_ * size_, 0.0F);
        }
        for (Index token = 0; token < tokens_; ++token)
            readHead(which, sample, token, keyHead, cache + (kept + token) * size_);
    }

    /// Empty for padding whose window has passed the sample's end.
    Range visibleKeys(Index sample, Index token) const {
        const Index causalEnd = pastOf(sample) + token + 1;
        const Index end = std::min(causalEnd, lengthOf(sample));
        return {op_.window < 0 ? 0 : std::clamp<Index>(causalEnd - op_.window, 0, end), end};
    }

    /// Turns the scores of `keys` into weights. It may use one float more.
    void weigh(float* scores, Index sample, Index head, Index token, Range keys) const {
        Index count = keys.size();
        if (op_.softcap > 0)
            plan_.functions.softcap(scores, count, op_.softcap);
        if (const TensorView& bias = input(Bias); bias.present()) {
            const float* terms = bias.as<float>() + offsetOf({sample, head, token, keys.begin},
                                                             broadcastStrides(bias.shape, 4));
            std::transform(scores, scores + count, terms, scores, std::plus());
        }
        if (input(Sinks).present())
            scores[count++] = input(Sinks).as<float>()[head];
        else if (op_.smoothSoftmax == 1)
            scores[count++] = 0;
        plan_.functions.softmax(scores, count);
    }

    void attend(Index sample, Index head, Range block, ScratchCutter scratch) const {
        const Range keys{visibleKeys(sample, block.begin).begin,
                         visibleKeys(sample, block.end - 1).end};
        const Index stride = keys.size() + 1;
        auto* queries = scratch.take<float>(block.size() * size_);
        auto* scores = scratch.take<float>(block.size() * stride);
        const auto cached = [&](Input which) {
            return cacheOf(which, sample, head / (op_.heads / op_.keyHeads)) + keys.begin * size_;
        };

        for (Index row = 0; row < block.size(); ++row)
            readHead(Queries, sample, block.begin + row, head, queries + row * size_);
        multiply(Product<float>{.m = block.size(),
                                .n = keys.size(),
                                .k = size_,
                                .a = {queries, size_},
                                .b = {cached(Keys), size_, true},
                                .c = scores,
                                .cStride = stride,
                                .alpha = op_.scale != 0 ? op_.scale
                                                        : 1 / std::sqrt(static_cast<float>(size_))},
                 plan_.library);

        for (Index token = block.begin; token < block.end; ++token) {
            const Range visible = visibleKeys(sample, token);
            float* row = scores + (token - block.begin) * stride;
            float* first = row + (visible.begin - keys.begin);
            if (visible.size() > 0)
                weigh(first, sample, head, token, visible);
            std::fill(row, first, 0.0F);
            std::fill(first + visible.size(), row + stride, 0.0F);
        }

        const Index width = op_.heads * size_;
        multiply(Product<float>{.m = block.size(),
                                .n = size_,
                                .k = keys.size(),
                                .a = {scores, stride},
                                .b = {cached(Values), size_},
                                .c = context_.output().as<float>() +
                                     (sample * tokens_ + block.begin) * width + head * size_,
                                .cStride = width},
                 plan_.library);
    }

    const GroupedAttentionPlan& plan_;
    const GroupQueryAttention& op_;
    const RunContext& context_;
    Index size_;
    Index batch_;
    Index tokens_;
    Index total_;
    Index pastCapacity_;
    Index capacity_;
    RotationTable<float> rotation_;
    float* keys_ = nullptr;
    float* values_ = nullptr;
};

void softcapPlainly(float* scores, Index count, float cap) {
    for (float& score : std::span(scores, count))
        score = cap * std::tanh(score / cap);
}

void softmaxPlainly(float* scores, Index count) {
    const std::span row(scores, count);
    const float highest = std::ranges::max(row);
    double sum = 0;
    for (float& score : row) {
        score = std::exp(score - highest);
        sum += score;
    }
    for (float& score : row)
        score = static_cast<float>(score / sum);
}

Result<Kernel> makeGroupedAttention(const GroupQueryAttention& op, const Site& site) {
    return makeGroupedAttentionWith({softcapPlainly, softmaxPlainly}, op, site);
}

} // namespace

Result<Kernel> makeGroupedAttentionWith(const ScoreFunctions& functions,
                                        const GroupQueryAttention& op, const Site& site) {
    using enum GroupQueryAttention::Input;
    if (site.input(Queries).dtype != DataType::Float32)
        return site.refuseType();
    const Shape queries = largest(site.input(Queries).shape);
    const Index size = queries[2] / (site.has(Keys) ? op.heads : op.heads + 2 * op.keyHeads);
    const Index past = site.has(PastKeys) ? largest(site.input(PastKeys).shape)[2] : 0;
    const Index capacity = past + queries[1];
    const Index rows = std::min(queries[1], kQueriesPerBlock);
    const Index threadBytes =
        scratchFor<float>(rows * size) + scratchFor<float>(rows * (capacity + 1));
    const GroupedAttentionPlan plan{.op = op,
                                    .functions = functions,
                                    .library = site.library,
                                    .headSize = size,
                                    .threadBytes = threadBytes,
                                    .cacheOffset = site.threads * threadBytes,
                                    .cacheFloats = queries[0] * op.keyHeads * capacity * size};
    const int spareCaches = int{site.node.output(GroupQueryAttention::PresentKeys) == kAbsent} +
                            int{site.node.output(GroupQueryAttention::PresentValues) == kAbsent};
    return Kernel{
        .run =
            [plan](const RunContext& context) { return GroupedAttentionRun(plan, context).run(); },
        .name = productKernelName("grouped attention", site),
        .scratchBytes = plan.cacheOffset + spareCaches * scratchFor<float>(plan.cacheFloats)};
}

void addGroupedAttentionKernels(KernelTable& table) {
    table.add(makeGroupedAttention);
}

} // namespace arenascope::cpu
