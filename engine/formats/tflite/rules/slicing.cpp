#include "engine/formats/tflite/rules/rules.h"

#include <bit>

namespace arenascope::tflite {
namespace {

Expression elementOf(const Expression& list, Index index) {
    return list.slice(0, index, index + 1);
}

/// `count` elements from `first` on. Where a run finds `first`, the extent is still known.
Expression stretchOf(const Expression& x, Index axis, const Expression& first, Index count) {
    if (x.builder().graphBuilder().graph().constant(first.id()) != nullptr)
        return x.slice(axis, first, first + count);
    return x.gather(axis, arange(first.constant(count)) + first);
}

Expression lowerSlice(Call& call) {
    call.followLayout();
    Expression x = call.codes();
    const Expression starts = indicesAt(call, 1);
    const bool hasFixedSizes = call.isConstant(2);
    const std::vector<Index> sizes = hasFixedSizes ? call.integers(2) : std::vector<Index>();
    if (hasFixedSizes && std::ssize(sizes) != x.rank())
        call.fail(invalid("{} sizes do not fit the shape {}", sizes.size(), x.shape()));
    for (Index i = 0; i < x.rank() && !call.failed(); ++i) {
        const Index axis = call.axis(i);
        const Expression first = elementOf(starts, i);
        if (!hasFixedSizes) {
            const Expression size = elementOf(indicesAt(call, 2), i);
            x = x.slice(axis, first, where(size < 0, x.extent(axis), first + size));
        } else if (sizes[i] < 0) {
            x = x.slice(axis, first, kToTheEnd);
        } else if (x.dim(axis) != sizes[i]) {
            x = stretchOf(x, axis, first, sizes[i]);
        }
    }
    return call.moved(x);
}

/// A bound that is absent lets the slice run to that end of the axis.
Expression sliceBetween(const Expression& x, Index axis, const Expression& first,
                        const Expression& end, Index step) {
    if (!first.isPresent() && !end.isPresent() && step == 1)
        return x;
    const bool forwards = step > 0;
    return x.slice(axis, first.isPresent() ? first : IndexOperand(forwards ? 0 : -1),
                   end.isPresent() ? end : IndexOperand(forwards ? kToTheEnd : -kToTheEnd), step);
}

/// As NumPy's indexing. Each mask has a bit for each entry of the three lists.
Expression lowerStridedSlice(Call& call) {
    const auto mask = [&](const char* name) {
        return static_cast<std::uint32_t>(call.integer(name));
    };
    if ((mask("ellipsis_mask") | mask("new_axis_mask") | mask("shrink_axis_mask")) == 0)
        call.followLayout();
    Expression x = call.codes();
    const std::vector<Index> steps = call.integers(3);
    if (steps.size() > 2 * std::size_t{kMaxRank})
        call.fail(invalid("{} sizes do not fit the shape {}", steps.size(), x.shape()));
    const Index entries = call.failed() ? 0 : std::ssize(steps);

    for (Index i = 0, next = 0; i < entries; ++i) {
        const auto isSet = [&](const char* name) { return (mask(name) >> i & 1U) != 0; };
        if (isSet("ellipsis_mask")) {
            const std::uint32_t later = (1U << entries) - (2U << i);
            next = x.rank() - std::popcount(later & ~mask("new_axis_mask"));
            continue;
        }
        if (isSet("new_axis_mask")) {
            x = x.unsqueeze({next++});
            continue;
        }
        const Index axis = call.isPlanar() ? call.axis(next) : next;
        const auto boundOf = [&](std::size_t list, const char* leftOut) {
            return isSet(leftOut) ? Expression() : elementOf(indicesAt(call, list), i);
        };
        const Expression first = boundOf(1, "begin_mask");
        if (isSet("shrink_axis_mask")) {
            x = x.gather(axis,
                         first.isPresent() ? first.reshape({}) : call.scalar(0, DataType::Int64));
            continue;
        }
        Expression end = boundOf(2, "end_mask");
        if (call.flag("offset") && end.isPresent())
            end = end + elementOf(indicesAt(call, 1), i);
        x = sliceBetween(x, axis, first, end, steps[i]);
        ++next;
    }
    return call.moved(x);
}

} // namespace

void addSlicingRules(Rules& rules) {
    rules["SLICE"] = lowerSlice;
    rules["STRIDED_SLICE"] = lowerStridedSlice;
}

} // namespace arenascope::tflite
