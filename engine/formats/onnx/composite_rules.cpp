#include "engine/formats/onnx/call.h"

namespace arenascope::onnx {
namespace {

Outputs lowerConstant(Call& call) {
    TRY(call.requireInputs(0, 0));
    std::optional<Constant> value = call.take<Constant>("value");
    if (const auto number = call.take<float>("value_float"))
        value = Constant(Tensor::scalar(*number));
    if (const auto number = call.take<Index>("value_int"))
        value = Constant(Tensor::scalar(*number));
    if (const auto numbers = call.take<std::vector<float>>("value_floats"))
        value = Constant(Tensor::vector(*numbers));
    if (const auto numbers = call.take<std::vector<Index>>("value_ints"))
        value = Constant(Tensor::vector(*numbers));
    TRY(call.finish({}));
    if (!value || call.outputs.size() != 1)
        return invalid("a Constant needs one value and one output");
    return std::vector{call.graphBuilder().addConstant(call.outputs[0], *value)};
}

/// Sum, Min and Max take any number of inputs.
template <Binary::Kind Kind>
Outputs lowerVariadic(Call& call) {
    TRY(call.requireInputs(std::max<std::size_t>(call.inputs.size(), 1), SIZE_MAX));
    Expression result = call.input(0);
    for (const Expression& input : std::span(call.inputs).subspan(1))
        result = result.apply(Kind, input);
    return call.finish({result});
}

Outputs lowerMean(Call& call) {
    const Expression sum = call.value(TRY(lowerVariadic<Binary::Kind::Add>(call)).front());
    return call.finish({sum / std::ssize(call.inputs)});
}

Outputs lowerDropout(Call& call) {
    TRY(call.requireInputs(1, 3));
    const auto isZero = [&](const Expression& value) -> Result<bool> {
        const Tensor tensor = TRY(call.graphBuilder().elementsOf(value.id()));
        return tensor.elements() == 1 && tensor.numberAt(0) == 0;
    };
    if (call.hasInput(2) && !TRY(isZero(call.input(2))) &&
        (!call.hasInput(1) || !TRY(isZero(call.input(1)))))
        return unsupported("dropout is in training mode; export the model for inference");
    call.attributes.erase("ratio");
    call.attributes.erase("seed");

    const Expression x = call.input(0);
    if (call.outputs.size() <= 1)
        return call.finish({x});
    const DataType maskType = call.opset >= 10 ? DataType::Bool : x.dtype();
    return call.finish({x, call.scalar(1, maskType).expandLike(x)});
}

} // namespace

void addCompositeRules(Rules& rules) {
    rules["Constant"] = lowerConstant;
    rules["Dropout"] = lowerDropout;
    rules["Max"] = lowerVariadic<Binary::Kind::Max>;
    rules["Mean"] = lowerMean;
    rules["Min"] = lowerVariadic<Binary::Kind::Min>;
    rules["Sum"] = lowerVariadic<Binary::Kind::Add>;
}

} // namespace arenascope::onnx
