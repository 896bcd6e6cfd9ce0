#include "engine/compile/run_once.h"

#include "engine/core/stop_scope.h"
#include "engine/execute/bindings.h"

namespace arenascope {

Result<std::vector<Tensor>> runOnce(std::shared_ptr<const Model> model, const NamedTensors& inputs,
                                    CompileOptions options,
                                    const std::function<void(const Program&)>& onProgram) {
    const std::string source = model->source;
    std::vector<TensorView> views(model->graph.inputs.size());
    for (const auto& [name, tensor] : inputs)
        views[TRY(inFile(source, findInput(model->graph, name)))] = tensor;
    for (std::size_t i = 0; i < views.size(); ++i) {
        const DeclaredTensor& declared = model->graph.inputs[i];
        if (!views[i].present())
            return inFile<std::vector<Tensor>>(source,
                                               invalid("input {} was not given", declared.name));
        if (views[i].type != declared.dtype && declared.dtype != DataType::Undefined)
            return inFile<std::vector<Tensor>>(
                source, invalid("input {} takes {}, but {} was given", declared.name,
                                declared.dtype, views[i].type));
    }

    options.examples = inputs;
    const auto program = TRY(compile(std::move(model), options));
    if (onProgram)
        onProgram(*program);
    const auto executor = TRY(Executor::create(program));
    std::vector<Tensor> results;
    Index batch = 0; // It matters only above the maximum, where it is on axis 0.
    for (std::size_t i = 0; i < views.size() && !program->whyUnsplit; ++i)
        if (const TensorType& type = program->inputs[i].type;
            type.rank() > 0 && program->hasBatch(type.shape[0]) && views[i].rank() > 0)
            batch = views[i].shape[0];
    for (const Port& port : program->outputs)
        results.push_back(TRY(roomFor(*program, port, batch, true)));
    std::vector<TensorView> outputs(results.begin(), results.end());
    if (const RunStatus ran = executor->run(views, outputs, {StopScope::token()}); !ran)
        return inFile<std::vector<Tensor>>(source, Failure(ran.error()));
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i].shape = outputs[i].shape;
    return results;
}

} // namespace arenascope
