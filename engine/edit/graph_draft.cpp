#include "engine/edit/graph_draft.h"

#include "engine/edit/cut_model.h"
#include "engine/graph/node_order.h"

namespace arenascope {
namespace {

using Body = std::shared_ptr<const WrittenGraph>;

/// Those that a graph defines itself, apart from its bodies.
std::vector<std::string> ownTensorNames(const WrittenGraph& graph) {
    std::vector<std::string> names = namesOf(graph.inputs);
    for (const auto& weight : graph.weights)
        names.push_back(weight.first);
    for (const WrittenNode& node : graph.nodes)
        names.insert(names.end(), node.outputs.begin(), node.outputs.end());
    return names;
}

void renameInBody(Body& body, std::map<std::string, std::string> names) {
    for (const std::string& own : ownTensorNames(*body))
        names.erase(own);
    WrittenGraph renamed = *body;
    renameTensors(renamed, names);
    body = std::make_shared<const WrittenGraph>(std::move(renamed));
}

} // namespace

Result<GraphDraft> GraphDraft::of(const Model& model) {
    const Inspection inspection = TRY(inspect(std::make_shared<const Model>(model)));
    if (const auto fault = std::ranges::find(inspection.problems, ErrorKind::Invalid, &Error::kind);
        fault != inspection.problems.end())
        return Failure(*fault);
    GraphDraft draft(inspection);
    draft.forgetGuesses();
    return draft;
}

Result<GraphDraft> GraphDraft::ofFaulty(const Model& model) {
    return GraphDraft(TRY(inspect(std::make_shared<const Model>(model))));
}

GraphDraft::GraphDraft(const Inspection& inspection)
    : model_(*inspection.model), names_(allTensorNames(model_.graph)) {
    const Model& model = *inspection.model;
    for (const SourceId id : orderNodes(model.graph).sorted) {
        const WrittenNode& node = nodes_.emplace_back(std::move(model_.graph.nodes[id]));
        for (const std::string& output : node.outputs)
            producers_.emplace(output, nodes_.size() - 1);
        countReads(node, 1);
        names_.insert(node.name);
        for (const auto& attribute : node.attributes)
            if (const Body* body = std::get_if<Body>(&attribute.second))
                namesInBodies_.merge(allTensorNames(**body));
        for (const TensorSummary& output : inspection.nodes[id].outputs)
            summaries_.emplace(output.name, output);
    }
    model_.graph.nodes.clear();
    producers_.erase("");
    for (const TensorSummary& input : inspection.inputs)
        summaries_.emplace(input.name, input);
    for (const auto& [name, weight] : model.graph.weights)
        summaries_.emplace(name, TensorSummary::of(name, weight));
    for (const DeclaredTensor& output : model.graph.outputs)
        ++reads_[output.name];
}

/// The engine takes an open size to be over 0, and in a Squeeze with no axes, over 1. It checks
/// that when it runs, but a file would have to be right for every size.
bool GraphDraft::isGuess(const WrittenNode& node) const {
    const auto isComputed = [&](const std::string& name) {
        return summaryOf(name) != nullptr && !summaryOf(name)->constant;
    };
    const auto isZero = [&](const std::string& name) { return scalar(name) == 0; };
    if (isAnyOf(node, {"Squeeze"}) && node.inputs.size() == 1 && !node.attributes.contains("axes"))
        return !concrete(shapeOf(node.inputs.front()).value_or(SymbolicShape()));
    const bool compares = isAnyOf(node, {"Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Min",
                                         "Max", "Clip", "Sign", "Cast"}) ||
                          (isAnyOf(node, {"Equal"}) && std::ranges::any_of(node.inputs, isZero));
    return compares && std::ranges::any_of(node.inputs, isComputed) &&
           std::ranges::any_of(node.outputs, [&](const std::string& name) {
               return summaryOf(name) != nullptr && summaryOf(name)->constant;
           });
}

void GraphDraft::forgetGuesses() {
    std::set<std::string> doubtful;
    for (const WrittenNode& node : nodes_) {
        if (!isGuess(node) && std::ranges::none_of(tensorsRead(node), [&](const std::string& name) {
                return !name.empty() && doubtful.contains(name);
            }))
            continue;
        for (const std::string& name : node.outputs)
            if (const auto known = summaries_.find(name); known != summaries_.end())
                known->second = {*doubtful.insert(name).first, known->second.dtype};
    }
}

Model GraphDraft::finish() && {
    for (const auto& replacement : replacements_) {
        std::vector<std::string*> chain{&replacements_.at(replacement.first)};
        while (replacements_.contains(*chain.back()))
            chain.push_back(&replacements_.at(*chain.back()));
        for (std::string* source : chain)
            *source = *chain.back();
    }
    dropIdentitiesBeforeOutputs();
    WrittenGraph& graph = model_.graph;
    std::ranges::move(nodes_, std::back_inserter(graph.nodes));
    std::erase_if(graph.weights,
                  [&](const auto& one) { return replacements_.contains(one.first); });
    renameTensors(graph, replacements_);
    graph.intermediates.clear();
    const std::vector<DeclaredTensor> inputs = graph.inputs; // Callers still pass them all.
    dropUnneeded(graph);
    graph.inputs = inputs;
    model_.edited = true;
    return std::move(model_);
}

/// What such an Identity reads takes the output's name, unless it has a name that must stay.
void GraphDraft::dropIdentitiesBeforeOutputs() {
    for (const std::size_t place : bypassedOutputs_) {
        WrittenNode& identity = nodes_[place];
        if (!isAnyOf(identity, {"Identity"}))
            continue;
        std::string source = identity.inputs.front();
        if (replacements_.contains(source))
            source = replacements_.at(source);
        if (!producers_.contains(source) || isOutput(source) || replacements_.contains(source) ||
            namesInBodies_.contains(identity.outputs.front()))
            continue;
        const std::string output = std::exchange(identity.outputs, {}).front();
        std::ranges::replace(nodes_[producers_.at(source)].outputs, source, output);
        for (auto& replacement : replacements_)
            if (replacement.second == source)
                replacement.second = output;
        replacements_[source] = output;
    }
}

Index GraphDraft::opset() const {
    const auto found = model_.opsets.find("");
    return found != model_.opsets.end() ? found->second : 1;
}

const TensorSummary* GraphDraft::summaryOf(const std::string& name) const {
    const auto found = summaries_.find(name);
    return found != summaries_.end() ? &found->second : nullptr;
}

std::optional<SymbolicShape> GraphDraft::shapeOf(const std::string& name) const {
    const TensorSummary* tensor = summaryOf(name);
    if (tensor == nullptr || !tensor->shape)
        return std::nullopt;
    SymbolicShape shape;
    for (const std::optional<Dim>& extent : *tensor->shape) {
        if (!extent)
            return std::nullopt;
        shape.push_back(*extent);
    }
    return shape;
}

bool GraphDraft::haveSameType(const std::string& a, const std::string& b) const {
    const auto shape = shapeOf(a);
    return shape && shape == shapeOf(b) && summaryOf(a)->dtype == summaryOf(b)->dtype;
}

const Constant* GraphDraft::weight(const std::string& name) const {
    const auto found = model_.graph.weights.find(name);
    return found != model_.graph.weights.end() ? &found->second : nullptr;
}

std::optional<double> GraphDraft::scalar(const std::string& name) const {
    const Constant* constant = weight(name);
    if (constant == nullptr || constant->elements() != 1)
        return std::nullopt;
    const Result<Tensor> tensor = constant->read();
    return tensor ? std::optional(tensor->numberAt(0)) : std::nullopt;
}

std::optional<std::vector<Index>>
GraphDraft::integers(const WrittenNode& node, std::string_view attribute, std::size_t input) const {
    if (node.attributes.contains(attribute))
        return attributeOr(node, attribute, std::vector<Index>());
    const Constant* constant = input < node.inputs.size() ? weight(node.inputs[input]) : nullptr;
    const Result<Tensor> tensor = constant != nullptr ? constant->read() : cancelled();
    if (!tensor)
        return std::nullopt;
    std::vector<Index> numbers(tensor->elements());
    for (Index i = 0; i < tensor->elements(); ++i)
        numbers[i] = tensor->integerAt(i);
    return numbers;
}

bool GraphDraft::isOutput(const std::string& name) const {
    return std::ranges::count(model_.graph.outputs, name, &DeclaredTensor::name) != 0;
}

int GraphDraft::readsOf(const std::string& name) const {
    const auto found = reads_.find(name);
    return found != reads_.end() && !name.empty() ? found->second : 0;
}

WrittenNode* GraphDraft::producer(const std::string& name, std::string_view op) {
    const auto found = producers_.find(name);
    return found != producers_.end() && !replacements_.contains(name) &&
                   isAnyOf(nodes_[found->second], {op})
               ? &nodes_[found->second]
               : nullptr;
}

WrittenNode* GraphDraft::exclusiveProducer(const std::string& name, std::string_view op) {
    return readsOf(name) == 1 ? producer(name, op) : nullptr;
}

std::string GraphDraft::freshName(const std::string& hint) {
    std::string name = hint;
    for (int copy = 2; !names_.insert(name).second; ++copy)
        name = hint + toText(copy);
    return name;
}

void GraphDraft::countReads(const WrittenNode& node, int change) {
    for (const std::string& name : tensorsRead(node))
        reads_[name] += change;
}

std::string GraphDraft::addWeight(const std::string& hint, Constant weight) {
    return model_.graph.weights.emplace(freshName(hint), std::move(weight)).first->first;
}

std::string GraphDraft::addIntegers(const std::string& hint, std::vector<Index> numbers) {
    return addWeight(hint, Constant(Tensor::vector(std::move(numbers))));
}

std::string GraphDraft::addNode(const std::string& hint, std::string op,
                                std::vector<std::string> inputs, Attributes attributes) {
    const std::string name = freshName(hint);
    producers_[name] = nodes_.size();
    rewrite(nodes_.emplace_back(WrittenNode{.name = name, .outputs = {name}}), std::move(op),
            std::move(inputs), std::move(attributes));
    return name;
}

void GraphDraft::rewrite(WrittenNode& node, std::string op, std::vector<std::string> inputs,
                         Attributes attributes) {
    countReads(node, -1);
    node = {node.name, std::move(op), "", std::move(inputs), node.outputs, std::move(attributes)};
    countReads(node, 1);
    ++changes_;
}

void GraphDraft::setInput(WrittenNode& node, std::size_t index, const std::string& name) {
    node.inputs.resize(std::max(node.inputs.size(), index + 1));
    ++reads_[name];
    --reads_[std::exchange(node.inputs[index], name)];
    ++changes_;
}

void GraphDraft::absorb(WrittenNode& node, const std::string& tensor,
                        std::vector<std::string> inputs) {
    const std::size_t place = producers_.at(tensor);
    WrittenNode& maker = nodes_[place];
    producers_.erase(tensor);
    countReads(node, -1);
    maker.outputs = std::exchange(node, {}).outputs;
    producers_[maker.outputs.front()] = place;
    rewrite(maker, maker.op, std::move(inputs), maker.attributes);
}

void GraphDraft::bypass(WrittenNode& node, const std::string& source) {
    const std::string output = node.outputs.front();
    if (!isOutput(output)) {
        replaceReads(output, source);
        return;
    }
    // An Identity that must stay is no change, or simplifying would never come to rest.
    const bool stays =
        isAnyOf(node, {"Identity"}) &&
        (!producers_.contains(source) || isOutput(source) || namesInBodies_.contains(output));
    if (stays && node.inputs.front() == source)
        return;
    node.outputs.resize(1);
    rewrite(node, "Identity", {source});
    bypassedOutputs_.push_back(producers_.at(output));
}

void GraphDraft::replaceReads(const std::string& name, const std::string& source) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-*): it may lie in the node that goes.
    const std::string kept = source;
    // Its readers still have the old name, so from now on neither is anyone's alone.
    reads_[kept] += readsOf(name) + 1;
    if (const auto made = producers_.find(name); made != producers_.end())
        std::ranges::replace(nodes_[made->second].outputs, name, std::string());
    producers_.erase(name);
    replacements_[name] = kept;
    ++changes_;
}

