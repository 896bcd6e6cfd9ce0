#include "engine/graph/cache_ports.h"

#include "engine/graph/input_roles.h"
#include "engine/graph/node_order.h"

#include <algorithm>

namespace arenascope {
namespace {

InputRole roleOf(const DeclaredTensor& input) {
    return roleOf(input.name, input.dtype, input.shape ? static_cast<int>(input.shape->size()) : 0);
}

/// What "past_key_values.0.key" and "present.0.key" have in common.
std::string stemOf(std::string name, std::string_view tense) {
    for (const std::string_view word : {tense, std::string_view("key_values")})
        if (const std::size_t at = name.find(word); at != std::string::npos)
            name.erase(at, word.size());
    std::erase_if(name, [](char letter) { return letter == '_' || letter == '/'; });
    return name.substr(std::min(name.find_first_not_of('.'), name.size()));
}

bool takesSpareRoom(const WrittenGraph& graph, std::span<const CachePorts::Pair> pairs) {
    std::multimap<std::string, const WrittenNode*> readers;
    for (const WrittenNode& node : graph.nodes)
        for (const std::string& name : tensorsRead(node))
            readers.emplace(name, &node);
    return std::ranges::all_of(pairs, [&](const CachePorts::Pair& pair) {
        const std::string& past = graph.inputs[pair.past].name;
        const std::string& present = graph.outputs[pair.present].name;
        if (readers.count(past) != 1 || readers.contains(present))
            return false;
        // Its inputs 3 and 4 grow into its outputs 1 and 2.
        const WrittenNode& reader = *readers.find(past)->second;
        const auto input = std::ranges::find(reader.inputs, past) - reader.inputs.begin();
        return reader.op == "GroupQueryAttention" && (input == 3 || input == 4) &&
               std::ranges::find(reader.outputs, present) - reader.outputs.begin() == input - 2;
    });
}

} // namespace

std::optional<CachePorts> findCachePorts(const WrittenGraph& graph) {
    std::map<std::string, std::size_t> presents;
    for (std::size_t i = 0; i < graph.outputs.size(); ++i)
        if (graph.outputs[i].name.find("present") != std::string::npos)
            presents.emplace(stemOf(graph.outputs[i].name, "present"), i);

    CachePorts cache;
    for (std::size_t i = 0; i < graph.inputs.size(); ++i) {
        if (roleOf(graph.inputs[i]) != InputRole::Cache)
            continue;
        const auto present = presents.extract(stemOf(graph.inputs[i].name, "past"));
        if (!present)
            return std::nullopt;
        cache.pairs.push_back({i, present.mapped()});
    }
    const auto tokens = std::ranges::find_if(graph.inputs, [](const DeclaredTensor& input) {
        return roleOf(input) == InputRole::Data && input.shape && input.shape->size() >= 2 &&
               !isEncoders(input.name);
    });
    if (cache.pairs.empty() || tokens == graph.inputs.end())
        return std::nullopt;
    cache.tokens = tokens - graph.inputs.begin();
    cache.takesSpareRoom = takesSpareRoom(graph, cache.pairs);
    return cache;
}

} // namespace arenascope
