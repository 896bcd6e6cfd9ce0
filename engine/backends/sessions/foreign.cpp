#include "engine/backends/sessions/foreign.h"

namespace arenascope::sessions {

Signature Foreign::signature() const {
    const auto inputs = static_cast<int>(model->graph.inputs.size());
    return {model->graph.nodes.size() == 1 ? model->graph.nodes.front().op
                                           : std::string_view("Model"),
            inputs, inputs};
}

Result<Types> Foreign::infer(Inference& in) const {
    Types types;
    for (const ExpectedOutput& output : outputs) {
        TensorType type = output.type;
        for (const int axis : output.openAxes)
            type.shape[axis] =
                in.dataDependent(type.shape[axis], static_cast<int>(types.size()), axis);
        types.push_back(std::move(type));
    }
    return types;
}

std::vector<std::string> namesOf(const std::vector<DeclaredTensor>& tensors) {
    std::vector<std::string> names(tensors.size());
    std::ranges::transform(tensors, names.begin(), &DeclaredTensor::name);
    return names;
}

std::map<std::string, Dim> namedExtents(const Model& model, const Types& inputs) {
    std::map<std::string, Dim> named;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const auto declared = model.graph.inputs[i].shape.value_or(std::vector<DeclaredDim>());
        for (std::size_t axis = 0; axis < std::min(declared.size(), inputs[i].shape.size()); ++axis)
            if (const auto* name = std::get_if<std::string>(&declared[axis]))
                named.emplace(*name, inputs[i].shape[axis]);
    }
    return named;
}

} // namespace arenascope::sessions
