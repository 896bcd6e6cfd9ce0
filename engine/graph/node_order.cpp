#include "engine/graph/node_order.h"

#include <set>
#include <unordered_map>

namespace arenascope {
namespace {

void appendCaptures(const WrittenGraph& body, std::vector<std::string>& names) {
    std::set<std::string> known;
    for (const DeclaredTensor& input : body.inputs)
        known.insert(input.name);
    for (const auto& [name, weight] : body.weights)
        known.insert(name);
    for (const WrittenNode& node : body.nodes)
        known.insert(node.outputs.begin(), node.outputs.end());

    const auto capture = [&](const std::string& name) {
        if (known.insert(name).second)
            names.push_back(name);
    };
    for (const WrittenNode& node : body.nodes)
        std::ranges::for_each(tensorsRead(node), capture);
    for (const DeclaredTensor& output : body.outputs)
        capture(output.name);
}

} // namespace

std::vector<std::string> tensorsRead(const WrittenNode& node) {
    std::vector<std::string> names = node.inputs;
    for (const auto& [name, attribute] : node.attributes)
        if (const auto* body = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute))
            appendCaptures(**body, names);
    std::erase(names, "");
    return names;
}

std::unordered_set<std::string> tensorsRead(const WrittenGraph& graph) {
    std::unordered_set<std::string> read;
    for (const WrittenNode& node : graph.nodes)
        for (std::string& name : tensorsRead(node))
            read.insert(std::move(name));
    for (const DeclaredTensor& output : graph.outputs)
        read.insert(output.name);
    return read;
}

NodeOrder orderNodes(const WrittenGraph& graph) {
    const auto count = static_cast<SourceId>(graph.nodes.size());
    std::unordered_map<std::string_view, SourceId> producers;
    for (SourceId id = 0; id < count; ++id)
        for (const std::string& output : graph.nodes[id].outputs)
            producers.try_emplace(output, id);

    // Depth first, on a stack of our own: a chain may be a million nodes long.
    enum class State { New, Open, Done };
    struct Visit {
        SourceId node;
        std::vector<std::string> unread;
    };
    std::vector<State> states(count, State::New);
    std::vector<Visit> path;
    const auto enter = [&](SourceId id) {
        if (states[id] == State::New) {
            states[id] = State::Open;
            path.push_back({id, tensorsRead(graph.nodes[id])});
        }
    };

    NodeOrder order;
    for (SourceId root = 0; root < count; ++root) {
        for (enter(root); !path.empty();) {
            Visit& visit = path.back();
            if (visit.unread.empty()) {
                states[visit.node] = State::Done;
                order.sorted.push_back(visit.node);
                path.pop_back();
                continue;
            }
            const auto producer = producers.find(visit.unread.back());
            visit.unread.pop_back();
            if (producer == producers.end())
                continue;
            if (states[producer->second] == State::Open)
                order.cyclic.push_back(visit.node);
            enter(producer->second);
        }
    }
    std::ranges::sort(order.cyclic);
    order.cyclic.erase(std::ranges::unique(order.cyclic).begin(), order.cyclic.end());
    return order;
}

} // namespace arenascope
