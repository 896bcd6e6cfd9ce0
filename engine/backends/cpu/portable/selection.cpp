#include "engine/graph/ops/selection.h"

#include "engine/backends/cpu/portable/arithmetic.h"
#include "engine/backends/cpu/portable/kernels.h"
#include "engine/backends/cpu/portable/loops.h"
#include "engine/backends/cpu/portable/ranking.h"

#include <numeric>

namespace arenascope::cpu {
namespace {

template <class T>
RunStatus runArgExtreme(const ops::ArgExtreme& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const AxisSplit split(x.shape, wrapAxis(op.axis, x.rank()));
    const auto beats = [&](T a, T b) {
        return (op.largest ? a > b : a < b) || (isNan(a) && !isNan(b));
    };
    context.pool.forRanges(split.lines(), grainOf(split.extent), [&](Index line, Index end) {
        for (; line < end; ++line) {
            const T* first = x.as<T>() + split.lineStart(line);
            T best = *first;
            Index bestAt = 0;
            for (Index at = 1; at < split.extent; ++at) {
                const T element = first[at * split.inner];
                if (op.selectLastIndex ? !beats(best, element) : beats(element, best)) {
                    best = element;
                    bestAt = at;
                }
            }
            context.output().as<Index>()[line] = bestAt;
        }
    });
    return {};
}

Result<Kernel> makeArgExtreme(const ops::ArgExtreme& op, const Site& site) {
    return site.forType<NumberTypes>(0, [&]<class T> { return kernelOf(op, runArgExtreme<T>); });
}

RunStatus runTopK(const ops::TopK& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const TensorView& values = context.output(0);
    const TensorView& indices = context.output(1);
    const int axis = wrapAxis(op.axis, x.rank());
    const AxisSplit from(x.shape, axis);
    const AxisSplit to(values.present() ? values.shape : indices.shape, axis);
    const Index size = byteSize(x.type);
    context.pool.forEach(from.lines(), [&](Index line, int thread) {
        const std::span ranked(reinterpret_cast<Ranked*>(context.scratch) + thread * from.extent,
                               from.extent);
        const Index start = from.lineStart(line);
        rankElements(x, start, from.inner, op.largest, ranked);
        std::partial_sort(ranked.begin(), ranked.begin() + to.extent, ranked.end());
        for (Index k = 0, at = to.lineStart(line); k < to.extent; ++k, at += to.inner) {
            if (values.present())
                std::copy_n(x.raw() + (start + ranked[k].index * from.inner) * size, size,
                            values.raw() + at * size);
            if (indices.present())
                indices.as<Index>()[at] = ranked[k].index;
        }
    });
    return {};
}

Result<Kernel> makeTopK(const ops::TopK& op, const Site& site) {
    const Shape shape = largest(site.input(0).shape);
    Kernel kernel = kernelOf(op, runTopK);
    kernel.scratchBytes = site.threads * scratchFor<Ranked>(shape[wrapAxis(op.axis, shape.rank())]);
    kernel.unreadInputs = {1};
    return kernel;
}

template <class T>
RunStatus runNonZero(const RunContext& context) {
    const TensorView& x = context.input(0);
    TensorView& y = context.outputs[0];
    const Shape extents = x.rank() == 0 ? Shape{1} : x.shape;
    const Index found = x.elements() - std::count(x.as<T>(), x.as<T>() + x.elements(), T{0});
    y.shape[1] = found;
    auto* column = y.as<Index>();
    Shape position = Shape::filled(extents.rank(), 0);
    for (const T element : x.values<T>()) {
        if (element != T{0}) {
            for (int axis = 0; axis < extents.rank(); ++axis)
                column[axis * found] = position[axis];
            ++column;
        }
        advance(position, extents);
    }
    return {};
}

Result<Kernel> makeNonZero(const ops::NonZero&, const Site& site) {
    return site.forType<NumberTypes::With<bool>>(0, []<class T> { return Kernel{runNonZero<T>}; });
}

using ops::Unique;

AxisSplit uniqueSlices(const Unique& op, const Shape& shape) {
    return op.axis ? AxisSplit(shape, wrapAxis(*op.axis, shape.rank()))
                   : AxisSplit({shape.elements()}, 0);
}

/// Slices that are equal, as a stretch of their sorted list.
using EqualSlices = std::span<const Index>;

/// Sorts the slices, and gives their groups in that order.
std::span<EqualSlices> groupSlices(const TensorView& x, const AxisSplit& split, std::byte* bytes) {
    ScratchCutter scratch(bytes);
    const std::span keys(scratch.take<Ranked>(x.elements()), x.elements());
    const std::span order(scratch.take<Index>(split.extent), split.extent);
    auto* groups = scratch.take<EqualSlices>(split.extent);
    rankElements(x, 0, 1, false, keys);
    const auto compare = [&](Index a, Index b) {
        std::strong_ordering result = std::strong_ordering::equal;
        for (Index line = 0; line < split.lines() && result == 0; ++line)
            result = keys[split.lineStart(line) + a * split.inner].key <=>
                     keys[split.lineStart(line) + b * split.inner].key;
        return result;
    };
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](Index a, Index b) {
        const std::strong_ordering result = compare(a, b);
        return result == 0 ? a < b : result < 0;
    });
    std::size_t count = 0;
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(),
                                       [&](Index next) { return compare(*first, next) != 0; });
        groups[count++] = {std::exchange(first, last), last};
    }
    return {groups, count};
}

