#include "engine/load/parameter_count.h"

namespace arenascope {

Index parametersIn(const Constant& constant) {
    const bool isWeight = constant.type() != DataType::Int64 && constant.type() != DataType::Bool;
    return isWeight ? constant.elements() : 0;
}

void addParameters(Index& total, Index more) {
    if (__builtin_add_overflow(total, more, &total))
        total = INT64_MAX;
}

Index BodyParameters::of(const WrittenNode& node, int depth) {
    constexpr int kDeepest = 64; // Past what can be lowered.
    Index total = 0;
    for (const auto& [name, attribute] : node.attributes)
        if (const auto* body = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute))
            addParameters(total, of(**body, depth + 1));
    const auto called = functions_.find(qualifiedName(node.domain, node.op));
    if (called != functions_.end() && depth < kDeepest && counted_.insert(called->first).second)
        addParameters(total, of(called->second.body, depth + 1));
    return total;
}

Index BodyParameters::of(const WrittenGraph& body, int depth) {
    Index total = 0;
    for (const auto& [name, weight] : body.weights)
        addParameters(total, parametersIn(weight));
    for (const WrittenNode& node : body.nodes) {
        addParameters(total, of(node, depth));
        if (node.op != "Constant" || node.attributes.empty())
            continue;
        const Attribute& value = node.attributes.begin()->second;
        if (const auto* tensor = std::get_if<Constant>(&value))
            addParameters(total, parametersIn(*tensor));
        else if (const auto* floats = std::get_if<std::vector<float>>(&value))
            addParameters(total, std::ssize(*floats));
    }
    return total;
}

} // namespace arenascope
