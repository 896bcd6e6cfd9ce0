#include "engine/passes/layout.h"

#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/fused.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/normalization.h"
#include "engine/graph/ops/pooling.h"
#include "engine/graph/ops/quantized.h"
#include "engine/graph/ops/reduction.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/operands.h"
#include "engine/passes/upsampling.h"

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace arenascope {
namespace {

constexpr int kRankOfImages = 4;
constexpr int kRankOfVolumes = 5;

/// A first layer reads this many planes as fast as it would read pixels.
constexpr Index kFewChannels = 4;

std::vector<Index> leadingAxes(Index count) {
    std::vector<Index> axes(count);
    std::iota(axes.begin(), axes.end(), 0);
    return axes;
}

std::vector<Index> toChannelsLast(int rank) {
    std::vector<Index> order = leadingAxes(rank);
    std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    return order;
}

/// Also: where each axis as written is stored.
std::vector<Index> toChannelsFirst(int rank) {
    std::vector<Index> order = leadingAxes(rank);
    std::rotate(order.begin() + 1, order.end() - 1, order.end());
    return order;
}

/// A constant as it broadcasts against a channels-last tensor of that rank.
Constant channelsLastConstant(const Constant& constant, int rank) {
    Shape from = Shape::filled(rank, 1);
    std::ranges::copy(constant.shape(), from.end() - constant.shape().rank());
    Shape to = from;
    std::rotate(to.begin() + 1, to.begin() + 2, to.end());
    return {constant.type(), to, [=]() -> Result<Tensor> {
                const Tensor planes = TRY(constant.read());
                Tensor pixels = TRY(Tensor::zeros(planes.type, to));
                const Index size = byteSize(planes.type);
                const Index area = from.elements(2, rank);
                for (Index i = 0; i < pixels.elements(); ++i) {
                    const Index pixel = i / from[1];
                    const Index source =
                        (pixel / area * from[1] + i % from[1]) * area + pixel % area;
                    std::copy_n(planes.raw() + source * size, size, pixels.raw() + i * size);
                }
                return pixels;
            }};
}

class LayoutChooser {
public:
    explicit LayoutChooser(Graph& graph) : graph_(graph) {}

    void run() {
        for (Node& node : std::exchange(graph_.nodes, {})) {
            rank_ = node.output() == kAbsent ? 0 : graph_.type(node.output()).rank();
            if (node.op.as<ops::DequantizeLinear>())
                dequantizers_.emplace(node.output(), node);
            if (moveToChannelsLast(node)) {
                for (ValueId& output : node.outputs)
                    output = output == kAbsent ? kAbsent : replaceByTwin(output);
            } else if (!absorbIntoTranspose(node)) {
                std::ranges::for_each(node.inputs, [&](ValueId input) { restore(input); });
            }
            graph_.nodes.push_back(std::move(node));
        }
        std::ranges::for_each(graph_.outputs, [&](ValueId output) { restore(output); });
        dropUnreadDequantizers();
    }

private:
    /// Those in channels-last, where `restore` has served all their readers from the codes.
    void dropUnreadDequantizers() {
        std::unordered_set<ValueId> read(graph_.outputs.begin(), graph_.outputs.end());
        for (const Node& node : graph_.nodes)
            read.insert(node.inputs.begin(), node.inputs.end());
        std::erase_if(graph_.nodes, [&](const Node& node) {
            return node.op.as<ops::DequantizeLinear>() && !read.contains(node.output());
        });
    }

    bool hasTwin(ValueId value) const { return twins_.contains(value); }

    Index storedAxis(Index written) const {
        return toChannelsFirst(rank_)[wrapAxis(written, rank_)];
    }

    std::vector<Index> storedAxes(std::vector<Index> axes) const {
        for (Index& axis : axes)
            axis = storedAxis(axis);
        return axes;
    }

    ValueId addTwin(ValueId value) {
        const TensorType& type = graph_.type(value);
        return twins_[value] =
                   graph_.addValue(graph_.values[value].name,
                                   ops::ImageShape(type).asType(type.dtype, Layout::ChannelsLast));
    }

    /// For a value that from here on is only made in channels-last.
    ValueId replaceByTwin(ValueId value) {
        onlyTwin_.insert(value);
        return addTwin(value);
    }

    /// The value in channels-last, transposed first if need be.
    ValueId twinOf(ValueId value) {
        if (hasTwin(value))
            return twins_[value];
        const std::string name = graph_.values[value].name;
        if (const Constant* constant = graph_.constant(value))
            return graph_.addConstant(name, channelsLastConstant(*constant, rank_));
        const ValueId twin = addTwin(value);
        graph_.nodes.push_back(
            {name + ":channels-last", ops::Transpose{toChannelsLast(rank_)}, {value}, {twin}});
        return twin;
    }

    void restore(ValueId value) {
        if (onlyTwin_.erase(value) == 0)
            return;
        // Codes are a quarter of the bytes to move.
        if (const auto found = dequantizers_.find(value); found != dequantizers_.end()) {
            restore(found->second.input(0));
            graph_.nodes.push_back(found->second);
            return;
        }
        graph_.nodes.push_back({graph_.values[value].name + ":channels-first",
                                ops::Transpose{toChannelsFirst(graph_.type(value).rank())},
                                {twins_[value]},
                                {value}});
    }

    /// A transposition can read either layout at the same cost, and often at none.
    bool absorbIntoTranspose(Node& node) {
        const auto* transpose = node.op.as<ops::Transpose>();
        if (transpose == nullptr || rank_ == 0 || !hasTwin(node.input(0)))
            return false;
        const Shape order = transpose->order(rank_);
        node.op = ops::Transpose{storedAxes({order.begin(), order.end()})};
        node.inputs[0] = twins_[node.input(0)];
        return true;
    }

    /// Rewrites the node's operator and inputs, or leaves the node alone and gives false.
    bool moveToChannelsLast(Node& node) {
        if ((rank_ != kRankOfImages && rank_ != kRankOfVolumes) || !node.foundExtents.empty())
            return false;
        if (const auto* conv = node.op.as<ops::FusedConv>())
            return moveConvolution(node, *conv, conv->conv);
        if (const auto* product = node.op.as<ops::QuantizedProduct>())
            return product->conv && moveConvolution(node, *product, *product->conv);
        if (const auto* rescale = node.op.as<ops::Rescale>())
            return moveRescale(node, *rescale);
        if (std::optional<Upsampling> upsampling = asUpsampling(graph_, node))
            return moveUpsampling(node, std::move(*upsampling));
        if (const auto* transpose = node.op.as<ops::Transpose>())
            return moveTranspose(node, *transpose);
        if (node.op.as<ops::Binary>() || node.op.as<ops::Where>())
            return moveBroadcast(node);
        if (const auto* concat = node.op.as<ops::Concat>())
            return moveConcat(node, *concat);

        const bool wanted = node.op.as<ops::Pool>() || node.op.as<ops::QuantizedAverage>() ||
                            hasTwin(node.input(0));
        if (!wanted || graph_.type(node.input(0)).rank() != rank_ || !adaptToData(node))
            return false;
        node.inputs[0] = twinOf(node.input(0));
        for (const ValueId parameter : std::span(node.inputs).subspan(1))
            restore(parameter);
        return true;
    }

    template <class Op>
    bool moveConvolution(Node& node, Op op, const ops::Conv& conv) {
        static_assert(int{ops::FusedResidual} == ops::QuantizedResidual);
        ValueId& data = node.inputs[ops::FusedData];
        if (hasTwin(data) || conv.group != 1 || rank_ == kRankOfVolumes ||
            graph_.type(data).shape[1].bounds().high > kFewChannels)
            data = twinOf(data);
        if (const ValueId residual = node.input(ops::FusedResidual); residual != kAbsent)
            node.inputs[ops::FusedResidual] = twinOf(residual);
        for (const ValueId parameter : std::span(node.inputs).subspan(1))
            restore(parameter);
        op.outputLayout = Layout::ChannelsLast;
        node.op = std::move(op);
        return true;
    }

    bool moveUpsampling(Node& node, Upsampling upsampling) {
        upsampling.product.inputs[ops::FusedData] = twinOf(node.input(0));
        node.op = std::move(upsampling.spreading);
        node.inputs = upsampling.product.outputs;
        node.name += ":spread";
        node.requirements.clear();
        graph_.nodes.push_back(std::move(upsampling.product));
        return true;
    }

    bool moveRescale(Node& node, const ops::Rescale& rescale) {
        if (!rescale.needsChannelsLast && (rescale.epilogue.scales.size() > 1 || !anyHasTwin(node)))
            return false;
        for (ValueId& input : node.inputs)
            input = input == kAbsent ? kAbsent : twinOf(input);
        return true;
    }

    /// A model that was channels-last before its export transposes in front of each convolution.
    bool moveTranspose(Node& node, const ops::Transpose& transpose) {
        if (rank_ != kRankOfImages || transpose.permutation != toChannelsFirst(rank_) ||
            hasTwin(node.input(0)))
            return false;
        node.op = ops::Transpose{leadingAxes(rank_)};
        return true;
    }

    bool moveBroadcast(Node& node) {
        const auto isScalar = [&](ValueId input) { return graph_.type(input).elements() == 1; };
        const auto canMove = [&](ValueId input) {
            return graph_.type(input).rank() == rank_ || graph_.constant(input) || isScalar(input);
        };
        if (!anyHasTwin(node) || !std::ranges::all_of(node.inputs, canMove))
            return false;
        for (ValueId& input : node.inputs)
            input = isScalar(input) && !hasTwin(input) ? input : twinOf(input);
        return true;
    }

    bool moveConcat(Node& node, ops::Concat concat) {
        if (!anyHasTwin(node))
            return false;
        node.op = ops::Concat{storedAxis(concat.axis)};
        for (ValueId& input : node.inputs)
            input = twinOf(input);
        return true;
    }

    bool anyHasTwin(const Node& node) const {
        return std::ranges::any_of(node.inputs, [&](ValueId input) { return hasTwin(input); });
    }

    /// For an operator whose first input is the data: makes it speak of the stored axes.
    bool adaptToData(Node& node) {
        const bool isFloat32 = graph_.type(node.output()).dtype == DataType::Float32;
        if (const auto* pool = node.op.as<ops::Pool>())
            return (isFloat32 ||
                    (ops::isCode(graph_.type(node.output()).dtype) && rank_ == kRankOfImages)) &&
                   pool->kind != ops::PoolKind::Lp && node.outputs.size() == 1;
        if (const auto* pool = node.op.as<ops::GlobalPool>())
            return isFloat32 && pool->kind == ops::PoolKind::Average;
        if (const auto* split = node.op.as<ops::Split>())
            node.op = ops::Split{storedAxis(split->axis), split->parts};
        else if (const auto* softmax = node.op.as<ops::Softmax>())
            node.op = ops::Softmax{softmax->kind, storedAxis(softmax->axis)};
        else if (const auto* resize = node.op.as<ops::Resize>())
            node.op = adaptedResize(*resize);
        else if (node.op.as<ops::Slice>())
            return adaptAxesInput(node, 3, lengthOf(node.input(1)));
        else if (node.op.as<ops::Pad>())
            return adaptAxesInput(node, ops::Pad::Axes, lengthOf(node.input(ops::Pad::Pads)) / 2);
        else if (node.op.as<ops::Reduce>())
            return adaptReduce(node);
        else if (node.op.as<ops::QuantizeLinear>() || node.op.as<ops::DequantizeLinear>())
            return graph_.type(node.input(1)).elements() == 1;
        else
            return node.op.as<ops::Activate>() || node.op.as<ops::Unary>() ||
                   node.op.as<ops::Clip>() || node.op.as<ops::Cast>() ||
                   node.op.as<ops::Lookup>() || node.op.as<ops::QuantizedAverage>();
        return true;
    }

    Index lengthOf(ValueId list) const { return *graph_.type(list).elements().constant(); }

    /// A mean over each image's plane has a faster kernel as a pooling.
    bool adaptReduce(Node& node) {
        if (node.input(1) == kAbsent)
            return true;
        if (!adaptAxesInput(node, 1, lengthOf(node.input(1))))
            return false;
        std::vector<Index> storedPlane = leadingAxes(rank_ - 1);
        storedPlane.erase(storedPlane.begin());
        if (node.op.as<ops::Reduce>()->kind == ops::Reduce::Kind::Mean &&
            graph_.type(node.output()).dtype == DataType::Float32 &&
            std::ranges::is_permutation(*integerConstant(graph_, node.input(1)), storedPlane)) {
            node.op = ops::GlobalPool{ops::PoolKind::Average};
            node.inputs.pop_back();
        }
        return true;
    }

    ops::Resize adaptedResize(ops::Resize resize) const {
        resize.axes = storedAxes(resize.axes.empty() ? leadingAxes(rank_) : resize.axes);
        return resize;
    }

    /// Without that input, the operator means the first `count` axes.
    bool adaptAxesInput(Node& node, std::size_t input, Index count) {
        const std::optional<std::vector<Index>> axes =
            node.input(input) == kAbsent ? leadingAxes(count)
                                         : integerConstant(graph_, node.input(input));
        if (!axes)
            return false;
        node.inputs.resize(std::max(node.inputs.size(), input + 1), kAbsent);
        node.inputs[input] =
            graph_.addConstant(node.name + ":axes", Constant(Tensor::vector(storedAxes(*axes))));
        return true;
    }

    Graph& graph_;
    int rank_ = 0; ///< Of the present node's output.
    std::unordered_map<ValueId, ValueId>
        twins_;                            ///< From a value as written to it in channels-last.
    std::unordered_set<ValueId> onlyTwin_; ///< Values that no node makes as written, so far.
    std::unordered_map<ValueId, Node> dequantizers_; ///< As written, by their outputs.
};

} // namespace

void useChannelsLast(Graph& graph) {
    LayoutChooser(graph).run();
}

} // namespace arenascope
