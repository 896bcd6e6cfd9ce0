#include "engine/formats/mxnet/rules/rules.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope::mxnet {
namespace {

Expression lowerSwapAxes(Call& call) {
    const Expression x = call.input();
    const int first = x.axis(call.integer("dim1", 0));
    const int second = x.axis(call.integer("dim2", 0));
    std::vector<Index> order = x.axesFrom(0);
    if (!call.failed())
        std::swap(order[first], order[second]);
    return x.transpose(order);
}

Expression lowerTranspose(Call& call) {
    const Expression x = call.input();
    std::vector<Index> order;
    for (const Index axis : call.integers("axes"))
        order.push_back(x.axis(axis));
    return x.apply(ops::Transpose{order});
}

Expression lowerSqueeze(Call& call) {
    const std::vector<Index> axes = call.integers("axis");
    return axes.empty() ? call.input().apply(ops::Squeeze{}) : call.input().squeeze(axes);
}

Outputs lowerSplit(Call& call) {
    constexpr Index kMostParts = 1 << 16;
    const Expression x = call.input();
    const Index axis = call.integer("axis", 1);
    const Index count = call.count("num_outputs");
    const std::optional<Index> extent = x.dim(axis).constant();
    if (count > kMostParts || extent.value_or(0) % count != 0) {
        call.fail(
            invalid("an extent of {} cannot be split into {} equal parts", x.dim(axis), count));
        return x;
    }
    std::vector<Expression> parts = call.apply(ops::Split{axis, count}, {x}, count);
    if (call.flag("squeeze_axis"))
        for (Expression& part : parts)
            part = part.squeeze({axis});
    return parts;
}

Expression lowerTile(Call& call) {
    Expression x = call.input();
    std::vector<Index> repeats = call.integers("reps");
    while (!call.failed() && x.rank() < std::ssize(repeats))
        x = x.unsqueeze({0});
    if (x.rank() > std::ssize(repeats))
        repeats.insert(repeats.begin(), x.rank() - repeats.size(), 1);
    return x.apply(ops::Tile{}, {call.indexVector(repeats)});
}

/// Each element, `count` times in a row.
Expression repeated(const Expression& x, Index along, Index count) {
    if (count == 1)
        return x;
    const Index axis = x.axis(along);
    std::vector<Index> stretched(x.rank() + 1, 1);
    stretched[x.builder().failed() ? 0 : axis + 1] = count;
    IndexList sizes;
    for (const Index other : x.axesFrom(0))
        sizes.emplace_back(other == axis ? x.extent(axis) * count : x.extent(other));
    return x.unsqueeze({axis + 1}).expand(stretched).reshape(sizes);
}

Expression lowerRepeat(Call& call) {
    const Expression x = call.has("axis") ? call.input() : call.input().flatten();
    return repeated(x, call.integer("axis", 0), call.count("repeats"));
}

/// An extent of 0 is one that MXNet would infer. Here it is 1, and broadcasts to what it meets.
std::vector<Index> broadcastableShape(Call& call) {
    std::vector<Index> shape = call.integers("shape");
    for (Index& extent : shape)
        extent = std::max<Index>(extent, 1);
    return shape;
}

Expression lowerBroadcastAxes(Call& call) {
    const Expression x = call.input(0, 1, kMaxRank);
    const std::vector<Index> axes = call.integers("axis");
    const std::vector<Index> sizes = call.perAxis("size", axes.size(), 1);
    std::vector<Index> shape(std::max(x.rank(), 1), 1);
    for (std::size_t i = 0; i < axes.size(); ++i)
        shape[x.axis(axes[i])] = sizes[i];
    return x.expand(shape);
}

Expression lowerBroadcastLike(Call& call) {
    const Expression x = call.input(0, 1, kMaxRank);
    const std::vector<Index> own = call.integers("lhs_axes", x.axesFrom(0));
    const std::vector<Index> others =
        call.has("rhs_axes") ? call.perAxis("rhs_axes", own.size(), 0) : own;
    IndexList shape(std::max(x.rank(), 1), 1);
    for (std::size_t i = 0; i < own.size(); ++i)
        shape[x.axis(own[i])] = call.input(1).extent(others[i]);
    return x.expand(shape);
}

Rule filledWith(std::optional<double> value) {
    return [value](Call& call) {
        return call.scalar(call.number("value", value), call.dataType("dtype", DataType::Float32))
            .expand(broadcastableShape(call));
    };
}

Expression lowerArange(Call& call) {
    call.refuseFlag("infer_range");
    const bool hasStop = call.has("stop");
    const double start = call.number("start");
    const Expression first = call.scalar(hasStop ? start : 0, DataType::Float32);
    const Expression range =
        call.apply(ops::Range{}, {first, first.constant(call.number("stop", start)),
                                  first.constant(call.number("step", 1))});
    return repeated(range.cast(call.dataType("dtype", DataType::Float32)), 0,
                    call.count("repeat", 1));
}

Expression lowerArangeLike(Call& call) {
    const bool hasAxis = call.has("axis");
    const Expression x = hasAxis ? call.input() : call.input().flatten();
    const Expression steps = x.positions(call.integer("axis", 0)) / call.count("repeat", 1);
    const Expression range =
        steps.cast(x.dtype()) * call.number("step", 1) + call.number("start", 0);
    return hasAxis ? range : range.reshapeLike(call.input());
}

} // namespace

void addShapeRules(Rules& rules) {
    rules.add({"Flatten", "flatten"},
              [](Call& call) { return call.input().apply(ops::Flatten{}); });
    rules.add({"transpose", "_np_transpose", "_npi_transpose"}, lowerTranspose);
    rules.add({"SwapAxis", "swapaxes"}, lowerSwapAxes);
    rules.add({"expand_dims"},
              [](Call& call) { return call.input().unsqueeze({call.integer("axis")}); });
    rules.add({"squeeze", "_np_squeeze", "_npi_squeeze"}, lowerSqueeze);
    rules.add({"Concat", "concat", "_rnn_param_concat"},
              [](Call& call) { return concat(call.inputs(), call.integer("dim", 1)); });
    rules.add({"_npi_concatenate"}, [](Call& call) {
        return concat(call.inputs(), call.integer(call.has("dim") ? "dim" : "axis"));
    });
    rules.add({"stack", "_npi_stack"},
              [](Call& call) { return stack(call.inputs(), call.integer("axis", 0)); });
    rules.add({"SliceChannel", "split"}, lowerSplit);
    rules.add({"tile"}, lowerTile);
    rules.add({"repeat"}, lowerRepeat);
    rules.add({"broadcast_to", "_npi_broadcast_to"},
              [](Call& call) { return call.input().expand(broadcastableShape(call)); });
    rules.add({"broadcast_axis", "broadcast_axes"}, lowerBroadcastAxes);
    rules.add({"broadcast_like"}, lowerBroadcastLike);
    rules.add({"shape_array"}, [](Call& call) { return call.input().extents(); });
    rules.add({"zeros_like", "_np_zeros_like"},
              [](Call& call) { return call.input().filledWith(0); });
    rules.add({"ones_like", "_np_ones_like"},
              [](Call& call) { return call.input().filledWith(1); });
    rules.add({"_zeros", "_npi_zeros"}, filledWith(0));
    rules.add({"_ones", "_npi_ones"}, filledWith(1));
    rules.add({"_full"}, filledWith(std::nullopt));
    rules.add({"_arange", "_npi_arange"}, lowerArange);
    rules.add({"_contrib_arange_like"}, lowerArangeLike);
}

} // namespace arenascope::mxnet
