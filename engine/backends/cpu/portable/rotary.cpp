#include "engine/backends/cpu/portable/rotary.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/graph/ops/attention.h"

namespace arenascope::cpu {
namespace {

template <class T>
RunStatus runRotaryEmbedding(const ops::RotaryEmbedding& op, const RunContext& context) {
    using enum ops::RotaryEmbedding::Input;
    const TensorView& x = context.input(Data);
    const TensorView& cosines = context.input(Cosines);
    const TensorView& positions = context.input(Positions);
    if (positions.present())
        TRY(checkRotaryPositions(positions.values<const Index>(), cosines.shape[0]));
    const RotationTable<T> table{cosines.as<T>(), context.input(Sines).as<T>(),
                                 cosines.shape.back(), op.interleaved};
    const Shape strides =
        broadcastStrides((positions.present() ? positions : cosines).shape.slice(0, 2), 2);

    const bool headsFirst = x.rank() == 4;
    const Index heads = headsFirst ? x.shape[1] : op.heads;
    const Index tokens = x.shape[x.rank() - 2];
    const Index size = headsFirst ? x.shape.back() : x.shape.back() / heads;
    context.pool.forRanges(x.elements() / size, grainOf(size), [&](Index begin, Index end) {
        for (Index head = begin; head < end; ++head) {
            const Index token = (headsFirst ? head : head / heads) % tokens;
            const Index row = head / (heads * tokens) * strides[0] + token * strides[1];
            table.rotate(x.as<T>() + head * size, size,
                         positions.present() ? positions.as<Index>()[row] : row,
                         context.output().as<T>() + head * size);
        }
    });
    return {};
}

Result<Kernel> makeRotaryEmbedding(const ops::RotaryEmbedding& op, const Site& site) {
    return site.forType<FloatTypes>(
        0, [&]<class T> { return inPlace(kernelOf(op, runRotaryEmbedding<T>)); });
}

} // namespace

RunStatus checkRotaryPositions(std::span<const Index> positions, Index rows) noexcept {
    for (const Index position : positions)
        if (position < 0 || position >= rows)
            return runFailure("position {} is outside the {} that have angles", position, rows);
    return {};
}

void addRotaryKernels(KernelTable& table) {
    table.add(makeRotaryEmbedding);
}

} // namespace arenascope::cpu
