#include "engine/graph/lowering.h"

#include "engine/core/stop_scope.h"
#include "engine/graph/node_order.h"

#include <set>

namespace arenascope {
namespace {

// Functions can call each other, so a small file can ask for any depth and any number of nodes.
constexpr int kDeepestNesting = 32;
constexpr int kMostInnerNodes = 1'000'000;

/// Null unless every extent is a number.
std::optional<TensorType> declaredType(const DeclaredTensor& tensor) {
    if (!tensor.shape)
        return std::nullopt;
    TensorType type{tensor.dtype};
    for (const DeclaredDim& dim : *tensor.shape) {
        if (!std::holds_alternative<Index>(dim))
            return std::nullopt;
        type.shape.emplace_back(std::get<Index>(dim));
    }
    return type;
}

} // namespace

std::vector<ValueId> Lowering::run(const WrittenGraph& written, std::span<const ValueId> inputs) {
    for (const auto& [name, weight] : written.weights)
        values_[name] = builder_.addConstant(name, weight);
    for (const DeclaredTensor& weight : written.absentWeights) {
        values_[weight.name] = kAbsent;
        unshaped_.insert(weight.name);
        if (const std::optional<TensorType> type = declaredType(weight))
            if (const Result<ValueId> value = standIn(weight.name, *type); !value)
                problems_.push_back({{}, value.error()});
    }
    for (std::size_t i = 0; i < inputs.size(); ++i)
        values_[written.inputs[i].name] = inputs[i];

    const std::string outerName = builder_.nodeName();
    const NodeOrder order = orderNodes(written);
    for (const SourceId id : order.cyclic) {
        problems_.push_back({id, invalid("it depends on its own output").value()});
        problems_.back().error.node = written.nodes[id].name;
    }
    for (const SourceId id : order.sorted) {
        if (StopScope::stopRequested()) {
            problems_.push_back({{}, cancelled().value()});
            break;
        }
        const WrittenNode& node = written.nodes[id];
        if (outer_ == nullptr)
            builder_.beginSource(id, node.name);
        else if (problems_.empty())
            builder_.setNodeName(outerName + "/" + node.name);
        else
            break;
        if (!std::ranges::binary_search(order.cyclic, id))
            if (const Status lowered = lowerNode(node); !lowered)
                problems_.push_back({id, atNode(builder_.nodeName(), lowered).error()});
        for (const std::string& output : node.outputs)
            if (!output.empty())
                values_.try_emplace(output, kAbsent);
    }

    builder_.setNodeName(outerName);

    std::vector<ValueId> outputs;
    for (const DeclaredTensor& output : written.outputs) {
        const std::optional<ValueId> value = resolve(output.name);
        if (!value)
            problems_.push_back({{}, invalid("nothing makes the output {}", output.name).value()});
        outputs.push_back(value.value_or(kAbsent));
    }
    return outputs;
}

Result<std::vector<ValueId>> Lowering::runInner(const WrittenGraph& written, GraphBuilder& into,
                                                std::span<const ValueId> inputs) {
    if (inputs.size() != written.inputs.size())
        return invalid("the subgraph takes {} inputs, but is given {}", written.inputs.size(),
                       inputs.size());
    if (depth_ == kDeepestNesting)
        return overLimit("subgraphs and functions are nested more than {} deep", kDeepestNesting);
    Lowering* outermost = this;
    while (outermost->outer_ != nullptr)
        outermost = outermost->outer_;
    if (outermost->innerNodes_ > kMostInnerNodes)
        return overLimit("subgraphs and functions expand to more than {} nodes", kMostInnerNodes);
    outermost->innerNodes_ += static_cast<int>(written.nodes.size());

    Lowering inner(dialect_, into);
    inner.outer_ = this;
    inner.depth_ = depth_ + 1;
    std::vector<ValueId> outputs = inner.run(written, inputs);
    if (!inner.problems_.empty())
        return Failure(inner.problems_.front().error);
    return outputs;
}

Result<ValueId> Lowering::standIn(const std::string& name, const TensorType& type) {
    const auto isEmpty = [](const Dim& extent) { return extent.bounds().high < 1; };
    if (!unshaped_.contains(name) || type.rank() > kMaxRank || !type.elements().valid() ||
        std::ranges::any_of(type.shape, isEmpty))
        return invalid("the weight {} cannot have the shape {}", name, type.shape);
    unshaped_.erase(name);
    return values_[name] = builder_.addInput(name, type);
}

std::optional<ValueId> Lowering::resolve(const std::string& name) {
    if (const auto own = values_.find(name); own != values_.end())
        return own->second;
    const std::optional<ValueId> around = outer_ != nullptr ? outer_->resolve(name) : std::nullopt;
    if (!around || *around == kAbsent || &outer_->builder_ == &builder_)
        return around;
    return builder_.capture(*around);
}

ValueId Lowering::find(const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? kAbsent : found->second;
}

Status Lowering::lowerNode(const WrittenNode& node) {
    TRY(dialect_.recognize(node));
    for (const std::string& name : node.outputs)
        if (!name.empty() && values_.contains(name))
            return invalid("its output {} already exists", name);

    bool hidden = false;
    for (const std::string& name : tensorsRead(node)) {
        const std::optional<ValueId> value = resolve(name);
        if (!value)
            return invalid("nothing makes its input {}", name);
        hidden = hidden || (*value == kAbsent && !unshaped_.contains(name));
    }
    if (hidden) // By a fault that has been reported.
        return {};

    std::vector<ValueId> inputs;
    inputs.reserve(node.inputs.size());
    for (const std::string& name : node.inputs)
        inputs.push_back(name.empty() ? kAbsent : *resolve(name));
    const std::vector<ValueId> outputs = TRY(dialect_.lower(node, std::move(inputs), *this));
    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i].empty())
            continue;
        if (i >= outputs.size() || outputs[i] == kAbsent)
            return unsupported("output {} of {} is not supported", i + 1, node.op);
        builder_.rename(outputs[i], node.outputs[i]);
        values_[node.outputs[i]] = outputs[i];
    }
    return {};
}

Error combined(std::span<const Problem> problems) {
    // An unknown operator is one fault, however many nodes use it.
    std::set<std::string> seen;
    std::vector<Error> distinct;
    for (const Problem& problem : problems)
        if (seen.insert(problem.error.file + problem.error.message.text()).second)
            distinct.push_back(problem.error);
    if (distinct.size() == 1)
        return distinct.front();
    return {.kind = distinct.front().kind,
            .message = Message("the model cannot run, for {} reasons:", distinct.size()),
            .causes = distinct};
}

} // namespace arenascope
