#include "engine/graph/ops/low_bit.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/product.h"
#include "engine/backends/cpu/simd/low_bit_kernels.h"

#include <cmath>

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

void roundBlock(std::span<const float> block, float* rounded) {
    float peak = 0;
    for (const float x : block)
        peak = std::max(peak, std::abs(x));
    const simd::ByteScale scale(peak);
    for (const float x : block)
        *rounded++ = std::nearbyint(x * scale.inverse) * scale.step;
}

void roundData(const MatMulNBits& op, const TensorView& data, float* rounded) {
    for (Index row = 0; row < data.elements(); row += op.depth)
        for (Index k = 0; k < op.depth; k += op.blockSize)
            roundBlock(
                data.values<const float>().subspan(row + k, std::min(op.blockSize, op.depth - k)),
                rounded + row + k);
}

RunStatus runMatMulNBits(const MatMulNBits& op, const RunContext& context, ProductLibrary library) {
    const TensorView& x = context.input(MatMulNBits::Data);
    const TensorView& bias = context.input(MatMulNBits::Bias);
    const TensorView& y = context.output();
    ScratchCutter scratch(context.scratch);
    auto* data = x.as<float>();
    if (op.roundsData(context.input(MatMulNBits::ZeroPoints).type)) {
        data = scratch.take<float>(x.elements());
        roundData(op, x, data);
    }
    if (bias.present())
        copyStrided(bias.raw(), broadcastStrides(bias.shape, y.rank()), y, context.pool);

    const Index perThread = kDequantizedColumns * op.depth;
    auto* allWeights = scratch.take<float>(context.pool.threads() * perThread);
    context.pool.forEach(ceilDivide(op.columns, kDequantizedColumns), [&](Index part, int thread) {
        float* weights = allWeights + thread * perThread;
        const Index first = part * kDequantizedColumns;
        const Index count = std::min(kDequantizedColumns, op.columns - first);
        for (Index column = 0; column < count; ++column)
            dequantizeColumn(op, context, first + column, weights + column * op.depth);
        multiply(Product<float>{.m = y.elements() / op.columns,
                                .n = count,
                                .k = op.depth,
                                .a = {data, op.depth},
                                .b = {weights, op.depth, true},
                                .c = y.as<float>() + first,
                                .cStride = op.columns,
                                .beta = bias.present() ? 1.0F : 0.0F},
                 library);
    });
    return {};
}

Result<Kernel> makeMatMulNBits(const MatMulNBits& op, const Site& site) {
    using enum MatMulNBits::Input;
    if (site.input(Data).dtype != DataType::Float32)
        return site.refuseType();
    const bool rounds =
        op.roundsData(site.has(ZeroPoints) ? site.input(ZeroPoints).dtype : DataType::Undefined);
    return Kernel{
        .run = [op, library = site.library](
                   const RunContext& context) { return runMatMulNBits(op, context, library); },
        .name = productKernelName("dequantising product", site),
        .scratchBytes = scratchFor<float>(rounds ? largest(site.input(Data).shape).elements() : 0) +
                        scratchFor<float>(site.threads * kDequantizedColumns * op.depth)};
}

} // namespace

void addLowBitKernels(KernelTable& table) {
    table.add(makeMatMulNBits);
}

} // namespace arenascope::cpu
