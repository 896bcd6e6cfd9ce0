#include "engine/passes/row_axes.h"

#include "engine/graph/ops/attention.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/matrix.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/recurrent.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/unary.h"

#include <cmath>

namespace arenascope {
namespace {

using MaybeAxis = std::optional<int>;

/// One axis of one input, and the output that it is asked about.
struct AxisQuestion {
    const Graph& graph;
    const Node& node;
    int input;
    int axis;
    int output;

    int rank() const { return graph.type(node.input(input)).rank(); }
    int outputRank() const { return graph.type(node.output(output)).rank(); }
    MaybeAxis keptIf(bool condition) const { return condition ? MaybeAxis(axis) : std::nullopt; }

    Index integerAttribute(const std::string& name) const {
        return std::get<Index>(node.op.attributes().at(name));
    }
    int ownAxis() const {
        return wrapAxis(integerAttribute("axis"), graph.type(node.input(0)).rank());
    }

    /// Empty for an absent input, and null for one that is not constant.
    std::optional<std::vector<double>> numbers(int index) const {
        if (node.input(index) == kAbsent)
            return std::vector<double>();
        const Constant* constant = graph.constant(node.input(index));
        if (constant == nullptr)
            return std::nullopt;
        const Result<Tensor> tensor = constant->read();
        if (!tensor)
            return std::nullopt;
        std::vector<double> values(tensor->elements());
        for (Index i = 0; i < tensor->elements(); ++i)
            values[i] = tensor->numberAt(i);
        return values;
    }

    /// The same, but one that is computed from shapes will do, with NaN for what changes.
    std::optional<std::vector<double>> partlyKnownNumbers(int index) const {
        if (node.input(index) == kAbsent || !graph.values[node.input(index)].contents)
            return numbers(index);
        std::vector<double> values;
        for (const SymbolicNumber& number : *graph.values[node.input(index)].contents)
            values.push_back(number.isConstant() ? number.evaluate({}) : NAN);
        return values;
    }

