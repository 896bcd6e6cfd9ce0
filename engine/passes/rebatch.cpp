#include "engine/passes/rebatch.h"

#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/recurrent.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"
#include "engine/passes/row_axes.h"
#include "engine/passes/row_tracer.h"

namespace arenascope {
namespace {

class Rebatcher {
public:
    Rebatcher(const Graph& fixed, Index ownBatch, const Dim& batch, GraphBuilder& builder)
        : fixed_(fixed), ownBatch_(ownBatch), batch_(batch), builder_(builder),
          tracer_(builder.graph(), batch), counterparts_(fixed.values.size(), kAbsent) {}

    Result<std::vector<ValueId>> run(const Types& inputs) {
        for (std::size_t i = 0; i < inputs.size(); ++i)
            counterparts_[fixed_.inputs[i]] =
                builder_.addInput(fixed_.values[fixed_.inputs[i]].name, inputs[i]);
        TRY(tracer_.catchUp());
        for (const Node& node : fixed_.nodes) {
            TRY(atNode(node.name, rebuild(node)));
            TRY(tracer_.catchUp());
        }
        return counterpartsOf(fixed_.outputs);
    }

    /// By value of the fixed graph.
    const std::vector<ValueId>& counterparts() const { return counterparts_; }

private:
    std::vector<ValueId> counterpartsOf(std::vector<ValueId> values) {
        for (ValueId& value : values) {
            if (value != kAbsent && counterparts_[value] == kAbsent)
                counterparts_[value] =
                    builder_.addConstant(fixed_.values[value].name, *fixed_.constant(value));
            value = value == kAbsent ? kAbsent : counterparts_[value];
        }
        return values;
    }

    Status rebuild(const Node& original) {
        builder_.beginSource(original.sources.empty() ? 0 : original.sources.front(),
                             original.name);
        Node node = original;
        node.inputs = counterpartsOf(original.inputs);
        TRY(openBatch(node));

        std::vector<std::string> names;
        names.reserve(original.outputs.size());
        for (const ValueId output : original.outputs)
            names.push_back(output == kAbsent ? "" : fixed_.values[output].name);
        const std::vector<ValueId> outputs = TRY(builder_.add(node.op, node.inputs, names));
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            if (outputs[i] == kAbsent)
                continue;
            counterparts_[original.outputs[i]] = outputs[i];
            if (!sameAtOwnBatch(builder_.type(outputs[i]).shape,
                                fixed_.type(original.outputs[i]).shape))
                return unsupported("{} cannot be given an open batch", original.op.name());
        }
        return {};
    }

    bool sameAtOwnBatch(const SymbolicShape& open, const SymbolicShape& fixed) const {
        return std::ranges::equal(open, fixed, [&](const Dim& a, const Dim& b) {
            return a == b || a * ownBatch_ == b * batch_;
        });
    }

    /// Rewrites what an exporter has made constant because the batch was.
    Status openBatch(Node& node) {
        if (node.op.as<ops::Concat>() || node.op.as<ops::Recurrent>())
            return repeatConstants(node);
        const std::optional<Rows> rows = tracer_.rowsOf(node.input(0));
        if (!rows || node.output() == kAbsent)
            return {};
        const std::optional<Shape> shape = concrete(fixed_.type(node.output()).shape);
        if (shape && (onlyReshapes(node) || takesTheOnlyRow(node, *rows)))
            becomeReshape(node, *shape);
        else if (shape && node.op.as<ops::Resize>())
            resizeOtherAxes(node, *rows, *shape);
        else if (node.op.as<ops::Slice>())
            return sliceOtherAxes(node, *rows);
        else if (node.op.as<ops::Reshape>() && builder_.type(node.input(0)).shape[0] == batch_)
            return copyLeadingExtent(node);
        return {};
    }

    /// With other sizes open, a target of [1, -1] would take all the rows for one.
    Status copyLeadingExtent(Node& node) {
        const Constant* given = builder_.graph().constant(node.input(1));
        if (given == nullptr || given->elements() == 0)
            return {};
        const Tensor target = TRY(Tensor::convert(TRY(given->read()), DataType::Int64));
        std::vector<Index> extents(target.values<Index>().begin(), target.values<Index>().end());
        if (extents.front() != ownBatch_)
            return {};
        extents.front() = 0;
        node.op = ops::Reshape{};
        node.inputs[1] = builder_.integers(std::move(extents));
        return {};
    }

    /// x[0], which drops a batch of one.
    bool takesTheOnlyRow(const Node& node, const Rows& rows) const {
        const auto* gather = node.op.as<ops::Gather>();
        const TensorType& data = builder_.type(node.input(0));
        return gather != nullptr && ownBatch_ == 1 && data.shape[rows.axis] == batch_ &&
               wrapAxis(gather->axis, data.rank()) == rows.axis &&
               builder_.graph().constant(node.input(1)) &&
               builder_.type(node.input(1)).elements() == 1;
    }

