#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/simd/code_kernels.h"
#include "engine/backends/cpu/simd/rows.h"
#include "engine/backends/cpu/tuned/adapt.h"
#include "engine/backends/cpu/tuned/kernels.h"

// Element-wise work on 8-bit codes.

namespace arenascope::cpu {
namespace {

using simd::Code;

Kernel onCodes(Kernel kernel, const Site& site) {
    kernel.name = simdKernelName(site.node.op.name());
    kernel.reason = Message("its elements are 8-bit codes and lie in rows");
    return kernel;
}

simd::Coding codingOfRun(const RunContext& context, DataType type) {
    const TensorView& zeroPoint = context.input(2);
    return {zeroPoint.present() ? static_cast<int>(zeroPoint.integerAt(0)) : 0,
            type == DataType::Int8};
}

RunStatus quantizeAll(const RunContext& context) {
    const TensorView& y = context.output();
    const simd::Coding coding = codingOfRun(context, y.type);
    context.pool.forRanges(y.elements(), kGrain, [&](Index begin, Index end) {
        simd::activeCodeKernels().quantize(context.input(0).as<float>() + begin,
                                           *context.input(1).as<float>(), coding,
                                           y.as<Code>() + begin, end - begin);
    });
    return {};
}

RunStatus dequantizeAll(const RunContext& context) {
    const TensorView& x = context.input(0);
    const simd::Coding coding = codingOfRun(context, x.type);
    context.pool.forRanges(x.elements(), kGrain, [&](Index begin, Index end) {
        simd::activeCodeKernels().dequantize(x.as<Code>() + begin, coding,
                                             *context.input(1).as<float>(),
                                             context.output().as<float>() + begin, end - begin);
    });
    return {};
}

bool hasOneFloatScale(const Site& site) {
    return site.input(1).dtype == DataType::Float32 && site.input(1).elements() == 1;
}

Result<Kernel> makeTunedQuantize(const ops::QuantizeLinear& op, const Site& site) {
    if (site.input(0).dtype != DataType::Float32 || !ops::isCode(site.output().dtype) ||
        !hasOneFloatScale(site) || isHalf(op.precision))
        return site.refuseType();
    return onCodes({quantizeAll}, site);
}

Result<Kernel> makeTunedDequantize(const ops::DequantizeLinear&, const Site& site) {
    if (!ops::isCode(site.input(0).dtype) || !hasOneFloatScale(site))
        return site.refuseType();
    return onCodes({dequantizeAll}, site);
}

RunStatus lookUpParts(const ops::Lookup& op, const RunContext& context) {
    // Parts take turns on rows that stay in the first-level cache.
    constexpr Index kBlockBytes = 16 << 10;
    const TensorView& y = context.output();
    const bool isFlat = op.tables.size() == 1 && context.outputRowStride == 0;
    const Index width = isFlat ? 1 : y.shape.back();
    const Index stride = context.outputRowStride != 0 ? context.outputRowStride : width;
    const Index blockRows = kBlockBytes / width + 1;
    context.pool.forRanges(y.elements() / width, 2 * blockRows, [&](Index row, Index end) {
        for (; row < end; row += blockRows) {
            simd::CodeRows job{.rows = std::min(blockRows, end - row),
                               .y = y.as<Code>() + row * stride,
                               .yStride = stride};
            for (std::size_t part = 0; part < op.tables.size(); ++part, job.y += job.columns) {
                const TensorView& x = context.input(part);
                job.columns = job.xStride = isFlat ? 1 : x.shape.back();
                job.x = x.as<Code>() + row * job.columns;
                simd::activeCodeKernels().lookUp(op.tables[part].bytes, job);
            }
        }
    });
    return {};
}

Result<Kernel> makeLookup(const ops::Lookup& op, const Site& site) {
    Kernel kernel = kernelOf(op, lookUpParts);
    kernel.writesSpacedRows = true;
    return onCodes(op.tables.size() == 1 ? inPlace(kernel) : kernel, site);
}

/// Takes the tensor for rows of several pixels, so that narrow ones still fill the vectors.
struct RescalePlan {
    ops::Rescale op; ///< With scales and shifts for one such row.
    Index channels;

