#include "engine/formats/onnx/functions.h"

#include "engine/graph/function_body.h"

namespace arenascope::onnx {

Outputs inlineFunction(const WrittenFunction& function, Call& call) {
    TRY(call.requireInputs(0, function.body.inputs.size()));
    call.inputs.resize(function.body.inputs.size(), kAbsent);
    std::vector<bool> given;
    given.reserve(call.inputs.size());
    for (const ValueId input : call.inputs)
        given.push_back(input != kAbsent);
    const WrittenGraph body = bodyForCall(function, call.attributes, given);
    return call.lowering.runInner(body, call.builder(), call.inputs);
}

} // namespace arenascope::onnx
