#include "engine/graph/size_reader.h"

#include "engine/graph/expression.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/read_size.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/selection.h"

#include <numeric>

namespace arenascope {
namespace {

using ops::ReadSize;
using Source = SizeReader::Source;

constexpr int kDeepestTrace = 32;

/// The input of a node that holds sizes, and how to read them.
struct SizeInput {
    int index = 1;
    ReadSize reading;
    bool clampsAtZero = false;
    /// Of an output, that may get a size which no earlier node has read. The caps of its axes
    /// multiply, and no memory would hold three.
    int mostNewAxes = 2;
};

template <class... Ops>
bool isOneOf(const Node& node) {
    return (... || (node.op.as<Ops>() != nullptr));
}

std::optional<SizeInput> sizeInputOf(const Graph& graph, const Node& node, Index cap) {
    const auto partOf = [&](Index axis) -> std::optional<SizeInput> {
        const TensorType& data = graph.type(node.input(0));
        const Result<int> along = checkedAxis(axis, data.rank());
        if (!along)
            return std::nullopt;
        return SizeInput{.reading = {0, data.shape[*along].bounds().high, false}};
    };
    if (const auto* top = node.op.as<ops::TopK>())
        return partOf(top->axis);
    if (const auto* split = node.op.as<ops::Split>())
        return partOf(split->axis);
    if (isOneOf<ops::Expand, ops::Tile>(node))
        return SizeInput{.reading = {0, cap}};
    if (isOneOf<ops::Range>(node))
        return SizeInput{.reading = {0, cap}, .clampsAtZero = true};
    if (const auto* resize = node.op.as<ops::Resize>();
        resize != nullptr && resize->aspectPolicy == ops::Resize::AspectPolicy::Stretch)
        return SizeInput{ops::Resize::Sizes, {0, cap}};
    if (isOneOf<ops::Pad>(node))
        return SizeInput{ops::Pad::Pads, {-cap, cap}};
    // A number that only a Reshape reads may as well be -1 or 0, which are no sizes there.
    if (isOneOf<ops::Reshape>(node))
        return SizeInput{.reading = {0, cap}, .mostNewAxes = 0};
    return std::nullopt;
}

bool isKnown(const Graph& graph, ValueId value) {
    return graph.values[value].constant || graph.values[value].contents;
}

/// Null unless it is fixed, and small enough to follow.
std::optional<Index> elementCount(const Graph& graph, ValueId value) {
    const std::optional<Index> count = graph.type(value).elements().constant();
    return count <= kMostFollowedElements && concrete(graph.type(value).shape) ? count
                                                                               : std::nullopt;
}

/// Null unless the value is one constant number.
std::optional<double> onlyNumber(const Graph& graph, ValueId value) {
    const Constant* constant = graph.constant(value);
    if (constant == nullptr || constant->elements() != 1)
        return std::nullopt;
    const Result<Tensor> tensor = constant->read();
    return tensor ? std::optional(tensor->numberAt(0)) : std::nullopt;
}

/// Whether each element of the output gives the same size as the input's in its place.
bool keepsSizes(const Graph& graph, const Node& node) {
    if (!isOneOf<ops::Cast>(node))
        return isOneOf<ops::Identity, ops::Reshape, ops::Flatten, ops::Squeeze, ops::Unsqueeze>(
            node);
    const DataType from = graph.type(node.input(0)).dtype;
    const DataType to = graph.type(node.output()).dtype;
    // A narrow type would wrap a size, and a narrower float may round up to the next one.
    return byteSize(from) >= 4 && byteSize(to) >= 4 && !(isFloat(from) && isFloat(to));
}

/// Where an element that a node only moves comes from. The node runs on the elements' numbers.
std::optional<Source> beforeMove(GraphBuilder& builder, const Node& node, Source moved) {
    const Graph& graph = builder.graph();
    GraphBuilder numbered = builder.nested();
    std::vector<Source> sources;
    std::vector<ValueId> inputs = node.inputs;
    for (ValueId& input : inputs) {
        if (&input == inputs.data() || isOneOf<ops::Concat>(node)) {
            const std::optional<Index> count = elementCount(graph, input);
            if (!count)
                return std::nullopt;
            std::vector<Index> numbers(*count);
            std::iota(numbers.begin(), numbers.end(), std::ssize(sources));
            for (Index i = 0; i < *count; ++i)
                sources.push_back({input, i, moved.isSigned});
            input = numbered.literal(
                Tensor::vector(std::move(numbers)).reshaped(*concrete(graph.type(input).shape)));
        } else if (graph.constant(input) != nullptr) {
            input = numbered.capture(input);
        } else if (input != kAbsent) {
            return std::nullopt;
        }
    }
    const auto outputs = numbered.apply(node.op, inputs, node.outputs.size());
    const auto output = std::ranges::find(node.outputs, moved.value) - node.outputs.begin();
    const Constant* places = outputs ? numbered.graph().constant((*outputs)[output]) : nullptr;
    if (places == nullptr)
        return std::nullopt;
    const Result<Tensor> numbers = places->read();
    return numbers ? std::optional(sources[numbers->integerAt(moved.element)]) : std::nullopt;
}

/// Writes one operand again, element by element, in terms that the builder follows. Exporters join
/// fixed and computed sizes, so only what is left once that is undone becomes a symbol.
class OperandRewriter {
public:
    OperandRewriter(ExpressionBuilder& expressions, const SizeInput& input,
                    std::map<Source, ValueId>& read)
        : expressions_(expressions), builder_(expressions.graphBuilder()), input_(input),
          read_(read) {}