    Index columns() const { return std::ssize(op.epilogue.scales); }
};

/// The elements from `begin` to `end`, of which the first is the first channel.
void rescaleStretch(const RescalePlan& plan, const RunContext& context, const float* scales,
                    Index begin, Index end) {
    const TensorView& x = context.input(ops::QuantizedData);
    const Index columns = plan.columns();
    const Index whole = (end - begin) / columns;
    for (const auto& [first, rows, width] :
         {std::tuple{begin, whole, columns},
          {begin + whole * columns, 1, end - begin - whole * columns}}) {
        simd::Rescaling job = toSimd(plan.op.epilogue, context, columns);
        job.scales = scales;
        job.shifts = plan.op.epilogue.shifts.data();
        job.y = context.output().raw() + first * byteSize(job.to);
        if (job.addend.codes != nullptr)
            job.addend.codes += first;
        job.from = x.type;
        job.x = x.as<Code>() + first;
        job.xStride = columns;
        job.zeroPoint = plan.op.zeroPoint;
        job.rows = rows;
        job.columns = width;
        simd::activeCodeKernels().rescale(job);
    }
}

RunStatus rescaleAll(const RescalePlan& plan, const RunContext& context) {
    const TensorView& gate = context.input(ops::QuantizedFactors);
    const Index images = gate.present() ? gate.shape[0] : 1;
    const Index pixels = context.output().elements() / plan.channels / images;
    const Index parts = std::clamp<Index>(pixels * plan.channels / kGrain, 1,
                                          ceilDivide(context.pool.threads(), images));
    context.pool.forEach(images * parts, [&](Index task, int thread) {
        const Index image = task / parts;
        const float* scales = plan.op.epilogue.scales.data();
        if (gate.present()) {
            auto* gated = reinterpret_cast<float*>(context.scratch +
                                                   thread * scratchFor<float>(plan.columns()));
            for (Index at = 0; at < plan.columns(); at += plan.channels)
                simd::combine(simd::Arithmetic::Multiply, scales + at,
                              gate.as<float>() + image * plan.channels, gated + at, plan.channels);
            scales = gated;
        }
        const auto [begin, end] =
            simd::Range{image * pixels, (image + 1) * pixels}.part(task % parts, parts);
        rescaleStretch(plan, context, scales, begin * plan.channels, end * plan.channels);
    });
    return {};
}

Result<Kernel> makeRescale(const ops::Rescale& op, const Site& site) {
    constexpr Index kLeastColumns = 256;
    const bool byChannel = op.needsChannelsLast || op.epilogue.scales.size() > 1;
    RescalePlan plan{op, byChannel ? largest(site.output().shape).back() : 1};
    for (std::vector<float>* each : {&plan.op.epilogue.scales, &plan.op.epilogue.shifts})
        for (Index at = 0; std::ssize(*each) < roundUp(kLeastColumns, plan.channels); ++at)
            each->push_back(float{(*each)[at]});
    Kernel kernel = kernelOf(plan, rescaleAll);
    kernel.weightBytes = 2 * plan.columns() * sizeof(float);
    kernel.overwritableInputs = {ops::QuantizedData, ops::QuantizedResidual};
    if (site.has(ops::QuantizedFactors))
        kernel.scratchBytes = site.threads * scratchFor<float>(plan.columns());
    return onCodes(std::move(kernel), site);
}

} // namespace

void addTunedCodes(KernelTable& table) {
    table.add(makeTunedQuantize);
    table.add(makeTunedDequantize);
    table.add(makeLookup);
    table.add(makeRescale);
}

} // namespace arenascope::cpu
