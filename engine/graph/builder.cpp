#include "engine/graph/builder.h"

#include "engine/core/memory_limit.h"
#include "engine/graph/contents.h"

namespace arenascope {
namespace {

/// Constants up to this size are computed at once and kept; larger ones each time they are read.
constexpr Index kEagerElements = 1024;
/// Reading a derived constant repeats its whole derivation, so that must stay short.
constexpr int kMostDerivationSteps = 64;
constexpr int kDeepestExample = 200;
/// In elements. Without these, a file of a few bytes could fill the memory while it is opened.
constexpr double kMostFoldedGrowth = 1 << 25;
constexpr double kLargestExample = 1 << 26;

Status checkArity(const Node& node) {
    const Signature signature = node.op.signature();
    if (std::ssize(node.inputs) > signature.mostInputs)
        return invalid("{} takes at most {} inputs, not {}", signature.name, signature.mostInputs,
                       node.inputs.size());
    const int required = signature.mostInputs == Signature::kAny
                             ? std::max<int>(signature.requiredInputs, node.inputs.size())
                             : signature.requiredInputs;
    for (int input = 0; input < required; ++input)
        if (node.input(input) == kAbsent)
            return invalid("input {} of {} is missing", input + 1, signature.name);
    return {};
}

Status checkOutputType(const TensorType& type, Inference& in) {
    if (type.rank() > kMaxRank)
        return overLimit("the output would have {} axes; the limit is {}", type.rank(), kMaxRank);
    if (!type.elements().valid() ||
        (concrete(type.shape) && !largest(type.shape).checkedElements()))
        return overLimit("the output's shape {} is too large to work out", type.shape);
    for (const Dim& extent : type.shape)
        TRY(in.require(extent, Relation::AtLeast, 0,
                       "the output would have an extent of {}, which is below {}"));
    return {};
}

double mostElements(const Graph& graph, std::span<const ValueId> values) {
    double elements = 0;
    for (const ValueId value : values)
        if (value != kAbsent)
            elements += static_cast<double>(graph.type(value).elements().bounds().high);
    return elements;
}

std::vector<ValueId> withoutRepeats(std::vector<ValueId> values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

Result<std::vector<Tensor>> readAndEvaluate(const Evaluation& evaluation,
                                            std::span<const std::optional<Constant>> operands) {
    std::vector<Tensor> inputs;
    for (const std::optional<Constant>& operand : operands)
        inputs.push_back(operand ? TRY(operand->read()) : Tensor());
    return evaluation(inputs);
}

std::size_t mostBytes(const Graph& graph, std::span<const ValueId> values) {
    std::size_t bytes = 0;
    for (const TensorType& type : graph.types(values))
        bytes += type.elements().bounds().high * byteSize(type.dtype);
    return bytes;
}

Failure unknownUntilRun(const std::string& name) {
    return unsupported("the output's shape depends on the elements of {}, which are only known "
                       "during a run",
                       name);
}

/// A long search is given up, with a yes: a tensor that deep comes from the model's data.
bool comesFromInputs(const GraphBuilder& builder, ValueId value) {
    constexpr std::size_t kMostVisited = 1024;
    std::vector<ValueId> reached{value};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Value& known = builder.graph().values[reached[next]];
        if (known.constant || known.contents)
            continue;
        const Node* node = builder.producer(reached[next]);
        if (node == nullptr)
            return true;
        for (const ValueId input : node->inputs)
            if (input != kAbsent && reached.size() <= kMostVisited &&
                std::ranges::count(reached, input) == 0)
                reached.push_back(input);
    }
    return reached.size() > kMostVisited;
}

} // namespace

ValueId GraphBuilder::track(ValueId value, Origin origin) {
    origins_.resize(graph_.values.size());
    origins_[value] = std::move(origin);
    return value;
}

GraphBuilder GraphBuilder::nested() {
    GraphBuilder body(symbols_, evaluator_, sizeCap());
    body.sources_ = sources_;
    body.nodeName_ = nodeName_;
    body.outer_ = this;
    return body;
}

ValueId GraphBuilder::capture(ValueId outer) {
    const auto [entry, isNew] = captured_.try_emplace(outer, std::ssize(graph_.values));
    if (isNew) {
        graph_.values.push_back(outer_->graph_.values[outer]);
        track(entry->second,
              {.derivationSteps = outer_->origins_[outer].derivationSteps, .outer = outer});
        if (!graph_.values.back().constant) {
            graph_.inputs.push_back(entry->second);
            captures_.push_back(outer);
        }
    }
    return entry->second;
}

ValueId GraphBuilder::addInput(std::string name, TensorType type, std::optional<Tensor> example) {
    graph_.inputs.push_back(graph_.addValue(std::move(name), std::move(type)));
    return track(graph_.inputs.back(), {.example = std::move(example)});
}

ValueId GraphBuilder::addConstant(std::string name, Constant constant) {
    return track(graph_.addConstant(std::move(name), std::move(constant)), {});
}

ValueId GraphBuilder::literal(const Tensor& tensor) {
    return track(graph_.addConstant(nodeName_ + ":constant", Constant(tensor)), {.unnamed = true});
}

ValueId GraphBuilder::integers(std::vector<Index> values) {
    return literal(Tensor::vector(std::move(values)));
}

void GraphBuilder::beginSource(SourceId source, std::string name) {
    sources_ = {source};
    nodeName_ = std::move(name);
}

const Node* GraphBuilder::producer(ValueId value) const {
    return origins_[value].node < 0 ? nullptr : &graph_.nodes[origins_[value].node];
}

Result<std::vector<ValueId>> GraphBuilder::add(Operator op, std::vector<ValueId> inputs,
                                               std::span<const std::string> outputNames) {
    while (!inputs.empty() && inputs.back() == kAbsent)
        inputs.pop_back();
    while (!outputNames.empty() && outputNames.back().empty())
        outputNames = outputNames.first(outputNames.size() - 1);

    Node node{nodeName_, std::move(op), std::move(inputs), std::vector(outputNames.size(), kAbsent),
              sources_};
    TRY(checkArity(node));
    Inference in(*this, node);
    Result<Types> inferred = node.op.infer(in);
    if (!inferred && awaitsElements(inferred.error()))
        if (auto outputs = TRY(sizeReader_.add(*this, node, outputNames)))
            return std::move(*outputs);
    Types types = TRY(std::move(inferred));
    if (types.size() < outputNames.size() || outputNames.empty())
        return invalid("{} gives {} outputs here, not {}", node.op.name(), types.size(),
                       outputNames.size());
    for (std::size_t i = 0; i < outputNames.size(); ++i) {
        for (Dim& extent : types[i].shape)
            extent = symbols_.tightened(extent);
        TRY(checkOutputType(types[i], in));
    }

    for (std::size_t i = 0; i < outputNames.size(); ++i)
        if (!outputNames[i].empty())
            node.outputs[i] = track(graph_.addValue(outputNames[i], std::move(types[i])),
                                    {.node = static_cast<int>(graph_.nodes.size())});
    const bool followed = TRY(followContents(in, node, graph_, evaluator_));
    const Node& added = graph_.nodes.emplace_back(std::move(node));
    if (!followed)
        TRY(fold(added));
    return added.outputs;
}

Result<ValueId> GraphBuilder::apply(Operator op, std::vector<ValueId> inputs) {
    return TRY(apply(std::move(op), std::move(inputs), 1)).front();
}

Result<std::vector<ValueId>> GraphBuilder::apply(Operator op, std::vector<ValueId> inputs,
                                                 std::size_t count) {
    const std::vector names(count, nodeName_ + ":" + std::string(op.name()));
    std::vector<ValueId> outputs = TRY(add(std::move(op), std::move(inputs), names));
    for (const ValueId output : outputs)
        origins_[output].unnamed = true;
    return outputs;
}

void GraphBuilder::rename(ValueId value, const std::string& name) {
    if (std::exchange(origins_[value].unnamed, false))
        graph_.values[value].name = name;
}

bool GraphBuilder::allowGrowth(double elements) {
    if (outer_ != nullptr)
        return outer_->allowGrowth(elements);
    if (grownElements_ + elements > kMostFoldedGrowth)
        return false;
    grownElements_ += elements;
    return true;
}

Status GraphBuilder::fold(const Node& node) {
    std::vector<std::optional<Constant>> operands;
    int steps = 1;
    for (const ValueId input : node.inputs) {
        if (input != kAbsent && graph_.constant(input) == nullptr)
            return {};
        operands.push_back(input == kAbsent ? std::nullopt : graph_.values[input].constant);
        steps += input == kAbsent ? 0 : origins_[input].derivationSteps;
    }
    // Spreading a small constant over a large tensor is cheaper to do at each run than to keep.
    const double taken = mostElements(graph_, node.inputs);
    const double given = mostElements(graph_, node.outputs);
    Result<Evaluation> evaluation = evaluator_(graph_, node);
    if (!evaluation || steps > kMostDerivationSteps || given > 2 * taken + (1 << 20))
        return {};
    if (const double growth = given - mostElements(graph_, withoutRepeats(node.inputs));
        growth > kEagerElements &&
        !(MemoryLimit::admit(mostBytes(graph_, node.outputs)) && allowGrowth(growth)))
        return {};

    const bool shapesAreKnown = std::ranges::all_of(node.outputs, [&](ValueId output) {
        return output == kAbsent || concrete(type(output).shape);
    });
    std::vector<Tensor> results;
    if (!shapesAreKnown || std::max(taken, given) <= kEagerElements)
        results = TRY(readAndEvaluate(*evaluation, operands));

    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i] == kAbsent)
            continue;
        Value& value = graph_.values[node.outputs[i]];
        if (!results.empty()) {
            value.constant = Constant(results[i]);
            value.type.shape = symbolic(results[i].shape);
            continue;
        }
        origins_[node.outputs[i]].derivationSteps = steps;
        value.constant = Constant(value.type.dtype, *concrete(value.type.shape),
                                  [evaluate = *evaluation, operands, i]() -> Result<Tensor> {
                                      return TRY(readAndEvaluate(evaluate, operands))[i];
                                  });
    }
    return {};
}

