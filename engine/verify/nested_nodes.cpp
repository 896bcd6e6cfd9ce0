#include "engine/verify/nested_nodes.h"

#include <set>

namespace arenascope {

const WrittenNode* findWithin(const Model& model, const WrittenNode& node, const NodeTest& test) {
    std::vector<std::pair<const WrittenGraph*, const WrittenNode*>> waiting{{&model.graph, &node}};
    std::set<const WrittenGraph*> entered; // A function may call itself.
    const auto enter = [&](const WrittenGraph& body) {
        if (entered.insert(&body).second)
            for (const WrittenNode& inner : body.nodes)
                waiting.emplace_back(&body, &inner);
    };
    while (!waiting.empty()) {
        const auto [graph, next] = waiting.back();
        waiting.pop_back();
        if (test(*graph, *next))
            return next;
        for (const auto& [name, attribute] : next->attributes)
            if (const auto* body = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute))
                enter(**body);
        if (const auto function = model.functions.find(qualifiedName(next->domain, next->op));
            function != model.functions.end())
            enter(function->second.body);
    }
    return nullptr;
}

} // namespace arenascope
