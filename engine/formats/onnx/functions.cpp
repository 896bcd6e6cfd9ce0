#include "engine/formats/onnx/functions.h"

#include <set>

namespace arenascope::onnx {
namespace {

/// What one call puts into a function's body.
struct Arguments {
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

Outputs inlineFunction(const WrittenFunction& function, Call& call) {
    WrittenGraph body = function.body;
    TRY(call.requireInputs(0, body.inputs.size()));
    call.inputs.resize(body.inputs.size(), kAbsent);

    Arguments arguments{call.attributes};
    arguments.attributes.insert(function.defaults.begin(), function.defaults.end());
    for (std::size_t i = 0; i < body.inputs.size(); ++i)
        if (call.inputs[i] == kAbsent)
            arguments.omittedInputs.insert(body.inputs[i].name);
    arguments.applyTo(body);
    return call.lowering.runInner(body, call.builder(), call.inputs);
}

} // namespace arenascope::onnx
