#include "engine/graph/ops/indexing.h"

#include "engine/formats/mxnet/rules/rules.h"

namespace arenascope::mxnet {
namespace {

std::optional<Index> boundAt(const std::vector<std::optional<Index>>& bounds, std::size_t at) {
    return at < bounds.size() ? bounds[at] : std::nullopt;
}

Expression lowerSlice(Call& call) {
    const auto begins = call.bounds("begin");
    const auto ends = call.bounds("end");
    const auto steps = call.bounds("step");
    Expression x = call.input();
    for (std::size_t axis = 0; axis < begins.size(); ++axis) {
        const std::optional<Index> end = boundAt(ends, axis);
        const Index step = boundAt(steps, axis).value_or(1);
        if (begins[axis] || end || step != 1)
            x = x.slice(static_cast<Index>(axis), begins[axis].value_or(step > 0 ? 0 : -1),
                        end.value_or(step > 0 ? kToTheEnd : -kToTheEnd), step);
    }
    return x;
}

Expression lowerSliceAxis(Call& call) {
    return call.input().slice(call.integer("axis"), call.integer("begin"),
                              boundAt(call.bounds("end"), 0).value_or(kToTheEnd));
}

Expression lowerSliceLike(Call& call) {
    Expression x = call.input(0);
    const Expression like = call.input(1);
    std::vector<Index> shared = x.axesFrom(0);
    shared.resize(std::min(x.rank(), like.rank()));
    for (const Index named : call.integers("axes", shared)) {
        const Index axis = x.axis(named);
        if ((like.dim(axis) - x.dim(axis)).bounds().low > 0)
            call.fail(
                invalid("the shape {} is too small to be cut to {}", x.shape(), like.shape()));
        // Where the extent is symbolic, this states that the slice has all of it.
        const Expression cut = x.slice(axis, 0, like.extent(axis));
        IndexList sizes(x.rank(), 0);
        if (!call.failed())
            sizes[axis] = like.extent(axis);
        x = cut.dim(axis) == like.dim(axis) ? cut : cut.reshape(sizes);
    }
    return x;
}

Expression lowerReverse(Call& call) {
    Expression x = call.input();
    for (const Index axis : call.integers("axis"))
        x = x.reverse(axis);
    return x;
}

/// The second input as positions along an axis of `x`. MXNet's indices are usually floats.
Expression indicesInto(Call& call, const Expression& x, Index axis) {
    const Expression indices = call.input(1).cast(DataType::Int64);
    const Expression extent = x.scalarExtent(axis);
    const std::string_view mode = call.choice("mode", {"clip", "wrap", "raise"});
    if (mode == "clip")
        return indices.clip(0, extent - 1);
    return mode == "wrap" ? indices % extent : indices;
}

Expression lowerTake(Call& call) {
    const Index axis = call.integer("axis", 0);
    return call.input().gather(axis, indicesInto(call, call.input(), axis));
}

Expression lowerPick(Call& call) {
    const Expression x = call.input();
    const Index axis = x.axis(call.integer("axis", -1));
    const Expression indices = indicesInto(call, x, axis);
    const Expression picked =
        x.apply(ops::GatherElements{axis},
                {indices.rank() < x.rank() ? indices.unsqueeze({axis}) : indices});
    return call.flag("keepdims") ? picked : picked.squeeze({axis});
}

/// The coordinates are along the first axis of the indices, where ONNX has them along the last.
Expression lowerGatherNd(Call& call) {
    return call.input(0).apply(ops::GatherND{},
                               {call.input(1).cast(DataType::Int64).moveAxis(0, -1)});
}

Expression lowerOneHot(Call& call) {
    const Expression indices = call.input().cast(DataType::Int64).unsqueeze({-1});
    const Expression depth = indices.constant(call.count("depth"));
    const Expression on =
        call.scalar(call.number("on_value", 1), call.dataType("dtype", DataType::Float32));
    return where(indices.equals(arange(depth)), on, call.number("off_value", 0));
}

} // namespace

void addIndexingRules(Rules& rules) {
    rules.add({"slice", "crop"}, lowerSlice);
    rules.add({"slice_axis"}, lowerSliceAxis);
    rules.add({"slice_like"}, lowerSliceLike);
    rules.add({"reverse", "flip"}, lowerReverse);
    rules.add({"take"}, lowerTake);
    rules.add({"pick"}, lowerPick);
    rules.add({"gather_nd"}, lowerGatherNd);
    rules.add({"one_hot"}, lowerOneHot);
}

} // namespace arenascope::mxnet
