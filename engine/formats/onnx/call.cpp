#include "engine/formats/onnx/call.h"

#include "engine/graph/registry.h"

namespace arenascope::onnx {

void Call::setInput(std::size_t index, ValueId value) {
    inputs.resize(std::max(inputs.size(), index + 1), kAbsent);
    inputs[index] = value;
}

Status Call::requireInputs(std::size_t least, std::size_t most) const {
    for (std::size_t index = 0; index < least; ++index)
        if (input(index) == kAbsent)
            return invalid("input {} of {} is missing", index + 1, op);
    if (inputs.size() > most)
        return invalid("{} takes at most {} inputs, not {}", op, most, inputs.size());
    return {};
}

Status Call::moveToInput(const std::string& name, std::size_t index) {
    if (auto numbers = TRY(take<std::vector<Index>>(name)))
        setInput(index, builder().integers(std::move(*numbers)));
    return {};
}

Result<ValueId> Call::scalarLike(double value, ValueId like) const {
    return builder().literal(
        TRY(Tensor::convert(Tensor::scalar(value), builder().type(like).dtype)));
}

Outputs Call::emit() {
    const Operator configured = TRY(OperatorRegistry::instance().find(op)->with(attributes));
    return builder().add(configured, inputs, outputs);
}

Outputs Call::finish(std::vector<ValueId> results) const {
    TRY(AttributeBinder::reading(attributes).finish());
    return results;
}

} // namespace arenascope::onnx
