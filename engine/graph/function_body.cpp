#include "engine/graph/function_body.h"

#include <set>

namespace arenascope {
namespace {

/// What one call puts into a function's body.
struct CallArguments {
    Attributes attributes;
    std::set<std::string> omittedInputs;

    void applyTo(WrittenGraph& body) const {
        for (WrittenNode& node : body.nodes) {
            for (std::string& input : node.inputs)
                if (omittedInputs.contains(input))
                    input.clear();
            for (auto& [name, attribute] : std::exchange(node.attributes, {}))
                if (std::optional<Attribute> value = resolved(std::move(attribute)))
                    node.attributes.emplace(name, std::move(*value));
        }
    }

    /// Null for a reference to an attribute that has no value.
    std::optional<Attribute> resolved(Attribute attribute) const {
        if (const auto* reference = std::get_if<AttributeReference>(&attribute)) {
            const auto given = attributes.find(reference->name);
            return given == attributes.end() ? std::nullopt : std::optional(given->second);
        }
        if (const auto* subgraph = std::get_if<std::shared_ptr<const WrittenGraph>>(&attribute)) {
            WrittenGraph body = **subgraph;
            applyTo(body);
            return std::make_shared<const WrittenGraph>(std::move(body));
        }
        return attribute;
    }
};

} // namespace

WrittenGraph bodyForCall(const WrittenFunction& function, const Attributes& attributes,
                         const std::vector<bool>& given) {
    WrittenGraph body = function.body;
    CallArguments arguments{attributes};
    arguments.attributes.insert(function.defaults.begin(), function.defaults.end());
    for (std::size_t i = 0; i < body.inputs.size(); ++i)
        if (i >= given.size() || !given[i])
            arguments.omittedInputs.insert(body.inputs[i].name);
    arguments.applyTo(body);
    return body;
}

} // namespace arenascope