RunStatus runUnique(const Unique& op, const RunContext& context) {
    const TensorView& x = context.input(0);
    const AxisSplit split = uniqueSlices(op, x.shape);
    const std::span<EqualSlices> groups = groupSlices(x, split, context.scratch);
    if (!op.sorted)
        std::ranges::sort(groups, {}, [](EqualSlices group) { return group.front(); });

    const Index count = std::ssize(groups);
    const Index bytes = split.inner * byteSize(x.type);
    const auto give = [&](Unique::Output output, Index at, Index value) {
        if (context.output(output).present())
            context.output(output).as<Index>()[at] = value;
    };
    for (Index i = 0; i < count; ++i) {
        for (Index outer = 0; outer < split.outer; ++outer)
            std::copy_n(x.raw() + (outer * split.extent + groups[i].front()) * bytes, bytes,
                        context.output(Unique::Values).raw() + (outer * count + i) * bytes);
        give(Unique::FirstPlaces, i, groups[i].front());
        give(Unique::Counts, i, std::ssize(groups[i]));
        for (const Index slice : groups[i])
            give(Unique::Inverse, slice, i);
    }
    context.outputs[Unique::Values].shape[wrapAxis(op.axis.value_or(0), x.rank())] = count;
    for (const Unique::Output output : {Unique::FirstPlaces, Unique::Counts})
        if (context.output(output).present())
            context.outputs[output].shape = {count};
    return {};
}

Result<Kernel> makeUnique(const Unique& op, const Site& site) {
    const Shape shape = largest(site.input(0).shape);
    const Index slices = uniqueSlices(op, shape).extent;
    Kernel kernel = kernelOf(op, runUnique);
    kernel.scratchBytes = scratchFor<Ranked>(shape.elements()) + scratchFor<Index>(slices) +
                          scratchFor<EqualSlices>(slices);
    return kernel;
}

using Suppression = ops::NonMaxSuppression;

/// The two axes are alike, so it does not matter which comes first in the tensor.
struct CornerBox {
    CornerBox(const float* numbers, bool centred) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const float a = numbers[axis];
            const float b = numbers[axis + 2];
            low[axis] = centred ? a - b / 2 : std::min(a, b);
            high[axis] = centred ? a + b / 2 : std::max(a, b);
        }
    }

    float area() const { return (high[0] - low[0]) * (high[1] - low[1]); }

    /// Intersection over union.
    float overlap(const CornerBox& other) const {
        float shared = 1;
        for (std::size_t axis = 0; axis < 2; ++axis)
            shared *= std::max(
                std::min(high[axis], other.high[axis]) - std::max(low[axis], other.low[axis]), 0.F);
        return shared > 0 ? shared / (area() + other.area() - shared) : 0;
    }

    std::array<float, 2> low{};
    std::array<float, 2> high{};
};

RunStatus runSuppression(const Suppression& op, const RunContext& context) {
    const auto limit = [&](Suppression::Input input, double otherwise) {
        const TensorView& given = context.input(input);
        return given.present() && given.elements() > 0 ? given.numberAt(0) : otherwise;
    };
    const auto mostPerClass = fromReal<Index>(limit(Suppression::MostPerClass, 0));
    const double mostOverlap = limit(Suppression::OverlapThreshold, 0);
    const double leastScore = limit(Suppression::ScoreThreshold, NAN);
    const TensorView& scores = context.input(Suppression::Scores);
    const Index classes = scores.shape[1];
    const Index count = scores.shape[2];
    ScratchCutter scratch(context.scratch);
    const std::span ranked(scratch.take<Ranked>(count), count);
    auto* kept = scratch.take<CornerBox>(count);

    Index rows = 0;
    for (Index list = 0; list < scores.shape[0] * classes; ++list) {
        if (context.stop.stop_requested())
            return runCancelled();
        const Index image = list / classes;
        const float* boxes = context.input(Suppression::Boxes).as<float>() + image * count * 4;
        rankElements(scores, list * count, 1, true, ranked);
        const auto end = std::ranges::remove_if(ranked, [&](const Ranked& box) {
                             return scores.as<float>()[list * count + box.index] <= leastScore;
                         }).begin();
        std::sort(ranked.begin(), end);
        Index keptCount = 0;
        for (auto next = ranked.begin(); next != end && keptCount < mostPerClass; ++next) {
            const CornerBox box(boxes + next->index * 4, op.centerPointBox);
            if (std::any_of(kept, kept + keptCount, [&](const CornerBox& better) {
                    return box.overlap(better) > mostOverlap;
                }))
                continue;
            kept[keptCount++] = box;
            std::ranges::copy(std::array{image, list % classes, next->index},
                              context.output().as<Index>() + 3 * rows++);
        }
    }
    context.outputs[0].shape[0] = rows;
    return {};
}

Result<Kernel> makeSuppression(const Suppression& op, const Site& site) {
    if (site.input(Suppression::Boxes).dtype != DataType::Float32)
        return site.refuseType();
    const Index count = largest(site.input(Suppression::Scores).shape).back();
    Kernel kernel = kernelOf(op, runSuppression);
    kernel.scratchBytes = scratchFor<Ranked>(count) + scratchFor<CornerBox>(count);
    return kernel;
}

} // namespace

void addSelectionKernels(KernelTable& table) {
    table.add(makeArgExtreme);
    table.add(makeTopK);
    table.add(makeNonZero);
    table.add(makeUnique);
    table.add(makeSuppression);
}

} // namespace arenascope::cpu