void GraphDraft::turnIntoWeights(WrittenNode& node) {
    for (const std::string& output : std::exchange(node.outputs, {})) {
        if (!output.empty())
            model_.graph.weights.emplace(output, *summaryOf(output)->elements);
        producers_.erase(output);
    }
    countReads(node, -1);
    node = {};
    ++changes_;
}

DeclaredTensor declarationOf(const TensorSummary& tensor) {
    DeclaredTensor declared{tensor.name, tensor.dtype};
    if (tensor.shape)
        std::ranges::transform(*tensor.shape, std::back_inserter(declared.shape.emplace()),
                               toDeclared);
    return declared;
}

std::set<std::string> allTensorNames(const WrittenGraph& graph) {
    const std::vector<std::string> own = ownTensorNames(graph);
    std::set<std::string> names(own.begin(), own.end());
    for (const WrittenNode& node : graph.nodes)
        for (const auto& attribute : node.attributes)
            if (const Body* body = std::get_if<Body>(&attribute.second))
                names.merge(allTensorNames(**body));
    return names;
}

void renameTensors(WrittenGraph& graph, const std::map<std::string, std::string>& names) {
    if (names.empty())
        return;
    const auto rename = [&](std::string& name) {
        if (const auto found = names.find(name); found != names.end())
            name = found->second;
    };
    for (WrittenNode& node : graph.nodes) {
        std::ranges::for_each(node.inputs, rename);
        std::ranges::for_each(node.outputs, rename);
        for (auto& attribute : node.attributes)
            if (Body* body = std::get_if<Body>(&attribute.second))
                renameInBody(*body, names);
    }
    for (auto* list : {&graph.inputs, &graph.outputs, &graph.intermediates, &graph.absentWeights})
        std::ranges::for_each(*list, rename, &DeclaredTensor::name);
    const auto renameKeys = [&](auto& map) {
        for (auto& [name, value] : std::exchange(map, {}))
            map.emplace(names.contains(name) ? names.at(name) : name, std::move(value));
    };
    renameKeys(graph.weights);
    renameKeys(graph.quantization);
}

bool isAnyOf(const WrittenNode& node, std::initializer_list<std::string_view> ops) {
    return node.domain.empty() && std::ranges::count(ops, node.op) != 0;
}

} // namespace arenascope
