#include "engine/graph/lowering.h"

#include "engine/graph/node_order.h"

#include <set>

namespace arenascope {

std::vector<ValueId> Lowering::run(const WrittenGraph& written, std::span<const ValueId> inputs) {
    for (const auto& [name, weight] : written.weights)
        values_[name] = builder_.addConstant(name, weight);
    for (std::size_t i = 0; i < inputs.size(); ++i)
        values_[written.inputs[i].name] = inputs[i];

    const NodeOrder order = orderNodes(written);
    for (const SourceId id : order.cyclic) {
        problems_.push_back({id, invalid("it depends on its own output").value()});
        problems_.back().error.node = written.nodes[id].name;
    }
    for (const SourceId id : order.sorted) {
        const WrittenNode& node = written.nodes[id];
        builder_.beginSource(id, node.name);
        if (!std::ranges::binary_search(order.cyclic, id))
            if (const Status lowered = atNode(node.name, lowerNode(node)); !lowered)
                problems_.push_back({id, lowered.error()});
        for (const std::string& output : node.outputs)
            values_.try_emplace(output, kAbsent);
    }

    std::vector<ValueId> outputs;
    for (const DeclaredTensor& output : written.outputs) {
        if (!values_.contains(output.name))
            problems_.push_back({{}, invalid("nothing makes the output {}", output.name).value()});
        outputs.push_back(find(output.name));
    }
    return outputs;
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

    std::vector<ValueId> inputs;
    bool hidden = false;
    for (const std::string& name : node.inputs) {
        if (!name.empty() && !values_.contains(name))
            return invalid("nothing makes its input {}", name);
        inputs.push_back(name.empty() ? kAbsent : find(name));
        hidden = hidden || (!name.empty() && inputs.back() == kAbsent);
    }
    if (hidden) // By a fault that has been reported.
        return {};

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
