#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/indexing.h"
#include "engine/graph/ops/selection.h"
#include "engine/graph/ops/window.h"
#include "engine/graph/rearrangements.h"

namespace arenascope::onnx {
namespace {

/// A mean is the scattered sum over the scattered count. Whole numbers round down.
template <class Scatter>
Outputs lowerScatterMean(Call& call, Scatter sum) {
    TRY(call.requireInputs(3, 3));
    const DataType type = call.input(0).dtype();
    if (!isFloat(type) && (!isInteger(type) || byteSize(type) == 8)) // No wider type holds the sum.
        return unsupported("a scatter's mean of {} is not supported", type);
    const DataType wide = isFloat(type) ? DataType::Float64 : DataType::Int64;
    sum.reduction = ops::ScatterReduction::Add;
    const Expression data = call.input(0).cast(wide);
    const Expression updates = call.input(2).cast(wide);
    const Expression count = data.filledWith(1).apply(sum, {call.input(1), updates.filledWith(1)});
    Expression total = data.apply(sum, {call.input(1), updates});
    if (isInteger(type))
        total = total - total % count;
    return call.finish({(total / count).cast(type)});
}

Outputs lowerScatter(Call& call) {
    const auto reduction = call.take<std::string>("reduction", "none");
    if (reduction == "mean" && call.op == "ScatterND")
        return lowerScatterMean(call, ops::ScatterND{});
    if (reduction == "mean")
        return lowerScatterMean(call, ops::ScatterElements{call.take<Index>("axis", 0)});
    if (call.op == "Scatter")
        call.op = "ScatterElements";
    call.attributes["reduction"] = reduction;
    return call.emit();
}

Outputs lowerTensorScatter(Call& call) {
    TRY(call.requireInputs(2, 3));
    const Expression cache = call.input(0);
    const Expression update = call.input(1);
    const int axis = cache.axis(call.take<Index>("axis", -2));
    const auto mode = call.take<std::string>("mode", "linear");
    if (axis == 0 || (mode != "linear" && mode != "circular"))
        return invalid("{} cannot have the axis {} and the mode {}", call.op, axis, mode);
    Expression indices = update.positions(axis).alongAxis(axis, cache.rank());
    if (call.hasInput(2))
        indices = indices + call.input(2).alongAxis(0, cache.rank());
    if (mode == "circular")
        indices = indices % cache.extent(axis);
    return call.finish(
        {cache.apply(ops::ScatterElements{axis}, {indices.expandLike(update), update})});
}

Outputs lowerMaxUnpool(Call& call) {
    TRY(call.requireInputs(2, 3));
    const Expression x = call.input(0);
    const TensorType type = x.type();
    ops::Window window;
    AttributeBinder field = AttributeBinder::reading(std::exchange(call.attributes, {}));
    window.describe(field);
    TRY(field.finish());
    if (std::ssize(window.kernel) + 2 != type.rank() || !window.dilations.empty() ||
        window.autoPad != ops::Window::AutoPad::NotSet)
        return invalid("the window of {} does not fit the shape {}", call.op, type.shape);
    TRY(window.check(Shape(window.kernel)));

    Expression shape = call.input(2);
    if (!shape.isPresent()) {
        std::vector<Index> factors{1, 1};
        std::vector<Index> terms{0, 0};
        for (int axis = 0; axis < type.rank() - 2; ++axis) {
            factors.push_back(window.stride(axis));
            terms.push_back(window.kernel[axis] - window.stride(axis) - window.padBefore(axis) -
                            window.padAfter(axis));
        }
        shape = x.extents() * call.indexVector(factors) + call.indexVector(terms);
    }
    const Expression zeros = x.constant(0).expand({shape}).flatten();
    const Expression filled =
        zeros.apply(ops::ScatterElements{}, {call.input(1).flatten(), x.flatten()});
    return call.finish({filled.reshapeExactly({shape})});
}

Outputs lowerReverseSequence(Call& call) {
    TRY(call.requireInputs(2, 2));
    const Expression x = call.input(0);
    const int batch = x.axis(call.take<Index>("batch_axis", 1));
    const int time = x.axis(call.take<Index>("time_axis", 0));
    if (batch == time)
        return invalid("axis {} is named twice", time);
    return call.finish({reverseSequences(x, call.input(1), time, batch)});
}

Outputs lowerCompress(Call& call) {
    TRY(call.requireInputs(2, 2));
    const std::optional<Index> axis = call.take<Index>("axis");
    const Expression kept = call.input(1).flatten().apply(ops::NonZero{}).flatten();
    const Expression data = axis ? call.input(0) : call.input(0).flatten();
    return call.finish({data.gather(axis.value_or(0), kept)});
}

Outputs lowerOneHot(Call& call) {
    TRY(call.requireInputs(3, 3));
    const int rank = call.input(0).rank() + 1;
    const int axis = TRY(checkedAxis(call.take<Index>("axis", -1), rank));
    const Expression depth = call.input(1).cast(DataType::Int64);
    const Expression given = call.input(0).cast(DataType::Int64).unsqueeze({axis});
    const Expression hot = where(given < 0, given + depth, given);
    const Expression offAndOn = call.input(2);
    return call.finish({where(hot.equals(arange(depth).alongAxis(axis, rank)),
                              offAndOn.select(0, 1), offAndOn.select(0, 0))});
}

/// For each position in the last two axes, how far above the main diagonal it lies.
Expression diagonalOffsets(const Expression& matrices) {
    return matrices.positions(-1) - matrices.positions(-2).unsqueeze({1});
}

Outputs lowerTrilu(Call& call) {
    TRY(call.requireInputs(1, 2));
    const Expression x = call.input(0);
    const Expression offsets = diagonalOffsets(x);
    const Expression last =
        call.hasInput(1) ? call.input(1).reshapeExactly({}) : offsets.constant(0);
    const Expression dropped = call.takeFlag("upper", true) ? offsets < last : last < offsets;
    return call.finish({where(dropped, x.constant(0), x)});
}

Outputs lowerEyeLike(Call& call) {
    TRY(call.requireInputs(1, 1));
    const Expression like = call.input(0);
    if (like.rank() != 2)
        return invalid("{} needs two axes, not the shape {}", call.op, like.shape());
    const Expression onDiagonal = diagonalOffsets(like).equals(call.take<Index>("k", 0));
    return call.finish({onDiagonal.cast(call.takeType("dtype", like.dtype()))});
}

Outputs lowerCenterCropPad(Call& call) {
    TRY(call.requireInputs(2, 2));
    const Expression x = call.input(0);
    const Expression axes = call.indexVector(call.take("axes", x.axesFrom(0)));
    const Expression from = x.extents().gather(0, axes);
    const Expression to = call.input(1).cast(DataType::Int64);
    // Shapes are followed only through divisions of what cannot be negative.
    const Expression before = (to - from).atLeast(0) / 2 - (from - to).atLeast(0) / 2;
    const Expression pads = concat({before, to - from - before}, 0);
    return call.finish({x.apply(ops::Pad{}, {pads, {}, axes})});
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