    /// Where a list of axes names this one, or the list's length. An empty list stands for all.
    template <class T>
    std::size_t placeAmong(const std::vector<T>& axes) const {
        const auto isThis = [&](T named) {
            return wrapAxis(static_cast<Index>(named), rank()) == axis;
        };
        return axes.empty() ? axis : std::ranges::find_if(axes, isThis) - axes.begin();
    }
};

MaybeAxis broadcasts(const AxisQuestion& q) {
    return q.axis + q.outputRank() - q.rank();
}

MaybeAxis mapsElements(const AxisQuestion& q) {
    return q.keptIf(q.input == 0);
}

/// MaxPool's indices count through the whole batch, so only the first output will do.
MaybeAxis takesImages(const AxisQuestion& q) {
    return q.keptIf(q.input == 0 && q.axis == 0 && q.output == 0 && q.rank() > 1);
}

MaybeAxis worksAlongOneAxis(const AxisQuestion& q) {
    return q.keptIf((q.input == 0 || q.node.op.as<ops::Concat>()) && q.axis != q.ownAxis());
}

MaybeAxis worksFromAnAxisOn(const AxisQuestion& q) {
    return q.keptIf(q.input == 0 && q.axis < q.ownAxis());
}

MaybeAxis dropsAxes(const AxisQuestion& q, const std::vector<double>& axes) {
    if (q.input != 0 || axes.empty() || q.placeAmong(axes) < axes.size())
        return std::nullopt;
    const auto isEarlier = [&](double axis) {
        return wrapAxis(static_cast<Index>(axis), q.rank()) < q.axis;
    };
    const int kept = q.axis - static_cast<int>(std::ranges::count_if(axes, isEarlier));
    if (q.outputRank() == q.rank())
        return q.axis;
    return q.outputRank() + std::ssize(axes) == q.rank() ? MaybeAxis(kept) : std::nullopt;
}

MaybeAxis reduces(const AxisQuestion& q) {
    return dropsAxes(q, q.numbers(1).value_or(std::vector<double>()));
}

MaybeAxis picksAlongAnAxis(const AxisQuestion& q) {
    return dropsAxes(q, {static_cast<double>(q.ownAxis())});
}

MaybeAxis transposes(const AxisQuestion& q) {
    const Shape order = q.node.op.as<ops::Transpose>()->order(q.rank());
    return static_cast<int>(std::ranges::find(order, q.axis) - order.begin());
}

MaybeAxis gathers(const AxisQuestion& q) {
    if (q.input == 1)
        return q.ownAxis() + q.axis;
    if (q.axis == q.ownAxis())
        return std::nullopt;
    return q.axis < q.ownAxis() ? q.axis : broadcasts(q);
}

/// A position picks from its own counterpart, so data that is longer along the axis would tell
/// the positions apart.
MaybeAxis gathersElements(const AxisQuestion& q) {
    const auto extentOf = [&](int input) {
        return q.graph.type(q.node.input(input)).shape[q.axis];
    };
    return q.keptIf(q.axis != q.ownAxis() && extentOf(0) == extentOf(1));
}

/// With the same extent, only a backward step can have moved anything.
MaybeAxis slices(const AxisQuestion& q) {
    const auto axes = q.numbers(3);
    const auto steps = q.numbers(4);
    return q.keptIf(q.input == 0 && axes && steps &&
                    (q.placeAmong(*axes) >= steps->size() || (*steps)[q.placeAmong(*axes)] > 0));
}

MaybeAxis pads(const AxisQuestion& q) {
    const auto amounts = q.partlyKnownNumbers(1);
    const auto axes = q.numbers(3);
    return q.keptIf(
        q.input == 0 && amounts && axes &&
        (q.placeAmong(*axes) >= amounts->size() / 2 || (*amounts)[q.placeAmong(*axes)] == 0));
}

MaybeAxis resizes(const AxisQuestion& q) {
    using ops::Resize;
    const Resize& op = *q.node.op.as<Resize>();
    const auto scales = q.partlyKnownNumbers(Resize::Scales);
    const std::size_t place = q.placeAmong(op.axes);
    return q.keptIf(q.input == 0 && scales && (place >= scales->size() || (*scales)[place] == 1) &&
                    op.coordinates != Resize::Coordinates::TfCropAndResize &&
                    op.aspectPolicy == Resize::AspectPolicy::Stretch);
}

MaybeAxis multiplies(const AxisQuestion& q) {
    const int summed = q.rank() - (q.input == 0 ? 1 : 2);
    const bool matrices = q.rank() >= 2 && q.graph.type(q.node.input(1 - q.input)).rank() >= 2;
    return matrices && q.axis != summed ? broadcasts(q) : std::nullopt;
}

MaybeAxis multipliesAndAdds(const AxisQuestion& q) {
    const ops::Gemm& op = *q.node.op.as<ops::Gemm>();
    if (q.input == 2)
        return broadcasts(q);
    const bool transposed = q.input == 0 ? op.transposeA : op.transposeB;
    return (transposed ? 1 - q.axis : q.axis) == q.input ? MaybeAxis(q.input) : std::nullopt;
}

MaybeAxis recurs(const AxisQuestion& q) {
    using ops::Recurrent;
    const bool batchFirst = q.node.op.as<Recurrent>()->batchFirst;
    const bool isState = q.input == Recurrent::FirstHidden || q.input == Recurrent::FirstCell;
    const bool isBatch =
        q.input == Recurrent::Lengths ||
        ((q.input == Recurrent::Data || isState) && q.axis == (batchFirst ? 0 : 1));
    return isBatch ? MaybeAxis(batchFirst ? 0 : q.output == 0 ? 2 : 1) : std::nullopt;
}

MaybeAxis multipliesByCodes(const AxisQuestion& q) {
    return q.keptIf(q.input == 0 && q.axis < q.rank() - 1);
}

MaybeAxis rotates(const AxisQuestion& q) {
    using enum ops::RotaryEmbedding::Input;
    const bool isTable = (q.input == Cosines || q.input == Sines) && q.rank() == 2;
    return q.keptIf(q.axis == 0 && !isTable);
}

using AxisRule = MaybeAxis (*)(const AxisQuestion&);

AxisRule axisRuleOf(const Operator& op) {
    static const auto rules = [] {
        std::map<std::string_view, AxisRule> all{
            {"Gather", gathers},       {"Gemm", multipliesAndAdds},
            {"MatMul", multiplies},    {"Pad", pads},
            {"Resize", resizes},       {"Slice", slices},
            {"Transpose", transposes}, {"Where", broadcasts},
            {"Expand", broadcasts}};
        const auto add = [&](AxisRule rule, std::initializer_list<std::string_view> names) {
            for (const std::string_view name : names)
                all[name] = rule;
        };
        add(mapsElements,
            {"Cast", "Clip", "DequantizeLinear", "IsInf", "IsNaN", "QuantizeLinear", "Tile"});
        add(takesImages, {"AveragePool", "BatchNormalization", "Conv", "ConvTranspose",
                          "DepthToSpace", "GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool",
                          "LRN", "LpPool", "MaxPool", "SpaceToDepth"});
        add(worksAlongOneAxis,
            {"Concat", "Hardmax", "LogSoftmax", "LpNormalization", "Softmax", "Split", "TopK"});
        add(worksFromAnAxisOn, {"LayerNormalization", "RMSNormalization"});
        add(gathersElements, {"GatherElements"});
        add(picksAlongAnAxis, {"ArgMax", "ArgMin"});
        add(recurs, {"GRU", "LSTM", "RNN"});
        add(multipliesByCodes, {"com.microsoft.MatMulNBits"});
        add(rotates, {"RotaryEmbedding"});
        return all;
    }();
    if (op.as<ops::Unary>() || op.as<ops::Binary>())
        return broadcasts;
    if (op.as<ops::Reduce>())
        return reduces;
    const auto found = rules.find(op.name());
    return found == rules.end() ? nullptr : found->second;
}

} // namespace

std::optional<int> carriedAxis(const Graph& graph, const Node& node, int input, int axis,
                               int output) {
    const AxisRule rule = axisRuleOf(node.op);
    return rule != nullptr ? rule({graph, node, input, axis, output}) : std::nullopt;
}

bool onlyReshapes(const Node& node) {
    const std::string_view name = node.op.name();
    return name == "Reshape" || name == "Flatten" || name == "Squeeze" || name == "Unsqueeze" ||
           name == "Identity";
}

bool givesOnlyShape(const Node& node, int input) {
    const std::string_view name = node.op.name();
    return (input == 1 && (name == "Reshape" || name == "Expand" || name == "Tile")) ||
           (input == 0 && name == "ConstantOfShape") || (input == 2 && name == "Slice") ||
           (input == ops::Resize::Sizes && name == "Resize");
}

} // namespace arenascope