    /// The batch goes on an axis of its own if there is one. Otherwise it goes on the innermost
    /// axis that holds whole rows, as when attention folds it in with the heads, but on the last
    /// axis only if no other will do.
    void becomeReshape(Node& node, const Shape& shape) {
        const Index stride = tracer_.rowStride(node.input(0)).constant().value_or(0);
        std::optional<int> chosen;
        bool ownAxis = false;
        for (int axis = 0; axis < shape.rank() && stride > 0 && shape.elements() > 0 && !ownAxis;
             ++axis) {
            const Index step = shape.elements(axis + 1, shape.rank());
            const bool holdsRows =
                stride % step == 0 && shape[axis] * step % (stride * ownBatch_) == 0;
            ownAxis = step == stride && shape[axis] == ownBatch_;
            if (ownAxis || (holdsRows && (!chosen || axis < shape.rank() - 1)))
                chosen = axis;
        }
        std::vector<Index> target(shape.begin(), shape.end());
        if (!chosen)
            return;
        target[*chosen] = -1;
        node.op = ops::Reshape{};
        node.inputs = {node.input(0), builder_.integers(std::move(target))};
    }

    void resizeOtherAxes(Node& node, const Rows& rows, const Shape& shape) {
        using ops::Resize;
        Resize resize = *node.op.as<Resize>();
        const ValueId given = node.input(Resize::Sizes);
        if (given == kAbsent || builder_.type(given).elements() == 0 ||
            resize.coordinates == Resize::Coordinates::TfCropAndResize ||
            resize.aspectPolicy != Resize::AspectPolicy::Stretch)
            return;
        std::vector<Index> sizes;
        resize.axes.clear();
        for (int axis = 0; axis < shape.rank(); ++axis) {
            if (axis != rows.axis) {
                resize.axes.push_back(axis);
                sizes.push_back(shape[axis]);
            }
        }
        node.op = resize;
        node.inputs = {node.input(0), kAbsent, kAbsent, builder_.integers(std::move(sizes))};
    }

    /// A slice that spells out the batch axis as 0 to its size now goes to the end.
    Status sliceOtherAxes(Node& node, const Rows& rows) {
        const Graph& graph = builder_.graph();
        const Constant* ends = graph.constant(node.input(2));
        const Constant* axes = graph.constant(node.input(3));
        if (ends == nullptr || (axes == nullptr && node.input(3) != kAbsent))
            return {};
        const Tensor opened = TRY(Tensor::convert(TRY(ends->read()), DataType::Int64));
        const Tensor named = axes != nullptr ? TRY(axes->read()) : Tensor();
        const TensorType& data = graph.type(node.input(0));
        for (Index i = 0; i < opened.elements(); ++i)
            if (wrapAxis(named.present() ? named.integerAt(i) : i, data.rank()) == rows.axis &&
                opened.integerAt(i) > 0)
                opened.as<Index>()[i] = ends->type() == DataType::Int32 ? INT32_MAX : INT64_MAX;
        node.inputs[2] = builder_.literal(TRY(Tensor::convert(opened, ends->type())));
        return {};
    }

    /// A class token or a first hidden state that was stored for one row is needed for each.
    Status repeatConstants(Node& node) {
        const auto batched = std::ranges::find_if(
            node.inputs, [&](ValueId id) { return tracer_.rowsOf(id).has_value(); });
        if (batched == node.inputs.end() || ownBatch_ != 1)
            return {};
        const ValueId example = *batched;
        const int axis = tracer_.rowsOf(example)->axis;
        const int rank = builder_.type(example).rank();
        for (int input = 0; input < std::ssize(node.inputs); ++input) {
            const bool needsRows = node.op.as<ops::Concat>() ||
                                   input == ops::Recurrent::FirstHidden ||
                                   input == ops::Recurrent::FirstCell;
            ValueId& value = node.inputs[input];
            if (!needsRows || value == kAbsent || tracer_.rowsOf(value) ||
                builder_.type(value).shape[axis] != 1)
                continue;
            const ValueId extent = TRY(builder_.apply(ops::ShapeOf{axis, axis + 1}, {example}));
            const ValueId ones = builder_.integers(std::vector<Index>(rank - axis - 1, 1));
            const ValueId shape = TRY(builder_.apply(ops::Concat{}, {extent, ones}));
            value = TRY(builder_.apply(ops::Expand{}, {value, shape}));
        }
        return {};
    }

    const Graph& fixed_;
    Index ownBatch_;
    Dim batch_;
    GraphBuilder& builder_;
    RowTracer tracer_;
    std::vector<ValueId> counterparts_;
};

} // namespace

Result<Graph> rebatch(const Graph& fixed, Index ownBatch, const Types& inputs, const Dim& batch,
                      GraphBuilder builder) {
    Rebatcher rebatcher(fixed, ownBatch, batch, builder);
    std::vector<ValueId> outputs = TRY(rebatcher.run(inputs));
    Graph graph = std::move(builder).finish(std::move(outputs));
    for (std::size_t value = 0; const ValueId counterpart : rebatcher.counterparts())
        if (const auto& codes = fixed.values[value++].quantized; counterpart != kAbsent)
            graph.values[counterpart].quantized = codes;
    graph.decisions = fixed.decisions;
    return graph;
}

} // namespace arenascope
