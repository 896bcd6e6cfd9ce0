#include "engine/graph/ops/movement.h"

#include <numeric>

namespace arenascope::ops {
namespace {

/// Past any real extent, yet safe in arithmetic: "to the end" is usually written as INT64_MAX.
constexpr Index kBeyondAnyExtent = Index{1} << 48;

/// A slice's start or end as a position from `low` to `high`.
Dim slicePosition(Dim position, const Dim& extent, const Dim& low, const Dim& high) {
    if (const auto number = position.constant()) {
        if (*number >= INT32_MAX && extent.bounds().high <= *number)
            return high;
        position = std::clamp(*number, -kBeyondAnyExtent, kBeyondAnyExtent);
    }
    return min(max(choose(position, position, position + extent), low), high);
}

Dim slicedExtent(const Dim& extent, const Dim& start, const Dim& end, Index step) {
    step = std::clamp(step, -kBeyondAnyExtent, kBeyondAnyExtent);
    const Dim highest = step > 0 ? extent : extent - 1;
    const Dim first = slicePosition(start, extent, 0, highest);
    const Dim last = slicePosition(end, extent, step > 0 ? 0 : -1, highest);
    const Dim length = step > 0 ? last - first : first - last;
    return max(ceilDivide(length, std::abs(step)), 0);
}

} // namespace

Shape Transpose::order(int rank) const noexcept {
    Shape axes;
    for (int axis = 0; axis < rank; ++axis)
        axes.append(permutation.empty() ? rank - 1 - axis : wrapAxis(permutation[axis], rank));
    return axes;
}

Result<Types> Transpose::infer(Inference& in) const {
    const int rank = in[0].rank();
    if (!permutation.empty() &&
        (std::ssize(permutation) != rank || !checkedAxes(permutation, rank)))
        return invalid("{} is no order of the axes of shape {}", permutation, in[0].shape);
    SymbolicShape shape;
    for (const Index axis : order(rank))
        shape.push_back(in[0].shape[axis]);
    in.movesElementsOf({0});
    return Types{{in[0].dtype, shape}};
}

void Concat::describe(AttributeBinder& field) {
    field.require("axis");
    field("axis", axis);
}

Result<Types> Concat::infer(Inference& in) const {
    TensorType output = in[0];
    const int joined = TRY(checkedAxis(axis, output.rank()));
    for (int input = 1; input < in.inputCount(); ++input) {
        TRY(in.requireSameType({0, input}));
        const SymbolicShape& shape = in[input].shape;
        bool fits = in[input].rank() == output.rank();
        for (int other = 0; fits && other < output.rank(); ++other)
            fits =
                other == joined || in.require(shape[other], Relation::Equal, output.shape[other],
                                              "extents of {} and {} cannot be joined side by side");
        if (!fits)
            return invalid("the shapes {} and {} cannot be joined along axis {}", in[0].shape,
                           shape, axis);
        output.shape[joined] = output.shape[joined] + shape[joined];
    }
    std::vector<int> parts(in.inputCount());
    std::iota(parts.begin(), parts.end(), 0);
    in.movesElementsOf(std::move(parts));
    return Types{output};
}

void Split::describe(AttributeBinder& field) {
    field("axis", axis);
    field("num_outputs", parts);
}

Result<Types> Split::infer(Inference& in) const {
    const int cut = TRY(checkedAxis(axis, in[0].rank()));
    const Dim& extent = in[0].shape[cut];
    std::vector<Dim> sizes;
    if (in.has(1)) {
        sizes = TRY(in.dims(1));
    } else {
        const Index count = parts.value_or(in.outputCount());
        if (count < std::max(in.outputCount(), 1) || count > Signature::kAny)
            return invalid("{} parts cannot fill {} outputs", count, in.outputCount());
        const Dim each = ceilDivide(extent, count);
        const Dim last = extent - each * (count - 1);
        // The parts that have no output count as one, since there may be any number of them.
        sizes.assign(std::min<Index>(count - 1, in.outputCount()), each);
        if (const Index unnamed = count - 1 - std::ssize(sizes); unnamed > 0)
            sizes.push_back(each * unnamed);
        sizes.push_back(last);
    }
    Types outputs(sizes.size(), in[0]);
    Dim total;
    for (std::size_t part = 0; part < sizes.size(); ++part) {
        TRY(in.require(sizes[part], Relation::AtLeast, 0,
                       "a part has {} elements, which is below {}"));
        outputs[part].shape[cut] = sizes[part];
        total = total + sizes[part];
    }
    TRY(in.require(total, Relation::Equal, extent, "the parts add up to {}, but the axis has {}"));
    in.movesElementsOf({0});
    return outputs;
}

Result<Types> Slice::infer(Inference& in) const {
    TRY(in.requireInteger(1));
    TRY(in.requireInteger(2));
    const std::optional<Index> count = in[1].elements().constant();
    if (!count || *count > kMaxRank || in[2].elements() != *count)
        return invalid("a slice's starts, ends, axes and steps differ in length");
    std::vector<Index> named(*count);
    std::iota(named.begin(), named.end(), 0);
    if (in.has(3))
        named = TRY(in.integers(3));
    const std::vector<Index> steps =
        in.has(4) ? TRY(in.integers(4)) : std::vector<Index>(*count, 1);
    if (std::ssize(named) != *count || std::ssize(steps) != *count)
        return invalid("a slice's starts, ends, axes and steps differ in length");

    if (std::ranges::count(steps, 0) != 0)
        return invalid("a slice's step cannot be 0");

    TensorType output = in[0];
    const auto starts = in.dims(1);
    const auto ends = in.dims(2);
    const std::vector<int> axes = TRY(checkedAxes(named, output.rank()));
    for (std::size_t i = 0; i < axes.size(); ++i) {
        Dim& extent = output.shape[axes[i]];
        extent = starts && ends ? slicedExtent(extent, (*starts)[i], (*ends)[i], steps[i])
                                : in.dataDependent(extent, 0, axes[i]);
    }
    in.movesElementsOf({0});
    return Types{output};
}

Result<Types> Gather::infer(Inference& in) const {
    TRY(in.requireInteger(1));
    const int along = TRY(checkedAxis(axis, in[0].rank()));
    SymbolicShape shape = in[0].shape;
    shape.insert(shape.erase(shape.begin() + along), in[1].shape.begin(), in[1].shape.end());
    in.movesElementsOf({0});
    return Types{{in[0].dtype, shape}};
}

Result<Types> Expand::infer(Inference& in) const {
    const SymbolicShape target = TRY(in.dims(1));
    const SymbolicShape shape = TRY(in.broadcast(in[0].shape, target));
    in.movesElementsOf({0});
    return Types{{in[0].dtype, shape}};
}

void registerMovement(OperatorRegistry& registry) {
    registry.add(Transpose{});
    registry.add(Concat{});
    registry.add(Split{});
    registry.add(Slice{});
    registry.add(Gather{});
    registry.add(Expand{});
}

} // namespace arenascope::ops
