#include "engine/formats/onnx/call.h"

#include "engine/graph/registry.h"

namespace arenascope::onnx {

void Call::setInput(std::size_t index, const Expression& operand) {
    inputs.resize(std::max(inputs.size(), index + 1), value(kAbsent));
    inputs[index] = operand;
}

Status Call::requireInputs(std::size_t least, std::size_t most) const {
    for (std::size_t index = 0; index < least; ++index)
        if (!hasInput(index))
            return invalid("input {} of {} is missing", index + 1, op);
    if (inputs.size() > most)
        return invalid("{} takes at most {} inputs, not {}", op, most, inputs.size());
    return {};
}

void Call::refuseUnless(const std::string& name, const Attribute& usual) {
    const auto entry = attributes.extract(name);
    if (!entry.empty() && attributeText(entry.mapped()) != attributeText(usual))
        fail(unsupported("{} with a {} of {} is not supported", op, name,
                         attributeText(entry.mapped())));
}

DataType Call::takeType(const std::string& name, DataType byDefault) {
    const auto number = take<Index>(name, 0);
    const std::optional<DataType> named = dataTypeFromOnnx(number);
    if (!named)
        fail(unsupported("attribute {} names the unknown type {}", name, number));
    return named && number != 0 ? *named : byDefault;
}

Operator Call::withAttributes(const Operator& plain) {
    return valueOr(plain.with(std::exchange(attributes, {})), plain);
}

void Call::moveToInput(const std::string& name, std::size_t index) {
    if (const auto numbers = take<std::vector<Index>>(name))
        setInput(index, indexVector(*numbers));
}

Outputs Call::emit() {
    return emit(*OperatorRegistry::instance().find(op));
}

Outputs Call::emit(const Operator& plain) {
    const Operator configured = withAttributes(plain);
    TRY(status());
    return graphBuilder().add(configured, idsOf(inputs), outputs);
}

Outputs Call::finish(const std::vector<Expression>& results) const {
    TRY(status());
    TRY(AttributeBinder::reading(attributes).finish());
    return idsOf(results);
}

} // namespace arenascope::onnx
