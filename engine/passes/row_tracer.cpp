#include "engine/passes/row_tracer.h"

#include "engine/passes/row_axes.h"

namespace arenascope {
namespace {

Dim elementsAfter(const TensorType& type, int axis) {
    return product(std::span(type.shape).subspan(axis + 1));
}

bool dividesExactly(const Dim& divisor, const Dim& dim) {
    return floorDivide(dim, divisor) * divisor == dim;
}

} // namespace

Status RowTracer::catchUp() {
    for (; tracedInputs_ < graph_.inputs.size(); ++tracedInputs_) {
        const Value& input = graph_.values[graph_.inputs[tracedInputs_]];
        if (!varies(input.type.elements()))
            continue;
        const std::optional<Rows> rows = repeatedRows(input.type);
        if (!rows)
            return unsupported("input {} has the batch on several axes", input.name);
        rows_[graph_.inputs[tracedInputs_]] = *rows;
    }
    for (; tracedNodes_ < graph_.nodes.size(); ++tracedNodes_)
        TRY(atNode(graph_.nodes[tracedNodes_].name, traceNode(graph_.nodes[tracedNodes_])));
    return {};
}

std::optional<Rows> RowTracer::rowsOf(ValueId value) const {
    const auto found = rows_.find(value);
    return found == rows_.end() ? std::nullopt : std::optional(found->second);
}

Dim RowTracer::rowStride(ValueId value) const {
    const Rows& rows = rows_.at(value);
    return rows.run * elementsAfter(graph_.type(value), rows.axis);
}

Status RowTracer::traceNode(const Node& node) {
    const ValueId first = node.output();
    if (first != kAbsent && (graph_.values[first].contents || graph_.constant(first)))
        return {}; // Arithmetic on shapes. Its readers are checked below.

    bool touchesBatch = false;
    for (int input = 0; input < std::ssize(node.inputs); ++input) {
        if (node.inputs[input] == kAbsent)
            continue;
        const auto& contents = graph_.values[node.inputs[input]].contents;
        const bool counts = contents && std::ranges::any_of(*contents, [&](const auto& number) {
                                return number.dependsOn(batch_.symbol()->id);
                            });
        if (counts && !givesOnlyShape(node, input))
            return unsupported("{} computes with the size of the batch", node.op.name());
        touchesBatch = touchesBatch || rows_.contains(node.inputs[input]);
    }
    for (int output = 0; output < std::ssize(node.outputs); ++output) {
        const ValueId value = node.outputs[output];
        if (value == kAbsent || (!touchesBatch && !varies(graph_.type(value).elements())))
            continue;
        const std::optional<Rows> rows = rowsAfter(node, output);
        if (!rows || !node.foundExtents.empty())
            return unsupported("{} may mix the rows of a batch", node.op.name());
        rows_[value] = *rows;
    }
    return {};
}

std::optional<Rows> RowTracer::rowsAfter(const Node& node, int output) const {
    const TensorType& type = graph_.type(node.outputs[output]);
    const std::optional<Rows> repeated = repeatedRows(type);
    if (!repeated)
        return std::nullopt;
    if (onlyReshapes(node))
        return rows_.contains(node.input(0)) ? reshapedRows(node.input(0), type) : std::nullopt;

    std::optional<Rows> result;
    for (int input = 0; input < std::ssize(node.inputs); ++input) {
        const std::optional<Rows> rows = rowsOf(node.inputs[input]);
        if (!rows)
            continue;
        const Rows carried{repeated->axis, rows->run};
        if (carriedAxis(graph_, node, input, rows->axis, output) != carried.axis ||
            graph_.type(node.inputs[input]).shape[rows->axis] != type.shape[carried.axis] ||
            result.value_or(carried) != carried)
            return std::nullopt;
        result = carried;
    }
    const std::string_view name = node.op.name();
    const bool repeats = name == "Expand" || name == "Tile" || name == "ConstantOfShape";
    return result || !repeats ? result : repeated;
}

/// For a tensor that has one whole block for each row, along the only axis that the batch is on.
std::optional<Rows> RowTracer::repeatedRows(const TensorType& type) const {
    const auto isBatched = [&](const Dim& extent) { return varies(extent); };
    if (std::ranges::count_if(type.shape, isBatched) != 1)
        return std::nullopt;
    const auto extent = std::ranges::find_if(type.shape, isBatched);
    const Dim run = floorDivide(*extent, batch_);
    if (varies(run) || run * batch_ != *extent)
        return std::nullopt;
    return Rows{static_cast<int>(extent - type.shape.begin()), run};
}

/// The elements keep their order, so the stride from row to row stays what it was.
std::optional<Rows> RowTracer::reshapedRows(ValueId from, const TensorType& type) const {
    const int axis = repeatedRows(type)->axis;
    const Dim step = elementsAfter(type, axis);
    const Dim run = floorDivide(rowStride(from), step);
    if (run * step != rowStride(from) || !dividesExactly(run * batch_, type.shape[axis]))
        return std::nullopt;
    return Rows{axis, run};
}

} // namespace arenascope
