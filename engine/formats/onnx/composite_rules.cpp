#include "engine/formats/onnx/call.h"
#include "engine/graph/ops/binary.h"
#include "engine/graph/ops/movement.h"
#include "engine/graph/ops/reshaping.h"

namespace arenascope::onnx {
namespace {

using ops::Binary;

Outputs lowerConstant(Call& call) {
    TRY(call.requireInputs(0, 0));
    std::optional<Constant> value = TRY(call.take<Constant>("value"));
    if (const auto number = TRY(call.take<float>("value_float")))
        value = Constant(Tensor::scalar(*number));
    if (const auto number = TRY(call.take<Index>("value_int")))
        value = Constant(Tensor::scalar(*number));
    if (const auto numbers = TRY(call.take<std::vector<float>>("value_floats")))
        value = Constant(Tensor::vector(*numbers));
    if (const auto numbers = TRY(call.take<std::vector<Index>>("value_ints")))
        value = Constant(Tensor::vector(*numbers));
    TRY(call.finish({}));
    if (!value || call.outputs.size() != 1)
        return invalid("a Constant needs one value and one output");
    return std::vector{call.builder().addConstant(call.outputs[0], *value)};
}

/// Sum, Min and Max take any number of inputs.
template <Binary::Kind Kind>
Outputs lowerVariadic(Call& call) {
    TRY(call.requireInputs(std::max<std::size_t>(call.inputs.size(), 1), SIZE_MAX));
    ValueId result = call.inputs[0];
    for (const ValueId input : std::span(call.inputs).subspan(1))
        result = TRY(call.builder().apply(Binary{Kind}, {result, input}));
    return call.finish({result});
}

Outputs lowerMean(Call& call) {
    const ValueId sum = TRY(lowerVariadic<Binary::Kind::Add>(call)).front();
    const ValueId count = TRY(call.scalarLike(static_cast<double>(call.inputs.size()), sum));
    const ValueId mean = TRY(call.builder().apply(Binary{Binary::Kind::Div}, {sum, count}));
    return std::vector{mean};
}

Outputs lowerDropout(Call& call) {
    TRY(call.requireInputs(1, 3));
    GraphBuilder& builder = call.builder();
    const auto isZero = [&](ValueId value) -> Result<bool> {
        const Tensor tensor = TRY(builder.elementsOf(value));
        return tensor.elements() == 1 && tensor.numberAt(0) == 0;
    };
    if (call.input(2) != kAbsent && !TRY(isZero(call.input(2))) &&
        (call.input(1) == kAbsent || !TRY(isZero(call.input(1)))))
        return unsupported("dropout is in training mode; export the model for inference");
    call.attributes.erase("ratio");
    call.attributes.erase("seed");

    std::vector results{call.input(0)};
    if (call.outputs.size() > 1) {
        const ValueId kept = call.opset >= 10 ? builder.literal(Tensor::scalar(true))
                                              : TRY(call.scalarLike(1, call.input(0)));
        const ValueId shape = TRY(builder.apply(ops::ShapeOf{}, {call.input(0)}));
        results.push_back(TRY(builder.apply(ops::Expand{}, {kept, shape})));
    }
    return call.finish(std::move(results));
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
