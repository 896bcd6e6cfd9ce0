#include "engine/graph/ops/fused.h"
#include "engine/passes/editor.h"
#include "engine/passes/fuse.h"
#include "engine/passes/operands.h"

namespace arenascope {
namespace {

using namespace ops;

/// Larger products gain nothing, and merged they might pass a limit that each is within.
constexpr Index kMostMergedElements = Index{1} << 28;

/// One of an attention's operands, which a product with nothing but a bias makes for it alone.
struct Projection {
    int input = 0;
    Node* product = nullptr;
    MatrixStack* matrices = nullptr;
    Dim rows;
    Dim columns;
    Index width = 0; ///< Of the product's result.

    bool hasTransposedWeights() const { return product->op.as<FusedMatMul>()->transposedWeights; }

    /// Whether each step through the matrices goes by whole rows of the result, or stays in one.
    bool keepsToRows() const {
        Dim reach = matrices->offset + (matrices->transposed ? rows : columns) - 1;
        StridedView::Axis digits = matrices->stack;
        digits.push_back({matrices->transposed ? columns : rows, matrices->stride});
        for (const auto& [extent, stride] : digits) {
            if (stride.bounds().low < 0)
                return false;
            if (modulo(stride, width) != 0)
                reach = reach + (extent - 1) * stride;
        }
        return reach.bounds().high < width;
    }

    /// The result now begins at that column of a wider one.
    void moveTo(Index column, Index wider) const {
        const auto widen = [&](Dim& stride) {
            if (modulo(stride, width) == 0)
                stride = floorDivide(stride, width) * wider;
        };
        matrices->offset = matrices->offset + column;
        widen(matrices->stride);
        for (StridedView::Digit& digit : matrices->stack)
            widen(digit.stride);
    }
};

/// Those that project what the keys do: all three, or two where the queries come from elsewhere.
std::vector<Projection> projectionsOf(GraphEditor& editor, const Node& node, FusedAttention& op) {
    const Dim& queries = op.scores[op.scores.size() - 2];
    const Dim& keys = op.scores.back();
    std::vector<Projection> found;
    for (Projection own : {Projection{FusedAttention::Keys, {}, &op.keys, op.keySize, keys},
                           {FusedAttention::Values, {}, &op.values, keys, op.valueSize},
                           {FusedAttention::Queries, {}, &op.queries, queries, op.keySize}}) {
        own.product = editor.exclusiveProducer(node.input(own.input));
        const auto* product = own.product != nullptr ? own.product->op.as<FusedMatMul>() : nullptr;
        if (product == nullptr || product->activation.kind != Activation::Kind::None ||
            own.product->input(FusedResidual) != kAbsent)
            continue;
        own.width = *editor.graph().type(own.product->output()).shape.back().constant();
        const Projection& first = found.empty() ? own : found.front();
        if (own.keepsToRows() && own.product->input(FusedData) == first.product->input(FusedData) &&
            own.hasTransposedWeights() == first.hasTransposedWeights())
            found.push_back(std::move(own));
    }
    return found;
}

/// The projections' weights or biases, side by side along `axis`. A missing bias is zeros.
std::optional<Constant> joined(const Graph& graph, std::span<const Projection> projections,
                               FusedInput input, int axis) {
    std::vector<std::pair<std::optional<Constant>, Index>> parts;
    Shape shape;
    Index width = 0;
    for (const Projection& own : projections) {
        parts.emplace_back(optionalConstant(graph, own.product->input(input)), own.width);
        shape = parts.back().first ? parts.back().first->shape() : shape;
        width += own.width;
    }
    if (shape.rank() == 0)
        return std::nullopt;
    shape[axis] = width;
    return Constant(DataType::Float32, shape, [=]() -> Result<Tensor> {
        Tensor whole = TRY(Tensor::zeros(DataType::Float32, shape));
        const Index inner = shape.elements(axis + 1, shape.rank());
        auto* to = whole.as<float>();
        for (const auto& [constant, columns] : parts) {
            const Tensor part = constant ? TRY(constant->read()) : Tensor();
            for (Index row = 0; constant && row < shape.elements(0, axis); ++row)
                std::copy_n(part.as<float>() + row * columns * inner, columns * inner,
                            to + row * width * inner);
            to += columns * inner;
        }
        return whole;
    });
}

void mergeInto(GraphEditor& editor, Node& node, FusedAttention op) {
    const std::vector<Projection> projections = projectionsOf(editor, node, op);
    if (projections.size() < 2)
        return;
    Graph& graph = editor.graph();
    Node& product = *std::ranges::min(projections, {}, &Projection::product).product;
    const int axis = projections[0].hasTransposedWeights() ? 0 : 1;
    const Constant weights = *joined(graph, projections, FusedWeights, axis);
    const auto bias = joined(graph, projections, FusedBias, 0);

    TensorType type = graph.type(product.output());
    type.shape.back() = weights.shape()[axis];
    if (std::max(type.elements().bounds().high, weights.elements()) > kMostMergedElements)
        return;
    product.outputs = {graph.addValue(product.name + ":merged", type)};
    editor.replace(product, product.op,
                   {product.input(FusedData), graph.addConstant(product.name + ":weights", weights),
                    addOptionalConstant(graph, product.name + ":bias", bias)});

    std::vector<ValueId> inputs = node.inputs;
    Index column = 0;
    for (const Projection& own : projections) {
        inputs[own.input] = product.output();
        own.moveTo(column, weights.shape()[axis]);
        column += own.width;
        if (own.product != &product)
            editor.absorbInput(product, *own.product);
    }
    editor.replace(node, std::move(op), std::move(inputs));
}

} // namespace

void mergeProjections(Graph& graph) {
    GraphEditor::forEachNode(graph, [](GraphEditor& editor, Node& node) {
        if (const auto* attention = node.op.as<FusedAttention>())
            mergeInto(editor, node, *attention);
    });
}

} // namespace arenascope
