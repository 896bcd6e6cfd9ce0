#include "engine/edit/simplify/rules.h"

namespace arenascope::rules {
namespace {

/// What a node takes in a file, about.
constexpr std::size_t kNodeBytes = 64;

bool haveSameElements(const Constant& a, const Constant& b) {
    const Result<Tensor> first = a.read();
    const Result<Tensor> second = b.read();
    return first && second && *first == *second;
}

/// What its outputs would take as weights. Null if they cannot be any.
std::optional<std::size_t> foldedBytes(const GraphDraft& draft, const WrittenNode& node) {
    if (node.outputs.empty() || isAnyOf(node, {"QuantizeLinear", "DequantizeLinear"}))
        return std::nullopt;
    std::size_t bytes = 0;
    for (const std::string& output : node.outputs) {
        const TensorSummary* tensor = draft.summaryOf(output);
        if (tensor == nullptr || !tensor->elements || draft.isOutput(output))
            return std::nullopt;
        bytes += tensor->elements->storedBytes();
    }
    return bytes;
}

/// Null for a node with a body or a tensor, which are not compared.
std::optional<std::string> workOf(const WrittenNode& node) {
    std::string work = node.op + '\0' + toText(node.outputs.size());
    for (const std::string& input : node.inputs)
        work.append(1, '\0').append(input);
    for (const auto& [name, value] : node.attributes) {
        work.append(1, '\1').append(name).append(1, '\0');
        const auto appendBytes = [&](const auto* first, std::size_t count) {
            work.append(reinterpret_cast<const char*>(first), count * sizeof *first);
        };
        if (const auto* number = std::get_if<Index>(&value))
            appendBytes(number, 1);
        else if (const auto* real = std::get_if<float>(&value))
            appendBytes(real, 1);
        else if (const auto* numbers = std::get_if<std::vector<Index>>(&value))
            appendBytes(numbers->data(), numbers->size());
        else if (const auto* text = std::get_if<std::string>(&value))
            work += *text;
        else
            return std::nullopt;
    }
    return work;
}

void shareNodes(GraphDraft& draft) {
    std::unordered_map<std::string, const WrittenNode*> earlier;
    for (WrittenNode& node : draft.nodes()) {
        // Runtimes want each quantised layer to have its own Quantize and Dequantize.
        const auto work = workOf(node);
        if (!work || !node.domain.empty() || node.op.starts_with("Random") ||
            isAnyOf(node,
                    {"Dropout", "Bernoulli", "Multinomial", "QuantizeLinear", "DequantizeLinear"}))
            continue;
        const auto [first, isNew] = earlier.emplace(*work, &node);
        const std::vector<std::string>& kept = first->second->outputs;
        if (isNew || std::ranges::count(kept, "") != 0 ||
            std::ranges::any_of(node.outputs,
                                [&](auto& name) { return name.empty() || draft.isOutput(name); }))
            continue;
        for (std::size_t i = 0; i < kept.size(); ++i)
            draft.replaceReads(std::string(node.outputs[i]), kept[i]);
    }
}

} // namespace

std::map<std::string, std::string> duplicateWeights(const WrittenGraph& graph) {
    std::map<std::pair<DataType, std::vector<Index>>, std::vector<std::string>> alike;
    for (const auto& [name, weight] : graph.weights)
        alike[{weight.type(), {weight.shape().begin(), weight.shape().end()}}].push_back(name);
    std::map<std::string, std::string> originals;
    for (const auto& [type, names] : alike) {
        std::unordered_map<std::size_t, std::string> byHash;
        for (const std::string& name : names.size() > 1 ? names : std::vector<std::string>()) {
            const Constant& weight = graph.weights.at(name);
            const Result<Tensor> tensor = weight.read();
            if (!tensor || tensor->bytes() == 0)
                continue;
            const std::string_view bytes(reinterpret_cast<const char*>(tensor->raw()),
                                         tensor->bytes());
            const auto [first, isNew] = byHash.emplace(std::hash<std::string_view>()(bytes), name);
            if (!isNew && haveSameElements(weight, graph.weights.at(first->second)))
                originals[name] = first->second;
        }
    }
    return originals;
}

void foldConstant(GraphDraft& draft, WrittenNode& node) {
    std::size_t freed = kNodeBytes;
    for (const std::string& input : node.inputs)
        if (const Constant* weight = draft.weight(input);
            weight != nullptr && draft.readsOf(input) == 1)
            freed += weight->storedBytes();
    if (const auto made = foldedBytes(draft, node);
        made && (*made <= freed || isAnyOf(node, {"Constant"})))
        draft.turnIntoWeights(node);
}

void foldPiecesOfWeights(GraphDraft& draft) {
    std::map<std::string, std::vector<WrittenNode*>> readers;
    for (WrittenNode& node : draft.nodes())
        if (!node.inputs.empty() && draft.weight(node.inputs.front()) != nullptr &&
            foldedBytes(draft, node))
            readers[node.inputs.front()].push_back(&node);
    for (const auto& [name, nodes] : readers) {
        std::size_t made = 0;
        for (const WrittenNode* node : nodes)
            made += *foldedBytes(draft, *node);
        if (std::ssize(nodes) == draft.readsOf(name) &&
            made <= draft.weight(name)->storedBytes() + nodes.size() * kNodeBytes)
            for (WrittenNode* node : nodes)
                draft.turnIntoWeights(*node);
    }
}

std::optional<std::vector<Index>> reshapeTarget(const SymbolicShape& from,
                                                const SymbolicShape& to) {
    std::vector<Index> target;
    target.reserve(to.size());
    for (std::size_t axis = 0; axis < to.size(); ++axis)
        target.push_back(
            to[axis].constant().value_or(axis < from.size() && from[axis] == to[axis] ? 0 : -1));
    if (std::ranges::count(to, Dim(0)) != 0 ||
        std::ranges::count(target, -1) > (std::ranges::count(target, 0) > 0
                                              ? 0
                                              : 1)) // Beside a size of 0, -1 could be anything.
        return std::nullopt;
    return target;
}

/// Exporters compute a target from shapes even where numbers, with 0 and -1, say the same.
void fixReshapeTarget(GraphDraft& draft, WrittenNode& node) {
    if (!isAnyOf(node, {"Reshape"}) || node.inputs.size() != 2 ||
        draft.weight(node.inputs[1]) != nullptr)
        return;
    const auto from = draft.shapeOf(node.inputs.front());
    const auto to = draft.shapeOf(node.outputs.front());
    if (const auto target = from && to ? reshapeTarget(*from, *to) : std::nullopt)
        draft.rewrite(node, "Reshape",
                      {node.inputs.front(), draft.addIntegers(node.name + "_to", *target)});
}

void shareDuplicates(GraphDraft& draft) {
    for (const auto& [name, original] : duplicateWeights(draft.graph()))
        if (!draft.isOutput(name))
            draft.replaceReads(name, original);
    shareNodes(draft);
}

} // namespace arenascope::rules
