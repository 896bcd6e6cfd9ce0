#include "engine/compile/fallback_log.h"

namespace arenascope {

void FallbackLog::add(const Node& node, const Backend& taker, const Message& reason) {
    const std::string backend(taker.name());
    if (node.sources.empty())
        fallbacks_.push_back({node.name, std::string(node.op.name()), backend, reason});
    for (const SourceId source : node.sources)
        if (const WrittenNode& written = written_.nodes[source]; seen_.insert(source).second)
            fallbacks_.push_back({written.name, written.op, backend, reason});
}

void FallbackLog::addWithin(const Step& step) {
    std::ranges::copy(step.fallbacks, std::back_inserter(fallbacks_));
}

std::vector<Message> FallbackLog::notices(const std::string& asked) const {
    constexpr std::size_t kMostNamed = 20;
    struct Group {
        Message reason;
        std::vector<std::string> nodes;
    };
    std::map<std::pair<std::string, std::string>, Group> groups;
    for (const Fallback& fallback : fallbacks_)
        groups.try_emplace({fallback.backend, fallback.reason.text()}, Group{fallback.reason})
            .first->second.nodes.push_back(fallback.node);

    std::vector<Message> notices;
    for (auto& [key, group] : groups) {
        const std::string& backend = key.first;
        auto& [reason, nodes] = group;
        const std::size_t count = nodes.size();
        nodes.resize(std::min(count, kMostNamed));
        notices.push_back(
            count == nodes.size()
                ? Message("falling back from {} to {} for {}: {}", asked, backend, nodes, reason)
                : Message("falling back from {} to {} for {} and {} more nodes: {}", asked, backend,
                          nodes, count - nodes.size(), reason));
    }
    return notices;
}

} // namespace arenascope
