#include "engine/graph/ops/indexing.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"

namespace arenascope::cpu {
namespace {

using ops::ScatterReduction;

/// The runs of the data's elements that the indices name, in their order.
struct NamedRuns {
    std::span<Index> starts;
    Index length = 1;
};

using LocatedRuns = tl::expected<NamedRuns, RunError>;

tl::expected<Index, RunError> positionAt(const TensorView& indices, Index at, Index extent) {
    const Index index = indices.integerAt(at);
    if (index < -extent || index >= extent)
        return runFailure("index {} is outside an axis of {}", index, extent);
    return index < 0 ? index + extent : index;
}

LocatedRuns locateElements(Index namedAxis, const RunContext& context) {
    const Shape& data = context.input(0).shape;
    const TensorView& indices = context.input(1);
    const int axis = wrapAxis(namedAxis, data.rank());
    Shape strides = data.strides();
    const Index step = std::exchange(strides[axis], 0);
    const std::span starts(reinterpret_cast<Index*>(context.scratch), indices.elements());
    Shape position = Shape::filled(data.rank(), 0);
    for (Index i = 0; i < std::ssize(starts); ++i, advance(position, indices.shape))
        starts[i] = offsetOf(position, strides) + step * TRY(positionAt(indices, i, data[axis]));
    return NamedRuns{starts};
}

LocatedRuns locateSlices(Index batchDims, const RunContext& context) {
    const Shape& data = context.input(0).shape;
    const TensorView& indices = context.input(1);
    const auto first = static_cast<int>(batchDims);
    const auto depth = static_cast<int>(indices.shape.back());
    const Index perBatch = indices.shape.elements(first, indices.rank() - 1);
    const Index length = data.elements(first + depth, data.rank());
    const std::span starts(reinterpret_cast<Index*>(context.scratch),
                           data.elements(0, first) * perBatch);
    for (Index i = 0; i < std::ssize(starts); ++i) {
        Index slice = i / perBatch;
        for (int k = 0; k < depth; ++k)
            slice =
                slice * data[first + k] + TRY(positionAt(indices, i * depth + k, data[first + k]));
        starts[i] = slice * length;
    }
    return NamedRuns{starts, length};
}

RunStatus gatherRuns(const NamedRuns& runs, const RunContext& context) {
    const Index size = byteSize(context.input(0).type);
    std::byte* next = context.output().raw();
    for (const Index start : runs.starts)
        next = std::copy_n(context.input(0).raw() + start * size, runs.length * size, next);
    return {};
}

template <class T>
T combineUpdate(ScatterReduction reduction, T held, T update) {
    switch (reduction) {
    case ScatterReduction::Add: return plus(held, update);
    case ScatterReduction::Mul: return times(held, update);
    case ScatterReduction::Max: return greater(held, update);
    case ScatterReduction::Min: return lesser(held, update);
    case ScatterReduction::None: break;
    }
    return update;
}

using CombinableTypes = NumberTypes::With<bool>;

RunStatus scatterRuns(const NamedRuns& runs, ScatterReduction reduction,
                      const RunContext& context) {
    const TensorView& y = context.output();
    if (y.data != context.input(0).data)
        std::copy_n(context.input(0).raw(), y.bytes(), y.raw());
    const auto scatter = [&]<class T> {
        const T* update = context.input(2).as<T>();
        for (const Index start : runs.starts)
            for (T& held : std::span(y.as<T>() + start, runs.length))
                held = combineUpdate(reduction, held, *update++);
    };
    if (reduction == ScatterReduction::None)
        visitBySize(y.type, scatter);
    else
        CombinableTypes::visit(y.type, scatter);
    return {};
}

/// Leaves room for the start of each run, where `indexAxes` of the indices go into naming one.
Kernel withRunScratch(Kernel kernel, const Site& site, int indexAxes) {
    const Shape indices = largest(site.input(1).shape);
    kernel.scratchBytes = scratchFor<Index>(indices.elements(0, indices.rank() - indexAxes));
    return kernel;
}

Result<Kernel> asScatter(Kernel kernel, ScatterReduction reduction, const Site& site) {
    if (reduction != ScatterReduction::None && !CombinableTypes::contains(site.input(0).dtype))
        return site.refuseType();
    return inPlace(std::move(kernel));
}

RunStatus runGatherElements(const ops::GatherElements& op, const RunContext& context) {
    return gatherRuns(TRY(locateElements(op.axis, context)), context);
}

RunStatus runGatherND(const ops::GatherND& op, const RunContext& context) {
    return gatherRuns(TRY(locateSlices(op.batchDims, context)), context);
}

RunStatus runScatterElements(const ops::ScatterElements& op, const RunContext& context) {
    return scatterRuns(TRY(locateElements(op.axis, context)), op.reduction, context);
}

RunStatus runScatterND(const ops::ScatterND& op, const RunContext& context) {
    return scatterRuns(TRY(locateSlices(0, context)), op.reduction, context);
}

Result<Kernel> makeGatherElements(const ops::GatherElements& op, const Site& site) {
    return withRunScratch(kernelOf(op, runGatherElements), site, 0);
}

Result<Kernel> makeGatherND(const ops::GatherND& op, const Site& site) {
    return withRunScratch(kernelOf(op, runGatherND), site, 1);
}

Result<Kernel> makeScatterElements(const ops::ScatterElements& op, const Site& site) {
    return asScatter(withRunScratch(kernelOf(op, runScatterElements), site, 0), op.reduction, site);
}

Result<Kernel> makeScatterND(const ops::ScatterND& op, const Site& site) {
    return asScatter(withRunScratch(kernelOf(op, runScatterND), site, 1), op.reduction, site);
}

} // namespace

void addIndexingKernels(KernelTable& table) {
    table.add(makeGatherElements);
    table.add(makeGatherND);
    table.add(makeScatterElements);
    table.add(makeScatterND);
}

} // namespace arenascope::cpu
