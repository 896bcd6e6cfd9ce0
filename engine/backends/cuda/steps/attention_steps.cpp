#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cuda/steps/launching.h"
#include "engine/backends/cuda/steps/steps.h"
#include "engine/graph/ops/attention.h"

namespace arenascope::cuda {
namespace {

using ops::FusedAttention;

Attend::Matrices matricesIn(const TensorView& tensor, const ops::MatrixStack& matrices,
                            std::span<const Index> symbols) noexcept {
    Shape extents;
    Shape strides;
    for (const auto& [extent, stride] : matrices.stack) {
        extents.append(extent.evaluate(symbols));
        strides.append(stride.evaluate(symbols));
    }
    const int stride = narrow(matrices.stride.evaluate(symbols));
    return {elementsOf(tensor, matrices.offset.evaluate(symbols)), walkOf<1>(extents, {strides}),
            matrices.transposed ? 1 : stride, matrices.transposed ? stride : 1};
}

Attend::Matrices maskOver(const Shape& scores, const TensorView& mask) noexcept {
    const int stack = scores.rank() - 2;
    const Shape strides = cpu::broadcastStrides(mask.shape, scores.rank());
    return {elementsOf(mask), walkOf<1>(scores.slice(0, stack), {strides.slice(0, stack)}),
            narrow(strides[stack]), narrow(strides.back())};
}

Result<Kernel> makeAttention(const FusedAttention& op, Site& site) {
    const DataType type = site.output().dtype;
    const Operand queries = TRY(site.operand(FusedAttention::Queries, type));
    const Operand keys = TRY(site.operand(FusedAttention::Keys, type));
    const Operand values = TRY(site.operand(FusedAttention::Values, type));
    const Operand mask = TRY(site.operand(FusedAttention::Mask));
    const bool mayRound = site.precision != Precision::Float32;
    const auto run = [=](const RunContext& context) {
        const std::span<const Index> symbols = context.symbols;
        const Shape scores = evaluate(op.scores, symbols);
        Attend attend{.queryCount = narrow(scores[scores.rank() - 2]),
                      .keyCount = narrow(scores.back()),
                      .keySize = narrow(op.keySize.evaluate(symbols)),
                      .valueSize = narrow(op.valueSize.evaluate(symbols)),
                      .scoreScale = op.scoreScale,
                      .valueScale = op.valueScale,
                      .zeroesNaNs = op.zeroesNaNs,
                      .mayRound = mayRound,
                      .queries = matricesIn(queries.in(context), op.queries, symbols),
                      .keys = matricesIn(keys.in(context), op.keys, symbols),
                      .values = matricesIn(values.in(context), op.values, symbols),
                      .mask = maskOver(scores, mask.in(context)),
                      .results = matricesIn(context.output(), op.results, symbols)};
        std::swap(attend.keys.rowStride, attend.keys.columnStride); // The operator's are columns.
        attend.count = narrow(scores.elements(0, scores.rank() - 2) * attend.tilesDown() *
                              attend.tilesAcross());
        return launch(context, attend);
    };
    return Kernel{.run = run, .name = "CUDA attention"};
}

Result<Kernel> makeRotaryEmbedding(const ops::RotaryEmbedding& op, Site& site) {
    using enum ops::RotaryEmbedding::Input;
    TRY(site.requireReal());
    const Operand data = TRY(site.operand(Data));
    const Operand cosines = TRY(site.operand(Cosines));
    const Operand sines = TRY(site.operand(Sines));
    const Operand positions = TRY(site.operand(Positions));
    return Kernel{[=](const RunContext& context) {
        const TensorView& x = data.in(context);
        const TensorView& angles = cosines.in(context);
        const TensorView& given = positions.in(context);
        const Shape steps =
            cpu::broadcastStrides((given.present() ? given : angles).shape.slice(0, 2), 2);
        const bool headsFirst = x.rank() == 4;
        const Shape heads{x.shape[0], x.shape[1], headsFirst ? x.shape[2] : op.heads};
        const Shape strides{steps[0], headsFirst ? 0 : steps[1], headsFirst ? steps[1] : 0};
        return launch(context, Rotate{.count = narrow(x.elements()),
                                      .size = narrow(x.elements() / heads.elements()),
                                      .pairs = narrow(angles.shape.back()),
                                      .interleaved = op.interleaved,
                                      .tokens = walkOf<1>(heads, {strides}),
                                      .angleRows = narrow(angles.elements() / angles.shape.back()),
                                      .positions = elementsOf(given),
                                      .cosines = elementsOf(angles),
                                      .sines = elementsOf(sines.in(context)),
                                      .input = elementsOf(x),
                                      .output = elementsOf(context.output()),
                                      .fault = queueOf(context).fault()});
    }};
}

} // namespace

void addAttentionSteps(StepTable& table) {
    table.add(makeAttention);
    table.add(makeRotaryEmbedding);
}

} // namespace arenascope::cuda