    Expression rewrite(const Expression& operand) {
        const Shape shape = *concrete(operand.shape());
        std::vector<Expression> elements;
        elements.reserve(shape.elements());
        for (Index i = 0; i < shape.elements(); ++i)
            elements.push_back(sizeAt({operand.id(), i, input_.reading.least < 0}, 0));
        return concat(elements, 0)
            .reshapeExactly(std::vector<Index>(shape.begin(), shape.end()))
            .cast(operand.dtype());
    }

private:
    /// A vector of one int64.
    Expression pick(const Source& source) {
        return expressions_.value(source.value)
            .flatten()
            .slice(0, source.element, source.element + 1)
            .cast(DataType::Int64);
    }

    Expression sizeAt(const Source& source, int depth) {
        if (isKnown(builder_.graph(), source.value))
            return pick(source);
        if (const Node* producer = builder_.producer(source.value);
            producer != nullptr && depth < kDeepestTrace)
            if (const auto traced = traceThrough(Node(*producer), source, depth + 1))
                return *traced;
        if (!read_.contains(source)) {
            const Expression number = pick(source);
            read_[source] =
                expressions_
                    .apply(input_.reading,
                           {input_.clampsAtZero ? number.atLeast(Index{0}) : number}, 2)[0]
                    .id();
        }
        return expressions_.value(read_[source]);
    }

    /// `node` is a copy, since adding nodes moves the graph's own.
    std::optional<Expression> traceThrough(const Node& node, const Source& source, int depth) {
        const Graph& graph = builder_.graph();
        if (keepsSizes(graph, node))
            return sizeAt({node.input(0), source.element, source.isSigned}, depth);
        if (isOneOf<ops::Concat, ops::Gather, ops::Slice, ops::Split, ops::Transpose>(node))
            if (const std::optional<Source> before = beforeMove(builder_, node, source))
                return sizeAt(*before, depth);

        // Samples that are 600 times the frames get 600 times their cap.
        const auto* binary = node.op.as<ops::Binary>();
        if (binary == nullptr || binary->kind != ops::Binary::Kind::Mul ||
            !input_.reading.isCapped || !isInteger(graph.type(source.value).dtype))
            return std::nullopt;
        for (const int side : {0, 1})
            if (const double factor = onlyNumber(graph, node.input(side)).value_or(0);
                factor >= 1 && factor <= INT32_MAX)
                return sizeAt({node.input(1 - side), source.element, source.isSigned}, depth) *
                       static_cast<Index>(factor);
        return std::nullopt;
    }

    ExpressionBuilder& expressions_;
    GraphBuilder& builder_;
    const SizeInput& input_;
    std::map<Source, ValueId>& read_;
};

bool countsFromZero(const Graph& graph, const Node& range) {
    return isInteger(graph.type(range.input(0)).dtype) && onlyNumber(graph, range.input(0)) == 0 &&
           onlyNumber(graph, range.input(2)) == 1;
}

/// Any other range in terms of one that does, so that it is the length which has the cap.
Result<ValueId> addAsCount(GraphBuilder& builder, const Node& range) {
    ExpressionBuilder expressions(builder);
    const auto operand = [&](int input) {
        return expressions.value(range.input(input)).reshapeExactly({}).cast(DataType::Float64);
    };
    const Expression start = operand(0);
    const Expression delta = operand(2);
    const Expression count =
        ((operand(1) - start) / delta).apply(ops::Unary::Kind::Ceil).cast(DataType::Int64);
    const Expression numbers = (arange(count).cast(DataType::Float64) * delta + start)
                                   .cast(builder.type(range.input(0)).dtype);
    TRY(expressions.status());
    return numbers.id();
}

/// The most axes of one of `values` that depend on a symbol from `first` on.
Index axesWithSymbolsFrom(GraphBuilder& builder, std::span<const ValueId> values,
                          std::size_t first) {
    const auto isNew = [&](const Dim& extent) {
        return std::ranges::any_of(std::span(builder.symbols().symbols()).subspan(first),
                                   [&](const Symbol& one) { return extent.dependsOn(one.id); });
    };
    Index most = 0;
    for (const TensorType& type : builder.graph().types(values))
        most = std::max<Index>(most, std::ranges::count_if(type.shape, isNew));
    return most;
}

} // namespace

Result<std::optional<std::vector<ValueId>>>
SizeReader::add(GraphBuilder& builder, const Node& node, std::span<const std::string> outputNames) {
    const Graph& graph = builder.graph();
    const std::optional<SizeInput> input = cap_ ? sizeInputOf(graph, node, *cap_) : std::nullopt;
    if (!input || outputNames.empty())
        return std::nullopt;
    if (isOneOf<ops::Range>(node) && !countsFromZero(graph, node))
        return std::vector{TRY(addAsCount(builder, node))};
    const ValueId operand = node.input(input->index);
    if (operand == kAbsent || isKnown(graph, operand) || elementCount(graph, operand) < 1)
        return std::nullopt;

    const std::size_t earlierSymbols = builder.symbols().symbols().size();
    std::map<Source, ValueId> read = read_;
    ExpressionBuilder expressions(builder);
    std::vector<ValueId> inputs = node.inputs;
    inputs[input->index] =
        OperandRewriter(expressions, *input, read).rewrite(expressions.value(operand)).id();
    TRY(expressions.status());
    if (!isKnown(graph, inputs[input->index]))
        return std::nullopt;
    std::vector<ValueId> outputs = TRY(builder.add(node.op, std::move(inputs), outputNames));
    if (axesWithSymbolsFrom(builder, outputs, earlierSymbols) > input->mostNewAxes)
        return std::nullopt;
    read_ = std::move(read);
    return outputs;
}

} // namespace arenascope
