#include "engine/graph/ops/filling.h"

#include <cmath>
#include <numeric>

namespace arenascope::ops {
namespace {

/// Past any real count, yet exact as a double.
constexpr double kLongestRange = 0x1p52;

Result<SymbolicNumber> rangeOperand(Inference& in, int input) {
    if (const auto contents = in.contents(input))
        return contents->front();
    const Tensor given = TRY(in.value(input));
    return isFloat(given.type) ? SymbolicNumber::ofFloat(given.numberAt(0))
                               : Dim(given.integerAt(0));
}

/// The operands may be fractions, since anchors often run from 0.5 to a symbolic width.
Result<Dim> followedRangeLength(Inference& in) {
    using enum SymbolicNumber::Op;
    const SymbolicNumber start = TRY(rangeOperand(in, 0));
    const SymbolicNumber limit = TRY(rangeOperand(in, 1));
    const SymbolicNumber delta = TRY(rangeOperand(in, 2));
    const SymbolicNumber span = SymbolicNumber::compute(Subtract, in[0].dtype, limit, start);
    const std::optional<Dim> step = delta.whole();
    const Index sign = step && step->bounds().high < 0 ? -1 : 1;
    if (step)
        TRY(in.require(*step * sign, Relation::AtLeast, 1,
                       "a range's step is {}, but must be at least {}"));
    if (step && span.whole())
        return max(ceilDivide(*span.whole() * sign, *step * sign), 0);

    const SymbolicNumber steps = SymbolicNumber::compute(Divide, DataType::Float64, span, delta);
    const SymbolicNumber length = SymbolicNumber::compute(Ceil, DataType::Float64, steps);
    if (!length.valid())
        return unsupported("the length of this range has no bound");
    return max(*length.whole(), 0);
}

Result<Dim> realRangeLength(Inference& in) {
    const double start = TRY(in.value(0)).numberAt(0);
    const double limit = TRY(in.value(1)).numberAt(0);
    const double delta = TRY(in.value(2)).numberAt(0);
    const double length = std::ceil((limit - start) / delta);
    if (delta == 0 || std::isnan(length) || length > kLongestRange)
        return invalid("a range from {} to {} in steps of {} has no end", start, limit, delta);
    return Dim(static_cast<Index>(std::max(length, 0.0)));
}

} // namespace

void Pad::describe(AttributeBinder& field) {
    field("mode", mode, {"constant", "reflect", "edge", "wrap"});
}

Result<Types> Pad::infer(Inference& in) const {
    TRY(in.requireSameType({Data, Fill}));
    TensorType output = in[Data];
    std::vector<Index> named(output.rank());
    std::iota(named.begin(), named.end(), 0);
    if (in.has(Axes))
        named = TRY(in.integers(Axes));
    const std::vector<int> axes = TRY(checkedAxes(named, output.rank()));
    const std::vector<Dim> pads = TRY(in.dims(Pads));
    if (pads.size() != 2 * axes.size())
        return invalid("there are {} pads for {} axes", pads.size(), axes.size());
    if (in.has(Fill))
        TRY(in.require(1, Relation::AtLeast, in[Fill].elements(),
                       "there must be {} fill value, not {}"));
    for (std::size_t i = 0; i < axes.size(); ++i) {
        Dim& extent = output.shape[axes[i]];
        for (const Dim& pad : {pads[i], pads[axes.size() + i]})
            TRY(in.require(pad, Relation::AtLeast, INT32_MIN, "a pad of {} is below {}"));
        extent = extent + pads[i] + pads[axes.size() + i];
    }
    return Types{output};
}

Result<Types> Tile::infer(Inference& in) const {
    const std::vector<Dim> repeats = TRY(in.dims(1));
    SymbolicShape shape = in[0].shape;
    if (repeats.size() != shape.size())
        return invalid("there are {} repeats for {} axes", repeats.size(), shape.size());
    std::ranges::transform(shape, repeats, shape.begin(), std::multiplies());
    in.movesElementsOf({0});
    return Types{{in[0].dtype, shape}};
}

Result<Types> Range::infer(Inference& in) const {
    TRY(in.requireSameType({0, 1, 2}));
    for (const int input : {0, 1, 2})
        if (in[input].elements() != 1)
            return invalid("a range needs scalars, not the shape {}", in[input].shape);
    const bool exact = isInteger(in[0].dtype) || in.followsShapes();
    const Dim length = TRY(exact ? followedRangeLength(in) : realRangeLength(in));
    return Types{{in[0].dtype, {length}}};
}

void registerFilling(OperatorRegistry& registry) {
    registry.add(Pad{});
    registry.add(Tile{});
    registry.add(Range{});
}

} // namespace arenascope::ops
