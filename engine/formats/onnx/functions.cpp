#include "engine/formats/onnx/functions.h"

#include "engine/graph/function_body.h"

namespace arenascope::onnx {

Outputs inlineFunction(const WrittenFunction& function, Call& call) {
    TRY(call.requireInputs(0, function.body.inputs.size()));
    std::vector<ValueId> inputs = idsOf(call.inputs);
    inputs.resize(function.body.inputs.size(), kAbsent);
    std::vector<bool> given;
    given.reserve(inputs.size());
    for (const ValueId input : inputs)
        given.push_back(input != kAbsent);
    const WrittenGraph body = bodyForCall(function, call.attributes, given);
    return call.lowering.runInner(body, call.graphBuilder(), inputs);
}

} // namespace arenascope::onnx