Result<Tensor> GraphBuilder::elementsOf(ValueId value) {
    Result<Tensor> elements = exampleOf(value, 0);
    if (elements || graph_.constant(value) != nullptr ||
        elements.error().kind == ErrorKind::OverLimit)
        return elements;
    if (comesFromInputs(*this, value))
        return unknownUntilRun(graph_.values[value].name);
    return unsupported("the output's shape depends on {}, which cannot be worked out beforehand",
                       graph_.values[value].name);
}

bool GraphBuilder::awaitsElements(const Error& error) {
    return std::string_view(error.message.pattern()) ==
           unknownUntilRun({}).value().message.pattern();
}

Result<Tensor> GraphBuilder::elementsAt(ValueId value, std::span<const Index> sizes) const {
    int steps = 0;
    return elementsAt(value, sizes, steps);
}

Result<Tensor> GraphBuilder::elementsAt(ValueId value, std::span<const Index> sizes,
                                        int& steps) const {
    const Value& known = graph_.values[value];
    if (known.constant)
        return known.constant->read();
    if (known.contents) {
        Tensor tensor = TRY(Tensor::zeros(known.type.dtype, *concrete(known.type.shape)));
        evaluateInto(*known.contents, sizes, tensor);
        return tensor;
    }
    const Node* node = producer(value);
    if (node == nullptr || ++steps > kMostDerivationSteps ||
        mostElements(graph_, node->inputs) + mostElements(graph_, node->outputs) > kEagerElements)
        return unknownUntilRun(known.name);
    std::vector<Tensor> inputs(node->inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i)
        if (node->inputs[i] != kAbsent)
            inputs[i] = TRY(elementsAt(node->inputs[i], sizes, steps));
    const Evaluation evaluate = TRY(evaluator_(graph_, *node));
    return TRY(evaluate(inputs))[std::ranges::find(node->outputs, value) - node->outputs.begin()];
}

