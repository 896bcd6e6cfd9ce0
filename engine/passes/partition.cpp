#include "engine/passes/partition.h"

#include "engine/graph/inference.h"

#include <numeric>
#include <set>

namespace arenascope {
namespace {

constexpr int kNobody = -1;

/// By ValueId: the `labels` entry of the node that makes it.
std::vector<int> makersOf(const Graph& graph, std::span<const int> labels) {
    std::vector<int> makers(graph.values.size(), kNobody);
    for (std::size_t index = 0; index < graph.nodes.size(); ++index)
        for (const ValueId output : graph.nodes[index].outputs)
            if (output != kAbsent)
                makers[output] = labels[index];
    return makers;
}

class CopyInserter {
public:
    CopyInserter(Graph& graph, std::vector<int>& owners, std::span<const std::string> memories)
        : graph_(graph), owners_(owners), memories_(memories), makers_(makersOf(graph, owners)) {}

    void run() {
        const std::vector<int> owners = std::exchange(owners_, {});
        for (std::size_t index = 0; Node & node : std::exchange(graph_.nodes, {})) {
            const int owner = owners[index++];
            for (ValueId& input : node.inputs)
                if (input != kAbsent && graph_.constant(input) == nullptr)
                    input = within(input, owner);
            graph_.nodes.push_back(std::move(node));
            owners_.push_back(owner);
        }
        for (ValueId& output : graph_.outputs)
            output = within(output, kNobody);
    }

private:
    std::string memoryOf(int owner) const { return owner == kNobody ? "" : memories_[owner]; }

    /// The value as it lies in the memory of `reader`. Two devices meet in the host's memory.
    ValueId within(ValueId value, int reader) {
        const std::string memory = memoryOf(reader);
        if (memoryOf(makers_[value]) == memory)
            return value;
        if (const auto copy = copies_.find({value, memory}); copy != copies_.end())
            return copy->second;
        const bool toHost = memory.empty();
        const ValueId source = toHost ? value : within(value, kNobody);
        const std::string name = graph_.values[value].name;
        const ValueId copy = graph_.addValue(name, graph_.type(value));
        graph_.nodes.push_back(
            {name + ":to-" + (toHost ? "host" : memory), MemoryCopy{toHost}, {source}, {copy}});
        owners_.push_back(toHost ? makers_[value] : reader);
        return copies_[{value, memory}] = copy;
    }

    Graph& graph_;
    std::vector<int>& owners_;
    std::span<const std::string> memories_;
    std::vector<int> makers_;
    std::map<std::pair<ValueId, std::string>, ValueId> copies_;
};

struct GroupedOrder {
    std::vector<int> nodes;
    int changes = 0;
};

/// Stays with an owner for as long as it has a node whose inputs are ready.
GroupedOrder orderStartingWith(int owner, const Graph& graph, std::span<const int> owners) {
    std::vector<int> indices(owners.size());
    std::iota(indices.begin(), indices.end(), 0);
    const std::vector<int> producers = makersOf(graph, indices);
    std::vector<std::vector<int>> readers(owners.size());
    std::vector<int> awaited(owners.size());
    std::set<std::pair<int, int>> ready; // By owner, then in the graph's order.
    for (const int index : indices) {
        for (const ValueId input : graph.nodes[index].inputs) {
            if (input != kAbsent && producers[input] != kNobody) {
                readers[producers[input]].push_back(index);
                ++awaited[index];
            }
        }
        if (awaited[index] == 0)
            ready.emplace(owners[index], index);
    }

    GroupedOrder order;
    while (!ready.empty()) {
        auto next = ready.lower_bound({owner, 0});
        if (next == ready.end())
            next = ready.begin();
        const int index = next->second;
        ready.erase(next);
        order.changes += owners[index] != owner && !order.nodes.empty();
        owner = owners[index];
        order.nodes.push_back(index);
        for (const int reader : readers[index])
            if (--awaited[reader] == 0)
                ready.emplace(owners[reader], reader);
    }
    return order;
}

void appendOnce(std::vector<ValueId>& values, ValueId value) {
    if (std::ranges::count(values, value) == 0)
        values.push_back(value);
}

} // namespace

Result<Types> MemoryCopy::infer(Inference& in) const {
    return Types{in[0]};
}

void insertCopies(Graph& graph, std::vector<int>& owners, std::span<const std::string> memories) {
    CopyInserter(graph, owners, memories).run();
}

void groupByOwner(Graph& graph, std::vector<int>& owners) {
    const std::set<int> distinct(owners.begin(), owners.end());
    if (distinct.size() < 2)
        return;
    std::optional<GroupedOrder> best;
    for (const int first : distinct)
        if (GroupedOrder order = orderStartingWith(first, graph, owners);
            !best || order.changes < best->changes)
            best = std::move(order);

    std::vector<Node> nodes = std::exchange(graph.nodes, {});
    const std::vector<int> before = std::exchange(owners, {});
    for (const int index : best->nodes) {
        graph.nodes.push_back(std::move(nodes[index]));
        owners.push_back(before[index]);
    }
}

std::vector<Partition> cutIntoPartitions(const Graph& graph, std::span<const int> owners) {
    std::vector<Partition> partitions;
    std::vector<int> partitionOf;
    for (std::size_t index = 0; index < owners.size(); ++index) {
        if (index == 0 || owners[index] != owners[index - 1])
            partitions.push_back({owners[index]});
        partitions.back().nodes.push_back(graph.nodes[index]);
        partitionOf.push_back(static_cast<int>(partitions.size() - 1));
    }
    const std::vector<int> makers = makersOf(graph, partitionOf);
    for (const ValueId output : graph.outputs)
        if (makers[output] != kNobody)
            appendOnce(partitions[makers[output]].outputs, output);
    for (std::size_t index = 0; index < owners.size(); ++index) {
        for (const ValueId input : graph.nodes[index].inputs) {
            if (input == kAbsent || makers[input] == partitionOf[index] ||
                (makers[input] == kNobody && graph.constant(input) != nullptr))
                continue;
            appendOnce(partitions[partitionOf[index]].inputs, input);
            if (makers[input] != kNobody)
                appendOnce(partitions[makers[input]].outputs, input);
        }
    }
    return partitions;
}

} // namespace arenascope
