#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/filling.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"
#include "engine/graph/ops/resize.h"
#include "engine/graph/ops/unary.h"
#include "engine/passes/codings.h"
#include "engine/passes/operands.h"
#include "engine/passes/quantize.h"
#include "engine/passes/simplify.h"

#include <numeric>
#include <unordered_map>

namespace arenascope {
namespace {

constexpr Index kCodes = 256;

/// Whether each element that the node gives is an element of its first input, or else a zero.
bool onlyPicksElements(const Graph& graph, const Node& node) {
    const Operator& op = node.op;
    if (const auto* pool = op.as<ops::Pool>())
        return pool->kind == ops::PoolKind::Max && node.outputs.size() == 1 &&
               graph.type(node.input(0)).rank() == 4 && !canMissTheInput(pool->window);
    if (const auto* resize = op.as<ops::Resize>())
        return resize->mode == ops::Resize::Mode::Nearest &&
               resize->coordinates != ops::Resize::Coordinates::TfCropAndResize;
    if (op.as<ops::Pad>())
        return node.input(ops::Pad::Fill) == kAbsent ||
               scalarConstant(graph, node.input(ops::Pad::Fill)) == 0.0F;
    return op.as<ops::Reshape>() || op.as<ops::Flatten>() || op.as<ops::Squeeze>() ||
           op.as<ops::Unsqueeze>() || op.as<ops::Transpose>() || op.as<ops::Slice>() ||
           op.as<ops::Split>() || op.as<ops::Gather>();
}

bool isElementwise(const Operator& op) {
    return op.as<ops::Unary>() || op.as<ops::Clip>() || op.as<ops::Binary>() ||
           op.as<ops::QuantizeLinear>() || op.as<ops::DequantizeLinear>();
}

ops::CodeTable identityTable(DataType type) {
    ops::CodeTable table{.type = type};
    std::iota(table.bytes.begin(), table.bytes.end(), 0);
    return table;
}

Tensor allCodes(DataType type) {
    const auto bytes = identityTable(type).bytes;
    Tensor codes = Tensor::vector(std::vector(bytes.begin(), bytes.end()));
    codes.type = type;
    return codes;
}

/// A value that is an element-wise function of one tensor of codes.
struct Tabulated {
    ValueId codes;
    Tensor results; ///< By the code's byte.
    std::vector<SourceId> sources;
};

class CodeKeeper {
public:
    CodeKeeper(Graph& graph, Evaluator evaluator)
        : graph_(graph), evaluator_(evaluator), reads_(graph.values.size()) {
        for (const Node& node : graph.nodes)
            for (const ValueId input : node.inputs)
                if (input != kAbsent)
                    ++reads_[input];
        for (const ValueId output : graph.outputs)
            ++reads_[output];
    }

    void run() {
        for (Node& node : std::exchange(graph_.nodes, {}))
            if (!quantizeBeforeJoining(node) && !dequantizeAfterMoving(node))
                append(std::move(node));
    }

private:
    const Node* producerOf(ValueId value) const {
        const auto found = producers_.find(value);
        return found != producers_.end() ? &graph_.nodes[found->second] : nullptr;
    }

    ValueId addCodesFor(ValueId value, DataType type) {
        return graph_.addValue(graph_.values[value].name + ":codes",
                               {type, graph_.type(value).shape});
    }

    void append(Node node) {
        tabulate(node);
        for (const ValueId output : node.outputs)
            producers_[output] = graph_.nodes.size();
        graph_.nodes.push_back(std::move(node));
    }

    /// Each part then needs only a table, or nothing, and can be written in its place.
    bool quantizeBeforeJoining(const Node& node) {
        const auto coding = quantizationOf(graph_, node);
        const Node* producer = coding ? producerOf(node.input(0)) : nullptr;
        if (producer == nullptr || !producer->op.as<ops::Concat>() || reads_[node.input(0)] != 1 ||
            std::ranges::any_of(producer->inputs, [&](ValueId id) { return graph_.constant(id); }))
            return false;
        Node join = *producer;
        join.outputs = node.outputs;
        for (ValueId& part : join.inputs) {
            Node quantize = node;
            quantize.inputs[0] = part;
            quantize.outputs = {part = addCodesFor(part, coding->type)};
            append(std::move(quantize));
        }
        append(std::move(join));
        return true;
    }

    bool dequantizeAfterMoving(const Node& node) {
        const bool joins = node.op.as<ops::Concat>() != nullptr;
        const Node* first = node.inputs.empty() ? nullptr : producerOf(node.input(0));
        const auto coding = first != nullptr ? dequantizationOf(graph_, *first) : std::nullopt;
        if (!coding || (!joins && !onlyPicksElements(graph_, node)) ||
            std::ranges::count(node.outputs, kAbsent) != 0)
            return false;
        Node move = node;
        for (ValueId& input : std::span(move.inputs).first(joins ? move.inputs.size() : 1)) {
            const Node* producer = producerOf(input);
            if (producer == nullptr || dequantizationOf(graph_, *producer) != coding)
                return false;
            input = producer->input(0);
        }
        if (move.op.as<ops::Pad>()) {
            move.inputs.resize(std::max<std::size_t>(move.inputs.size(), ops::Pad::Fill + 1),
                               kAbsent);
            move.inputs[ops::Pad::Fill] =
                addCode(graph_, move.name + ":zero", coding->type, coding->zeroPoint);
        }
        for (ValueId& output : move.outputs)
            output = addCodesFor(output, coding->type);

        Node dequantize = *first;
        append(move);
        for (std::size_t i = 0; i < node.outputs.size(); ++i) {
            dequantize.inputs[0] = move.outputs[i];
            dequantize.outputs = {node.outputs[i]};
            append(dequantize);
        }
        return true;
    }

