#include "engine/graph/ops/reshaping.h"

namespace arenascope::ops {
namespace {

Types reshapedTo(Inference& in, SymbolicShape shape) {
    if (in.followsShapes())
        if (auto contents = in.contents(0))
            in.setContents(std::move(*contents));
    return {{in[0].dtype, std::move(shape)}};
}

} // namespace

Result<Types> Identity::infer(Inference& in) const {
    return reshapedTo(in, in[0].shape);
}

Result<Types> Reshape::infer(Inference& in) const {
    const SymbolicShape& from = in[0].shape;
    SymbolicShape shape = TRY(in.dims(1));
    std::optional<std::size_t> open;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        Dim& extent = shape[axis];
        if (extent == -1 && !open) {
            open = axis;
            extent = 1;
        } else if (extent == 0 && !allowZero && axis < from.size()) {
            extent = from[axis];
        } else if (extent.isConstant() && *extent.constant() < (allowZero ? 0 : 1)) {
            return invalid("the shape {} cannot be reshaped to {}", from, TRY(in.dims(1)));
        }
    }
    if (open && product(shape) == 0)
        return invalid("the shape {} cannot be reshaped to {}", from, TRY(in.dims(1)));
    if (open)
        shape[*open] = floorDivide(product(from), product(shape));
    if (!in.require(product(from), Relation::Equal, product(shape),
                    "{} elements cannot be reshaped to {}"))
        return invalid("the shape {} cannot be reshaped to {}", from, TRY(in.dims(1)));
    return reshapedTo(in, std::move(shape));
}

Result<Types> Flatten::infer(Inference& in) const {
    const std::span<const Dim> from = in[0].shape;
    const int split = axis == in[0].rank() ? in[0].rank() : TRY(checkedAxis(axis, in[0].rank()));
    return reshapedTo(in, {product(from.first(split)), product(from.subspan(split))});
}

Result<Types> Squeeze::infer(Inference& in) const {
    const std::vector<Index> named = in.has(1) ? TRY(in.integers(1)) : std::vector<Index>();
    const std::vector<int> axes = TRY(checkedAxes(named, in[0].rank()));
    SymbolicShape shape;
    for (int axis = 0; axis < in[0].rank(); ++axis) {
        const Dim& extent = in[0].shape[axis];
        if (axes.empty() ? extent.bounds() == Interval{1, 1}
                         : std::ranges::count(axes, axis) != 0) {
            TRY(in.require(extent, Relation::Equal, 1,
                           "an extent of {} is squeezed, but is not {}"));
            continue;
        }
        if (axes.empty() && !extent.isConstant()) // Were it 1, the rank would change.
            TRY(in.require(extent, Relation::AtLeast, 2,
                           "Squeeze names no axes, so an extent of {} must be at least {}"));
        shape.push_back(extent);
    }
    return reshapedTo(in, std::move(shape));
}

Result<Types> Unsqueeze::infer(Inference& in) const {
    const std::vector<Index> named = TRY(in.integers(1));
    if (named.size() > kMaxRank)
        return overLimit("the output would have {} axes; the limit is {}",
                         in[0].rank() + named.size(), kMaxRank);
    std::vector<int> axes = TRY(checkedAxes(named, in[0].rank() + static_cast<int>(named.size())));
    std::ranges::sort(axes);
    SymbolicShape shape = in[0].shape;
    for (const int axis : axes)
        shape.insert(shape.begin() + axis, 1);
    return reshapedTo(in, std::move(shape));
}

Result<Types> BitCast::infer(Inference& in) const {
    // Most bytes are no bool.
    if (byteSize(to) == 0 || bitWidth(to) != bitWidth(in[0].dtype) || to == DataType::Bool)
        return unsupported("the bits of {} cannot be read as {}", in[0].dtype, to);
    return Types{{to, in[0].shape}};
}

void ShapeOf::describe(AttributeBinder& field) {
    field("start", start);
    field("end", end);
}

std::pair<int, int> ShapeOf::axes(int rank) const noexcept {
    const auto clamped = [&](Index axis) {
        return wrapAxis(std::clamp<Index>(axis, -rank, rank), rank);
    };
    return {clamped(start), std::max(clamped(start), clamped(end.value_or(rank)))};
}

Result<Types> ShapeOf::infer(Inference& in) const {
    const auto [first, last] = axes(in[0].rank());
    in.setContents(SymbolicNumbers(in[0].shape.begin() + first, in[0].shape.begin() + last));
    return Types{{DataType::Int64, {last - first}}};
}

void registerReshaping(OperatorRegistry& registry) {
    registry.add(Identity{});
    registry.add(Reshape{});
    registry.add(Flatten{});
    registry.add(Squeeze{});
    registry.add(Unsqueeze{});
    registry.add(BitCast{});
    registry.add(ShapeOf{});
}

} // namespace arenascope::ops
