#include "engine/backends/cpu/simd/low_bit_matrix.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/backends/cpu/tuned/operands.h"
#include "engine/graph/ops/low_bit.h"

namespace arenascope::cpu {
namespace {

Result<simd::LowBitMatrix> packLowBitMatrix(const ops::MatMulNBits& op, const Site& site) {
    using enum ops::MatMulNBits::Input;
    const Tensor codes = TRY(readOperand(site, Codes));
    const Tensor scales = TRY(readOperand(site, Scales));
    const Tensor packedPoints = TRY(readOperand(site, ZeroPoints));
    const Tensor bias = TRY(readOperand(site, Bias));
    std::vector<std::uint8_t> zeroPoints(site.has(ZeroPoints) ? op.columns * op.blocks() : 0);
    for (Index i = 0; i < std::ssize(zeroPoints); ++i)
        zeroPoints[i] = op.codeAt(packedPoints.as<std::uint8_t>() +
                                      i / op.blocks() * op.zeroPointBytesPerColumn(),
                                  i % op.blocks());
    return simd::LowBitMatrix::pack({.depth = op.depth,
                                     .columns = op.columns,
                                     .bits = static_cast<int>(op.bits),
                                     .blockSize = op.blockSize,
                                     .codes = codes.as<std::uint8_t>(),
                                     .scales = scales.as<float>(),
                                     .zeroPoints = zeroPoints.empty() ? nullptr : zeroPoints.data(),
                                     .bias = bias.as<float>(),
                                     .roundsRows = op.roundsData(packedPoints.type)});
}

Result<Kernel> makeLowBitProduct(const ops::MatMulNBits& op, const Site& site) {
    using enum ops::MatMulNBits::Input;
    const std::vector<int> weights{Codes, Scales, ZeroPoints, Bias};
    const auto isComputed = [&](int input) {
        return site.has(input) && site.graph.constant(site.node.input(input)) == nullptr;
    };
    if (site.input(Data).dtype != DataType::Float32 || std::ranges::any_of(weights, isComputed) ||
        (site.has(ZeroPoints) && site.input(ZeroPoints).dtype != DataType::UInt8))
        return site.refuseType();

    const auto matrix = std::make_shared<const simd::LowBitMatrix>(TRY(packLowBitMatrix(op, site)));
    const auto run = [matrix, columns = op.columns](const RunContext& context) {
        const TensorView& y = context.output();
        matrix->multiply(context.input(Data).as<float>(), y.elements() / columns, y.as<float>(),
                         context.scratch, context.pool);
        return RunStatus();
    };
    const Index mostRows = largest(site.output().shape).elements() / op.columns;
    return Kernel{.run = run,
                  .name = simdKernelName(toText(op.bits) + "-bit product"),
                  .reason = Message("its weights are constant, so they are packed once"),
                  .scratchBytes = matrix->scratchBytes(mostRows, site.threads),
                  .weightBytes = matrix->packedBytes(),
                  .unreadInputs = weights};
}

} // namespace

void addTunedLowBitProducts(KernelTable& table) {
    table.add(makeLowBitProduct);
}

} // namespace arenascope::cpu