    /// A node that gives codes becomes their Lookup.
    void tabulate(Node& node) {
        std::optional<Tabulated> function = functionOf(node);
        if (!function)
            return;
        const auto& [codes, results, sources] = tabulated_[node.output()] = std::move(*function);
        if (!ops::isCode(results.type))
            return;
        ops::CodeTable table{.type = results.type};
        std::copy_n(results.as<std::uint8_t>(), kCodes, table.bytes.begin());
        if (results == allCodes(graph_.type(codes).dtype))
            node.op = ops::Identity{};
        else
            node.op = ops::Lookup{{table}};
        node.inputs = {codes};
        node.sources = sources;
    }

    std::optional<Tabulated> knownFunction(const Node& reader, ValueId value) const {
        if (const auto found = tabulated_.find(value); found != tabulated_.end())
            return found->second;
        if (value == reader.input(0) && dequantizationOf(graph_, reader))
            return Tabulated{value, allCodes(graph_.type(value).dtype), {}};
        return std::nullopt;
    }

    /// Runs the node on every code, in a graph of its own.
    std::optional<Tabulated> functionOf(const Node& node) const {
        if (!isElementwise(node.op) || node.output() == kAbsent)
            return std::nullopt;
        Tabulated function{kAbsent, {}, node.sources};
        Graph alone;
        Node copy{node.name, node.op};
        std::vector<Tensor> operands;
        for (const ValueId input : node.inputs) {
            Tensor operand;
            if (const Constant* constant = graph_.constant(input)) {
                if (constant->elements() != 1 || !constant->read())
                    return std::nullopt;
                operand = constant->read()->reshaped({});
            } else if (input != kAbsent) {
                const auto known = knownFunction(node, input);
                const bool isParameter = !operands.empty() && !node.op.as<ops::Binary>();
                if (!known || isParameter || known->sources.size() >= kMostSourcesOfStep ||
                    (function.codes != kAbsent && known->codes != function.codes))
                    return std::nullopt;
                function.codes = known->codes;
                operand = known->results;
                std::ranges::copy(known->sources, std::back_inserter(function.sources));
            }
            copy.inputs.push_back(
                input == kAbsent ? kAbsent
                                 : alone.addValue({}, {operand.type, symbolic(operand.shape)}));
            operands.push_back(std::move(operand));
        }
        const TensorType& output = graph_.type(node.output());
        if (function.codes == kAbsent || output.shape != graph_.type(function.codes).shape)
            return std::nullopt;

        copy.outputs = {alone.addValue({}, {output.dtype, {kCodes}})};
        const Result<Evaluation> evaluate = evaluator_(alone, copy);
        const auto results = evaluate ? (*evaluate)(operands) : Failure(evaluate.error());
        if (!results)
            return std::nullopt;
        function.results = results->front();
        std::ranges::sort(function.sources);
        function.sources.erase(std::ranges::unique(function.sources).begin(),
                               function.sources.end());
        return function;
    }

    Graph& graph_;
    Evaluator evaluator_;
    std::vector<int> reads_; ///< Of the values that were there at the start.
    std::unordered_map<ValueId, std::size_t> producers_;
    std::unordered_map<ValueId, Tabulated> tabulated_;
};

void joinLookupsInto(GraphEditor& editor, Node& node) {
    const auto* concat = node.op.as<ops::Concat>();
    if (concat == nullptr)
        return;
    const int rank = editor.graph().type(node.output()).rank();
    std::vector<Node*> lookups;
    ops::Lookup joined;
    std::vector<ValueId> parts = node.inputs;
    for (ValueId& part : parts) {
        Node* producer = editor.exclusiveProducer(part);
        const auto* lookup = producer != nullptr ? producer->op.as<ops::Lookup>() : nullptr;
        joined.tables.push_back(identityTable(editor.graph().type(part).dtype));
        if (lookup != nullptr && lookup->tables.size() == 1) {
            joined.tables.back() = lookup->tables.front();
            part = producer->input(0);
            lookups.push_back(producer);
        }
    }
    // A single one writes into its place, and leaves the other parts free to do the same.
    if (wrapAxis(concat->axis, rank) != rank - 1 || lookups.size() < 2)
        return;
    editor.replace(node, std::move(joined), std::move(parts));
    for (Node* lookup : lookups)
        editor.absorbInput(node, *lookup);
    std::ranges::sort(node.sources);
    node.sources.erase(std::ranges::unique(node.sources).begin(), node.sources.end());
}

} // namespace

void keepCodes(Graph& graph, Evaluator evaluator) {
    if (std::ranges::none_of(graph.nodes, [&](auto& node) {
            return quantizationOf(graph, node) || dequantizationOf(graph, node);
        }))
        return;
    CodeKeeper(graph, evaluator).run();
    bypassIdentities(graph);
    dropBypassedNodes(graph, bypassedForCodes());
}

void joinLookups(Graph& graph) {
    GraphEditor::forEachNode(graph, joinLookupsInto);
}

} // namespace arenascope
