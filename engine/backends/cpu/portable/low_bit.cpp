#include "engine/graph/ops/low_bit.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/product.h"

namespace arenascope::cpu {
namespace {

using ops::MatMulNBits;

/// Columns of weights that a thread holds as floats at once.
constexpr Index kDequantizedColumns = 32;

float zeroPointOf(const MatMulNBits& op, const TensorView& points, Index column, Index block) {
    if (!points.present())
        return static_cast<float>(op.defaultZeroPoint());
    if (points.type != DataType::UInt8)
        return points.as<float>()[column * op.blocks() + block];
    return static_cast<float>(
        op.codeAt(points.as<std::uint8_t>() + column * op.zeroPointBytesPerColumn(), block));
}

void dequantizeColumn(const MatMulNBits& op, const RunContext& context, Index column,
                      float* weights) {
    const std::uint8_t* codes =
        context.input(MatMulNBits::Codes).as<std::uint8_t>() + column * op.codeBytesPerColumn();
    const float* scales = context.input(MatMulNBits::Scales).as<float>() + column * op.blocks();
    for (Index block = 0; block < op.blocks(); ++block) {
        const float zero = zeroPointOf(op, context.input(MatMulNBits::ZeroPoints), column, block);
        const Index end = std::min((block + 1) * op.blockSize, op.depth);
        for (Index k = block * op.blockSize; k < end; ++k)
            weights[k] = (static_cast<float>(op.codeAt(codes, k)) - zero) * scales[block];
    }
}

Result<Kernel> makeMatMulNBits(const MatMulNBits& op, const Site& site) {
    if (site.input(MatMulNBits::Data).dtype != DataType::Float32)
        return site.refuseType();
    const std::size_t bytes = scratchFor<float>(kDequantizedColumns * op.depth);
    const auto run = [op, bytes, library = site.library](const RunContext& context) {
        const TensorView& y = context.output();
        const TensorView& bias = context.input(MatMulNBits::Bias);
        if (bias.present())
            copyStrided(bias.raw(), broadcastStrides(bias.shape, y.rank()), y, context.pool);
        context.pool.forEach(ceilDivide(op.columns, kDequantizedColumns), [&](Index part,
                                                                              int thread) {
            auto* weights = reinterpret_cast<float*>(context.scratch + thread * bytes);
            const Index first = part * kDequantizedColumns;
            const Index count = std::min(kDequantizedColumns, op.columns - first);
            for (Index column = 0; column < count; ++column)
                dequantizeColumn(op, context, first + column, weights + column * op.depth);
            multiply(Product<float>{.m = y.elements() / op.columns,
                                    .n = count,
                                    .k = op.depth,
                                    .a = {context.input(MatMulNBits::Data).as<float>(), op.depth},
                                    .b = {weights, op.depth, true},
                                    .c = y.as<float>() + first,
                                    .cStride = op.columns,
                                    .beta = bias.present() ? 1.0F : 0.0F},
                     library);
        });
        return RunStatus();
    };
    return Kernel{.run = run,
                  .name = productKernelName("dequantising product", site),
                  .scratchBytes = site.threads * bytes};
}

} // namespace

void addLowBitKernels(KernelTable& table) {
    table.add(makeMatMulNBits);
}

} // namespace arenascope::cpu
