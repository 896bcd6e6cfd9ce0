#include "engine/backends/sessions/opaque_ports.h"

namespace arenascope::sessions {

OpaquePorts::OpaquePorts(const WrittenGraph& graph) {
    for (const DeclaredTensor& input : graph.inputs)
        if (input.dtype == DataType::String)
            inputs.insert(input.name);
    for (const DeclaredTensor& output : graph.outputs)
        if (output.dtype == DataType::String || !output.otherType.empty())
            outputs.insert(output.name);
}

void OpaquePorts::substituteIn(WrittenGraph& graph) const {
    for (DeclaredTensor& input : graph.inputs)
        if (inputs.contains(input.name))
            input.dtype = DataType::Int64;
    for (DeclaredTensor& output : graph.outputs)
        if (outputs.contains(output.name))
            output = computedFlag(output.name);
}

std::vector<Message> OpaquePorts::notices() const {
    std::vector<Message> notices;
    if (!inputs.empty())
        notices.push_back(Message("inputs of strings take integers, which ONNX Runtime gets as "
                                  "text: {}",
                                  std::vector(inputs.begin(), inputs.end())));
    if (!outputs.empty())
        notices.push_back(Message("outputs of maps, sequences or strings are computed but not "
                                  "returned, and only give true: {}",
                                  std::vector(outputs.begin(), outputs.end())));
    return notices;
}

DeclaredTensor computedFlag(std::string name) {
    return {std::move(name), DataType::Bool, std::vector<DeclaredDim>()};
}

} // namespace arenascope::sessions