Result<Tensor> GraphBuilder::exampleOf(ValueId value, int depth) {
    if (const Constant* constant = graph_.constant(value))
        return constant->read();

    if (origins_[value].outer != kAbsent)
        return outer_->exampleOf(origins_[value].outer, depth + 1);

    const Node* node = producer(value);
    if (node == nullptr && origins_[value].example) {
        const int input = std::ranges::find(graph_.inputs, value) - graph_.inputs.begin();
        if (std::ranges::count(graph_.pinnedInputs, input, &PinnedInput::input) == 0)
            graph_.pinnedInputs.push_back({input, *origins_[value].example});
    }
    if (origins_[value].example)
        return *origins_[value].example;
    if (node == nullptr || depth >= kDeepestExample ||
        mostElements(graph_, node->outputs) > kLargestExample)
        return unsupported("{} has no example", graph_.values[value].name);

    std::vector<Tensor> inputs;
    inputs.reserve(node->inputs.size());
    for (const ValueId input : node->inputs)
        inputs.push_back(input == kAbsent ? Tensor() : TRY(exampleOf(input, depth + 1)));
    exampleBytes_ += mostBytes(graph_, node->outputs);
    TRY(MemoryLimit::admit(exampleBytes_));
    const Evaluation evaluate = TRY(evaluator_(graph_, *node));
    const std::vector<Tensor> results = TRY(evaluate(inputs));
    for (std::size_t i = 0; i < node->outputs.size(); ++i)
        if (node->outputs[i] != kAbsent)
            origins_[node->outputs[i]].example = results[i];
    return *origins_[value].example;
}

Graph GraphBuilder::finish(std::vector<ValueId> outputs) && {
    graph_.outputs = std::move(outputs);
    return std::move(graph_);
}

} // namespace arenascope
