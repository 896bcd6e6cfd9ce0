#include "engine/formats/onnx/formula.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/selection.h"
#include "engine/graph/ops/window.h"

#include <numeric>

namespace arenascope::onnx {
namespace {

/// A mean is the scattered sum over the scattered count. Whole numbers round down.
template <class Scatter>
Outputs lowerScatterMean(Call& call, Scatter sum) {
    TRY(call.requireInputs(3, 3));
    const DataType type = call.builder().type(call.input(0)).dtype;
    if (!isFloat(type) && (!isInteger(type) || byteSize(type) == 8)) // No wider type holds the sum.
        return unsupported("a scatter's mean of {} is not supported", type);
    const DataType wide = isFloat(type) ? DataType::Float64 : DataType::Int64;
    sum.reduction = ops::ScatterReduction::Add;
    Formula f(call);
    const ValueId data = f.cast(call.input(0), wide);
    const ValueId updates = f.cast(call.input(2), wide);
    const ValueId one = f.scalar(1, wide);
    const ValueId count =
        f.apply(sum, {f.expandLike(one, data), call.input(1), f.expandLike(one, updates)});
    ValueId total = f.apply(sum, {data, call.input(1), updates});
    if (isInteger(type))
        total = f.subtract(total, f.apply(ops::Binary::Kind::Mod, total, count));
    return f.finish({f.cast(f.divide(total, count), type)});
}

Outputs lowerScatter(Call& call) {
    const std::string reduction = TRY(call.take<std::string>("reduction")).value_or("none");
    if (reduction == "mean" && call.op == "ScatterND")
        return lowerScatterMean(call, ops::ScatterND{});
    if (reduction == "mean")
        return lowerScatterMean(call,
                                ops::ScatterElements{TRY(call.take<Index>("axis")).value_or(0)});
    if (call.op == "Scatter")
        call.op = "ScatterElements";
    call.attributes["reduction"] = reduction;
    return call.emit();
}

Outputs lowerTensorScatter(Call& call) {
    TRY(call.requireInputs(2, 3));
    const ValueId cache = call.input(0);
    const ValueId update = call.input(1);
    const int rank = call.builder().type(cache).rank();
    const int axis = TRY(checkedAxis(TRY(call.take<Index>("axis")).value_or(-2), rank));
    const std::string mode = TRY(call.take<std::string>("mode")).value_or("linear");
    if (axis == 0 || (mode != "linear" && mode != "circular"))
        return invalid("{} cannot have the axis {} and the mode {}", call.op, axis, mode);
    Formula f(call);
    ValueId places = f.along(f.positions(f.extentOf(update, axis)), axis, rank);
    if (call.input(2) != kAbsent)
        places = f.add(places, f.along(call.input(2), 0, rank));
    if (mode == "circular")
        places = f.apply(ops::Binary::Kind::Mod, places, f.extentOf(cache, axis));
    return f.finish(
        {f.apply(ops::ScatterElements{axis}, {cache, f.expandLike(places, update), update})});
}

Outputs lowerMaxUnpool(Call& call) {
    TRY(call.requireInputs(2, 3));
    const ValueId x = call.input(0);
    const TensorType type = call.builder().type(x);
    ops::Window window;
    AttributeBinder field = AttributeBinder::reading(std::exchange(call.attributes, {}));
    window.describe(field);
    TRY(field.finish());
    if (std::ssize(window.kernel) + 2 != type.rank() || !window.dilations.empty() ||
        window.autoPad != ops::Window::AutoPad::NotSet)
        return invalid("the window of {} does not fit the shape {}", call.op, type.shape);
    TRY(window.check(Shape(window.kernel)));

    Formula f(call);
    ValueId shape = call.input(2);
    if (shape == kAbsent) {
        std::vector<Index> factors{1, 1};
        std::vector<Index> terms{0, 0};
        for (int axis = 0; axis < type.rank() - 2; ++axis) {
            factors.push_back(window.stride(axis));
            terms.push_back(window.kernel[axis] - window.stride(axis) - window.padBefore(axis) -
                            window.padAfter(axis));
        }
        shape = f.add(f.multiply(f.shapeOf(x), f.integers(factors)), f.integers(terms));
    }
    const ValueId zeros = f.apply(ops::Expand{}, {f.scalar(0, type.dtype), shape});
    const ValueId filled =
        f.apply(ops::ScatterElements{}, {f.flatten(zeros), f.flatten(call.input(1)), f.flatten(x)});
    return f.finish({f.reshapeTo(filled, {shape})});
}

Outputs lowerReverseSequence(Call& call) {
    TRY(call.requireInputs(2, 2));
    const ValueId x = call.input(0);
    const int rank = call.builder().type(x).rank();
    const int batch = TRY(checkedAxis(TRY(call.take<Index>("batch_axis")).value_or(1), rank));
    const int time = TRY(checkedAxis(TRY(call.take<Index>("time_axis")).value_or(0), rank));
    if (batch == time)
        return invalid("axis {} is named twice", time);
    Formula f(call);
    const ValueId steps = f.along(f.positions(f.extentOf(x, time)), time, rank);
    const ValueId mirrored =
        f.subtract(f.subtract(f.along(call.input(1), batch, rank), f.scalar(1)), steps);
    const ValueId sources = f.where(f.less(mirrored, f.scalar(0)), steps, mirrored);
    return f.finish({f.apply(ops::GatherElements{time}, {x, f.expandLike(sources, x)})});
}

Outputs lowerCompress(Call& call) {
    TRY(call.requireInputs(2, 2));
    const std::optional<Index> axis = TRY(call.take<Index>("axis"));
    Formula f(call);
    const ValueId kept = f.flatten(f.apply(ops::NonZero{}, {f.flatten(call.input(1))}));
    const ValueId data = axis ? call.input(0) : f.flatten(call.input(0));
    return f.finish({f.apply(ops::Gather{axis.value_or(0)}, {data, kept})});
}

Outputs lowerOneHot(Call& call) {
    TRY(call.requireInputs(3, 3));
    const int rank = call.builder().type(call.input(0)).rank() + 1;
    const int axis = TRY(checkedAxis(TRY(call.take<Index>("axis")).value_or(-1), rank));
    Formula f(call);
    const ValueId depth = f.cast(call.input(1), DataType::Int64);
    const ValueId given = f.unsqueeze(f.cast(call.input(0), DataType::Int64), {axis});
    const ValueId hot = f.where(f.less(given, f.scalar(0)), f.add(given, depth), given);
    return f.finish({f.where(f.equal(hot, f.along(f.positions(depth), axis, rank)),
                             f.select(call.input(2), 0, 1), f.select(call.input(2), 0, 0))});
}

/// For each place in the last two axes, how far above the main diagonal it lies.
ValueId diagonalNumbers(Formula& f, ValueId matrices) {
    return f.subtract(f.positions(f.extentOf(matrices, -1)),
                      f.along(f.positions(f.extentOf(matrices, -2)), 0, 2));
}

Outputs lowerTrilu(Call& call) {
    TRY(call.requireInputs(1, 2));
    const bool upper = TRY(call.take<Index>("upper")) != 0;
    Formula f(call);
    const ValueId x = call.input(0);
    const ValueId last = call.input(1) == kAbsent ? f.scalar(0) : f.reshapeTo(call.input(1), {});
    const ValueId numbers = diagonalNumbers(f, x);
    const ValueId dropped = upper ? f.less(numbers, last) : f.less(last, numbers);
    return f.finish({f.where(dropped, f.scalar(0, call.builder().type(x).dtype), x)});
}

Outputs lowerEyeLike(Call& call) {
    TRY(call.requireInputs(1, 1));
    const TensorType like = call.builder().type(call.input(0));
    if (like.rank() != 2)
        return invalid("{} needs two axes, not the shape {}", call.op, like.shape);
    const Index diagonal = TRY(call.take<Index>("k")).value_or(0);
    Formula f(call);
    const DataType type = f.takeType("dtype", like.dtype);
    return f.finish(
        {f.cast(f.equal(diagonalNumbers(f, call.input(0)), f.integers({diagonal})), type)});
}

Outputs lowerCenterCropPad(Call& call) {
    TRY(call.requireInputs(2, 2));
    std::vector<Index> all(call.builder().type(call.input(0)).rank());
    std::iota(all.begin(), all.end(), 0);
    Formula f(call);
    const ValueId axes = f.integers(TRY(call.take<std::vector<Index>>("axes")).value_or(all));
    const ValueId from = f.apply(ops::Gather{}, {f.shapeOf(call.input(0)), axes});
    const ValueId to = f.cast(call.input(1), DataType::Int64);
    // Shapes are followed only through divisions of what cannot be negative.
    const auto halfOfExcess = [&](ValueId a, ValueId b) {
        return f.divide(f.apply(ops::Binary::Kind::Max, f.subtract(a, b), f.scalar(0)),
                        f.scalar(2));
    };
    const ValueId before = f.subtract(halfOfExcess(to, from), halfOfExcess(from, to));
    const ValueId pads = f.concat({before, f.subtract(f.subtract(to, from), before)}, 0);
    return f.finish({f.apply(ops::Pad{}, {call.input(0), pads, kAbsent, axes})});
}

/// Our Unique always gives its values, whose extent tells how many there are.
Outputs lowerUnique(Call& call) {
    if (!call.outputs.empty() && call.outputs.front().empty())
        call.outputs.front() = call.outputs.back() + ":values";
    return call.emit();
}

} // namespace

void addIndexRules(Rules& rules) {
    for (const char* op : {"Scatter", "ScatterElements", "ScatterND"})
        rules[op] = lowerScatter;
    rules["CenterCropPad"] = lowerCenterCropPad;
    rules["Compress"] = lowerCompress;
    rules["EyeLike"] = lowerEyeLike;
    rules["MaxUnpool"] = lowerMaxUnpool;
    rules["OneHot"] = lowerOneHot;
    rules["ReverseSequence"] = lowerReverseSequence;
    rules["TensorScatter"] = lowerTensorScatter;
    rules["Trilu"] = lowerTrilu;
    rules["Unique"] = lowerUnique;
}

} // namespace arenascope::onnx
