#include "engine/backends/cpu/portable/grouped_attention.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/matrix_product.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"

#include <cmath>

namespace arenascope::cpu {
namespace {

using ops::FusedAttention;

/// Enough to pay for packing the keys and the values, which each block does again.
constexpr Index kQueriesAtOnce = 96;

/// From the row `first` of one matrix of the stack.
Index startOf(const ops::MatrixStack& matrices, Index matrix, Index first,
              std::span<const Index> symbols) {
    return matrices.offset.evaluate(symbols) + offsetAlong(matrices.stack, matrix, symbols) +
           first * (matrices.transposed ? 1 : matrices.stride.evaluate(symbols));
}

void attendBlock(const FusedAttention& op, const RunContext& context, const Shape& shape,
                 Index head, simd::Range queries, float* scores) {
    const auto view = [&](int input, const ops::MatrixStack& matrices, Index first) {
        return simd::MatrixView{context.input(input).as<float>() +
                                    startOf(matrices, head, first, context.symbols),
                                matrices.stride.evaluate(context.symbols), matrices.transposed};
    };
    const Index keys = shape.back();
    simd::gemm(queries.size(), keys, op.keySize.evaluate(context.symbols), op.scoreScale,
               view(FusedAttention::Queries, op.queries, queries.begin),
               view(FusedAttention::Keys, op.keys, 0), 0, scores, keys);

    const TensorView& mask = context.input(FusedAttention::Mask);
    const Shape maskStrides = broadcastStrides(mask.shape, shape.rank());
    const Index maskStart =
        offsetOf(positionOf(head, shape.slice(0, shape.rank() - 2)), maskStrides);
    for (Index query = queries.begin; query < queries.end && mask.present(); ++query) {
        float* row = scores + (query - queries.begin) * keys;
        simd::combine(simd::Arithmetic::Add, row,
                      mask.as<float>() + maskStart + query * maskStrides[shape.rank() - 2], row,
                      keys);
    }
    simd::softmaxRows(scores, scores, queries.size(), keys);
    for (Index row = 0; op.zeroesNaNs && row < queries.size() * keys; row += keys)
        if (std::isnan(scores[row])) // Then so is the row's sum, and with it every weight.
            std::fill_n(scores + row, keys, 0.0F);

    simd::gemm(queries.size(), op.valueSize.evaluate(context.symbols), keys, op.valueScale,
               {scores, keys}, view(FusedAttention::Values, op.values, 0), 0,
               context.output().as<float>() +
                   startOf(op.results, head, queries.begin, context.symbols),
               op.results.stride.evaluate(context.symbols));
}

Result<Kernel> makeAttention(const FusedAttention& op, const Site& site) {
    const Shape most = largest(op.scores);
    const std::size_t bytes =
        scratchFor<float>(std::min(most[most.rank() - 2], kQueriesAtOnce) * most.back());
    const auto run = [op, bytes](const RunContext& context) {
        const Shape shape = evaluate(op.scores, context.symbols);
        const simd::Range queries{0, shape[shape.rank() - 2]};
        const Index blocks = ceilDivide(queries.size(), kQueriesAtOnce);
        context.pool.forEach(
            shape.elements(0, shape.rank() - 2) * blocks, [&](Index task, int thread) {
                attendBlock(op, context, shape, task / blocks, queries.part(task % blocks, blocks),
                            reinterpret_cast<float*>(context.scratch + thread * bytes));
            });
        return RunStatus();
    };
    return Kernel{.run = run,
                  .name = simdKernelName("attention"),
                  .reason = Message("each head's scores stay in the cache, and nothing is moved"),
                  .scratchBytes = site.threads * bytes};
}

void softcapInVectors(float* scores, Index count, float cap) {
    simd::combine(simd::Arithmetic::Divide, scores, cap, scores, count);
    simd::activate({simd::Activation::Kind::Tanh}, scores, scores, count);
    simd::combine(simd::Arithmetic::Multiply, scores, cap, scores, count);
}

void softmaxInVectors(float* scores, Index count) {
    simd::softmaxRows(scores, scores, 1, count);
}

Result<Kernel> makeTunedGroupedAttention(const ops::GroupQueryAttention& op, const Site& site) {
    Kernel kernel = TRY(makeGroupedAttentionWith({softcapInVectors, softmaxInVectors}, op, site));
    kernel.name = simdKernelName("grouped attention");
    kernel.reason = Message("its elements are float32 and lie in rows");
    return kernel;
}

} // namespace

void addTunedAttention(KernelTable& table) {
    table.add(makeAttention);
    table.add(makeTunedGroupedAttention);
}

} // namespace arenascope::cpu
