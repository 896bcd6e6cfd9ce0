#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/binary.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/simd/transpose.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/extremes.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/unary.h"

namespace arenascope::cpu {
namespace {

using ops::Activate;

/// Calls `row(x, y, count)` on stretches of the first input and the output.
template <class Row>
RunStatus mapRows(const RunContext& context, const Row& row) {
    context.pool.forRanges(context.output().elements(), kGrain, [&](Index begin, Index end) {
        row(context.input(0).as<float>() + begin, context.output().as<float>() + begin,
            end - begin);
    });
    return {};
}

RunStatus activateAll(const Activate& op, const RunContext& context) {
    return mapRows(context, [&](const float* x, float* y, Index count) {
        simd::activate(toSimd(op.activation, nullptr), x, y, count);
    });
}

RunStatus activatePixels(const Activate& op, const RunContext& context) {
    const auto floats = [&](Activate::Input input) { return context.input(input).as<float>(); };
    const Index channels = context.output().shape.back();
    context.pool.forRanges(context.output().elements() / channels, grainOf(channels),
                           [&](Index begin, Index end) {
                               simd::scaleAndShift(floats(Activate::Data) + begin * channels,
                                                   floats(Activate::Scale), floats(Activate::Shift),
                                                   toSimd(op.activation, floats(Activate::Slopes)),
                                                   context.output().as<float>() + begin * channels,
                                                   end - begin, channels);
                           });
    return {};
}

RunStatus activatePlanes(const Activate& op, const RunContext& context) {
    const auto floats = [&](Activate::Input input) { return context.input(input).as<float>(); };
    const AxisSplit split(context.output().shape, 1);
    context.pool.forRanges(
        split.outer * split.extent, grainOf(split.inner), [&](Index plane, Index end) {
            for (; plane < end; ++plane) {
                const Index channel = plane % split.extent;
                const float* x = floats(Activate::Data) + plane * split.inner;
                float* y = context.output().as<float>() + plane * split.inner;
                if (const float* scale = floats(Activate::Scale))
                    simd::combine(simd::Arithmetic::Multiply, std::exchange(x, y), scale[channel],
                                  y, split.inner);
                if (const float* shift = floats(Activate::Shift))
                    simd::combine(simd::Arithmetic::Add, std::exchange(x, y), shift[channel], y,
                                  split.inner);
                const float* slopes = floats(Activate::Slopes);
                simd::activate(
                    slopes != nullptr
                        ? simd::Activation{simd::Activation::Kind::LeakyRelu, slopes[channel]}
                        : toSimd(op.activation, nullptr),
                    x, y, split.inner);
            }
        });
    return {};
}

Result<Kernel> makeActivate(const Activate& op, const Site& site) {
    const bool byChannel =
        site.has(Activate::Scale) || site.has(Activate::Shift) || site.has(Activate::Slopes);
    const bool channelsAreLast =
        site.input(0).layout == Layout::ChannelsLast || site.input(0).rank() == 2;
    return vectorized(inPlace(kernelOf(op, !byChannel        ? activateAll
                                           : channelsAreLast ? activatePixels
                                                             : activatePlanes)),
                      site);
}

Result<Kernel> makeTunedUnary(const ops::Unary& op, const Site& site) {
    using enum ops::Unary::Kind;
    if (site.input(0).dtype != DataType::Float32 || (op.kind != Exp && op.kind != Erf))
        return site.refuseType();
    const auto run = [row = op.kind == Exp ? simd::exp : simd::erf](const RunContext& context) {
        return mapRows(context, row);
    };
    return vectorized(inPlace({run}), site);
}

template <simd::Arithmetic Operation>
void combineRow(const void* left, Index stepA, const void* right, Index stepB, void* result,
                Index count) {
    const auto* a = static_cast<const float*>(left);
    const auto* b = static_cast<const float*>(right);
    auto* y = static_cast<float*>(result);
    if (stepA == 0)
        simd::combine(Operation, *a, b, y, count);
    else if (stepB == 0)
        simd::combine(Operation, a, *b, y, count);
    else
        simd::combine(Operation, a, b, y, count);
}

Result<Kernel> makeTunedBinary(const ops::Binary& op, const Site& site) {
    using enum ops::Binary::Kind;
    using simd::Arithmetic;
    const BinaryRow row = op.kind == Add   ? combineRow<Arithmetic::Add>
                          : op.kind == Sub ? combineRow<Arithmetic::Subtract>
                          : op.kind == Mul ? combineRow<Arithmetic::Multiply>
                          : op.kind == Div ? combineRow<Arithmetic::Divide>
                                           : BinaryRow();
    if (site.input(0).dtype != DataType::Float32 || row == nullptr)
        return site.refuseType();
    return vectorized(broadcastingKernel(row), site);
}

RunStatus softmaxRows(const RunContext& context) {
    const Index length = context.output().shape.back();
    context.pool.forRanges(
        context.output().elements() / length, grainOf(4 * length), [&](Index row, Index end) {
            simd::softmaxRows(context.input(0).as<float>() + row * length,
                              context.output().as<float>() + row * length, end - row, length);
        });
    return {};
}

Result<Kernel> makeTunedSoftmax(const ops::Softmax& op, const Site& site) {
    const TensorType& type = site.input(0);
    if (type.dtype != DataType::Float32 || op.kind != ops::Softmax::Kind::Softmax ||
        wrapAxis(op.axis, type.rank()) != type.rank() - 1)
        return site.refuseType();
    return vectorized(inPlace({softmaxRows}), site);
}

/// Gives each output an extreme of the whole input: the largest element, or else the least.
template <std::size_t Outputs>
RunStatus findExtremes(const std::array<bool, Outputs>& largest, const RunContext& context) {
    constexpr Index kMostParts = 64;
    constexpr Index kStretch = 4096; // The second output finds it in the first-level cache.
    const TensorView& x = context.input(0);
    const Index parts = std::clamp<Index>(x.elements() / kGrain, 1,
                                          std::min<Index>(context.pool.threads(), kMostParts));
    std::array<std::array<float, kMostParts>, Outputs> extremes;
    context.pool.forEach(parts, [&](Index part, int) {
        const simd::Range own = simd::Range{0, x.elements()}.part(part, parts);
        std::array<float, Outputs> best;
        best.fill(x.as<float>()[own.begin]);
        for (Index at = own.begin; at < own.end; at += kStretch) {
            for (std::size_t i = 0; i < Outputs; ++i) {
                const float found =
                    simd::extreme(x.as<float>() + at, std::min(kStretch, own.end - at), largest[i]);
                best[i] = largest[i] ? greater(best[i], found) : lesser(best[i], found);
            }
        }
        for (std::size_t i = 0; i < Outputs; ++i)
            extremes[i][part] = best[i];
    });
    for (std::size_t i = 0; i < Outputs; ++i)
        *context.outputs[i].as<float>() = simd::extreme(extremes[i].data(), parts, largest[i]);
    return {};
}

Result<Kernel> makeTunedReduce(const ops::Reduce& op, const Site& site) {
    using enum ops::Reduce::Kind;
    if (site.input(0).dtype != DataType::Float32 || (op.kind != Max && op.kind != Min) ||
        site.output().elements() != 1 || site.input(0).elements().bounds().low < 1)
        return site.refuseType();
    return vectorized(kernelOf(std::array{op.kind == Max}, findExtremes<1>), site);
}

/// The range of a whole tensor, which a dynamically quantised model finds before each product.
Result<Kernel> makeExtremes(const ops::Extremes&, const Site& site) {
    return vectorized(kernelOf(std::array{false, true}, findExtremes<2>), site);
}

/// Takes the orders that leave some leading axes alone and swap the two runs of axes after them.
Result<Kernel> makeTunedTranspose(const ops::Transpose& op, const Site& site) {
    const TensorType& type = site.input(0);
    const Shape order = op.order(type.rank());
    int kept = 0;
    while (kept < order.rank() && order[kept] == kept)
        ++kept;
    const Index size = byteSize(type.dtype);
    if ((size != 1 && size != 4) || kept == order.rank())
        return site.refuseType();
    const auto cut = static_cast<int>(order[kept]);
    Shape restored = order;
    std::rotate(restored.begin() + kept, restored.end() - (cut - kept), restored.end());
    const std::span<const Dim> extents = type.shape;
    if (!std::ranges::is_sorted(restored) || product(extents.subspan(kept, cut - kept)) == 1 ||
        product(extents.subspan(cut)) == 1)
        return site.refuseType();

    const auto transpose = size == 1 ? simd::transposeBytes : simd::transpose;
    const auto run = [kept, cut, transpose](const RunContext& context) {
        const TensorView& x = context.input(0);
        transpose(x.data, x.shape.elements(0, kept), x.shape.elements(kept, cut),
                  x.shape.elements(cut, x.rank()), context.output().data, context.pool);
        return RunStatus();
    };
    return Kernel{run, simdKernelName("Transpose"), Message("it swaps rows and columns")};
}

RunStatus rearrange(const ops::Rearrange& op, const RunContext& context) {
    TensorView target = context.output();
    target.shape = {};
    Shape strides;
    for (const auto& [extent, stride] : op.view.digits()) {
        target.shape.append(extent.evaluate(context.symbols));
        strides.append(stride.evaluate(context.symbols));
    }
    const Index first = op.view.offset().evaluate(context.symbols);
    copyStrided(context.input(0).raw() + first * byteSize(target.type), strides, target,
                context.pool);
    return {};
}

Result<Kernel> makeRearrange(const ops::Rearrange& op, const Site&) {
    const auto& digits = op.view.digits();
    Kernel kernel = kernelOf(op, rearrange);
    if (const auto first = op.view.offset().constant();
        first && digits.size() == 1 && digits[0].stride == 1)
        kernel.viewOffsets = {*first * byteSize(op.output.dtype)};
    kernel.name = "strided copy";
    kernel.reason = Message("several moves in a row come to one");
    return kernel;
}

} // namespace

void addTunedElementwise(KernelTable& table) {
    table.add(makeActivate);
    table.add(makeTunedUnary);
    table.add(makeTunedBinary);
    table.add(makeTunedSoftmax);
    table.add(makeTunedReduce);
    table.add(makeExtremes);
    table.add(makeTunedTranspose);
    table.add(makeRearrange);
}

} // namespace arenascope::cpu
