#include "engine/graph/ops/movement.h"

#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/reshaping.h"
#include "engine/graph/ops/cache.h"

namespace arenascope::cpu {
namespace {

RunStatus runTranspose(const ops::Transpose& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const Shape dense = x.shape.strides();
    Shape strides;
    for (const Index axis : op.order(x.rank()))
        strides.append(dense[axis]);
    copyStrided(x.raw(), strides, context.output(), context.pool);
    return {};
}

Result<Kernel> makeTranspose(const ops::Transpose& op, const Site& site) {
    const TensorType& type = site.input(0);
    std::vector<Index> moved;
    for (const Index axis : op.order(type.rank()))
        if (type.shape[axis] != 1)
            moved.push_back(axis);
    return std::ranges::is_sorted(moved) ? viewKernel() : kernelOf(op, runTranspose);
}

/// Calls `copy(inWhole, inPart, bytes)` on each run of bytes that a part shares with the whole,
/// when the parts lie side by side along `axis`.
template <class Copy>
void forEachSharedRun(const TensorView& whole, std::span<const TensorView> parts, Index axis,
                      ThreadPool& pool, const Copy& copy) {
    const Index rows = whole.shape.elements(0, wrapAxis(axis, whole.rank()));
    const Index rowBytes = static_cast<Index>(whole.bytes()) / rows;
    pool.forRanges(rows, grainOf(rowBytes / 4), [&](Index begin, Index end) {
        Index column = 0;
        for (const TensorView& part : parts) {
            const Index bytes = static_cast<Index>(part.bytes()) / rows;
            const bool inPlace = part.raw() == whole.raw() + column;
            for (Index row = begin; row < end && !inPlace; ++row)
                copy(whole.raw() + row * rowBytes + column, part.raw() + row * bytes, bytes);
            column += bytes;
        }
    });
}

RunStatus runConcat(const ops::Concat& op, const RunContext& context) {
    forEachSharedRun(
        context.output(), context.inputs, op.axis, context.pool,
        [](std::byte* whole, std::byte* part, Index bytes) { std::copy_n(part, bytes, whole); });
    return {};
}

RunStatus runSplit(const ops::Split& op, const RunContext& context) {
    forEachSharedRun(
        context.input(0), context.outputs, op.axis, context.pool,
        [](std::byte* whole, std::byte* part, Index bytes) { std::copy_n(whole, bytes, part); });
    return {};
}

Result<Kernel> makeConcat(const ops::Concat& op, const Site& site) {
    Kernel kernel = kernelOf(op, runConcat);
    kernel.joinedAxis = wrapAxis(op.axis, site.output().rank());
    return site.node.inputs.size() == 1 ? viewKernel() : kernel;
}

RunStatus runAppend(const ops::AppendToCache& op, const RunContext& context) {
    const TensorView& cache = context.input(ops::AppendToCache::Cache);
    const TensorView& tokens = context.input(ops::AppendToCache::Tokens);
    const TensorView& grown = context.output();
    if (grown.data != cache.data)
        std::copy_n(cache.raw(), cache.bytes(), grown.raw());
    const Index heads = cache.shape.elements(0, cache.rank() - 2);
    const std::size_t added = tokens.bytes() / heads;
    std::byte* end = grown.raw() + op.cached.evaluate(context.symbols) * cache.shape.back() *
                                       byteSize(cache.type);
    for (Index head = 0; head < heads; ++head)
        std::copy_n(tokens.raw() + head * added, added, end + head * (cache.bytes() / heads));
    return {};
}

Result<Kernel> makeAppend(const ops::AppendToCache& op, const Site&) {
    return kernelOf(op, runAppend);
}

Result<Kernel> makeSplit(const ops::Split& op, const Site& site) {
    if (std::ranges::count(site.node.outputs, kAbsent) != 0)
        return unsupported("Split must name all of its outputs");
    Kernel kernel = kernelOf(op, runSplit);
    kernel.unreadInputs = {1};
    const int axis = wrapAxis(op.axis, site.input(0).rank());
    Dim start;
    for (const ValueId output : site.node.outputs) {
        if (const auto offset = stretchOffset(site.input(0), axis, start))
            kernel.viewOffsets.push_back(*offset);
        start = start + site.graph.type(output).shape[axis];
    }
    if (kernel.viewOffsets.size() < site.node.outputs.size())
        kernel.viewOffsets.clear();
    return kernel;
}

RunStatus runSlice(const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& starts = context.input(1);
    const TensorView& ends = context.input(2); // Only where the plan does not know the extents.
    const TensorView& axes = context.input(3);
    const TensorView& steps = context.input(4);
    Shape strides = x.shape.strides();
    Index first = 0;
    for (Index i = 0; i < starts.elements(); ++i) {
        const int axis = wrapAxis(axes.present() ? axes.integerAt(i) : i, x.rank());
        const Index extent = x.shape[axis];
        const Index step = steps.present() ? std::clamp(steps.integerAt(i), -extent, extent) : 1;
        const auto position = [&](const TensorView& bounds, Index lowest) {
            const Index bound = bounds.integerAt(i);
            return std::clamp(bound < 0 ? bound + extent : bound, lowest,
                              step > 0 ? extent : extent - 1);
        };
        const Index start = position(starts, 0);
        if (ends.present())
            context.outputs[0].shape[axis] =
                std::max<Index>(ceilDivide(position(ends, step > 0 ? 0 : -1) - start, step), 0);
        first += strides[axis] * std::min(start, extent - 1);
        strides[axis] *= step;
    }
    copyStrided(x.raw() + first * byteSize(x.type), strides, context.output(), context.pool);
    return {};
}

/// Null unless the slice cuts one axis, in steps of 1, and leaves one stretch of bytes.
Result<std::optional<std::size_t>> sliceOffset(const Site& site) {
    const TensorType& data = site.input(0);
    const auto onlyNumber = [&](int input, Index otherwise) -> Result<std::optional<Index>> {
        const Constant* constant = site.graph.constant(site.node.input(input));
        if (constant == nullptr || constant->elements() != 1)
            return site.has(input) ? std::nullopt : std::optional(otherwise);
        return TRY(constant->read()).integerAt(0);
    };
    const std::optional<Index> start = TRY(onlyNumber(1, 0));
    const std::optional<Index> named = TRY(onlyNumber(3, 0));
    if (!start || !named || TRY(onlyNumber(4, 1)) != 1 || std::abs(*start / 2) > INT32_MAX)
        return std::nullopt;
    const int axis = wrapAxis(*named, data.rank());
    const Dim& extent = data.shape[axis];
    return stretchOffset(data, axis, *start < 0 ? max(extent + *start, 0) : min(extent, *start));
}

Result<Kernel> makeSlice(const ops::Slice&, const Site& site) {
    if (!site.node.foundExtents.empty())
        return Kernel{runSlice};
    Kernel kernel{.run = runSlice, .unreadInputs = {2}};
    if (const auto offset = TRY(sliceOffset(site)))
        kernel.viewOffsets = {*offset};
    return kernel;
}

RunStatus runGather(const ops::Gather& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& indices = context.input(1);
    const AxisSplit split(x.shape, wrapAxis(op.axis, x.rank()));
    const Index count = indices.elements();
    for (Index i = 0; i < count; ++i)
        if (const Index index = indices.integerAt(i);
            index < -split.extent || index >= split.extent)
            return runFailure("index {} is outside an axis of {}", index, split.extent);

    const Index bytes = split.inner * byteSize(x.type);
    context.pool.forRanges(split.outer * count, grainOf(split.inner), [&](Index at, Index end) {
        for (; at < end; ++at) {
            const Index index = indices.integerAt(at % count);
            const Index row =
                at / count * split.extent + (index < 0 ? index + split.extent : index);
            std::copy_n(x.raw() + row * bytes, bytes, context.output().raw() + at * bytes);
        }
    });
    return {};
}

Result<Kernel> makeGather(const ops::Gather& op, const Site&) {
    return kernelOf(op, runGather);
}

RunStatus runExpand(const RunContext& context) {
    const TensorView& y = context.output();
    copyStrided(context.input(0).raw(), broadcastStrides(context.input(0).shape, y.rank()), y,
                context.pool);
    return {};
}

Result<Kernel> makeExpand(const ops::Expand&, const Site& site) {
    if (site.input(0).elements() == site.output().elements())
        return viewKernel();
    return Kernel{.run = runExpand, .unreadInputs = {1}};
}

} // namespace

void addMovementKernels(KernelTable& table) {
    table.add(makeTranspose);
    table.add(makeConcat);
    table.add(makeAppend);
    table.add(makeSplit);
    table.add(makeSlice);
    table.add(makeGather);
    table.add(makeExpand);
}

} // namespace arenascope::cpu
