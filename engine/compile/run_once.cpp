#include "engine/compile/run_once.h"

#include "engine/core/stop_scope.h"
#include "engine/execute/bindings.h"

namespace arenascope {

bool ExactRunner::isCompiledFor(std::span<const Tensor> inputs) const {
    return executor_ && std::ranges::equal(inputs, shapes_, {}, &Tensor::shape) &&
           std::ranges::all_of(executor_->program().pinnedInputs, [&](const PinnedInput& pinned) {
               return pinned.elements == inputs[pinned.input];
           });
}

Status ExactRunner::compileFor(std::span<const Tensor> inputs) {
    executor_.reset();
    shapes_.clear();
    CompileOptions exact = options_;
    exact.examples.clear();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const DeclaredTensor& declared = model_->graph.inputs[i];
        if (!inputs[i].present())
            return invalid("input {} was not given", declared.name);
        // For a type that no tensor holds, compiling says whether another will do.
        if (inputs[i].type != declared.dtype && byteSize(declared.dtype) != 0)
            return invalid("input {} takes {}, but {} was given", declared.name, declared.dtype,
                           inputs[i].type);
        exact.examples[declared.name] = inputs[i];
        shapes_.push_back(inputs[i].shape);
    }
    const auto program = TRY(compile(model_, exact));
    if (onProgram_)
        onProgram_(*program);
    executor_ = TRY(Executor::create(program));
    return {};
}

Result<std::vector<Tensor>> ExactRunner::run(std::span<const Tensor> inputs) {
    if (!isCompiledFor(inputs))
        TRY(inFile(model_->source, compileFor(inputs)));
    const Program& program = executor_->program();
    const std::vector<TensorView> views(inputs.begin(), inputs.end());
    std::vector<Tensor> results;
    results.reserve(program.outputs.size());
    Index batch = 0; // It matters only above the maximum, where it is on axis 0.
    for (std::size_t i = 0; i < views.size() && !program.whyUnsplit; ++i)
        if (const TensorType& type = program.inputs[i].type;
            type.rank() > 0 && program.hasBatch(type.shape[0]) && views[i].rank() > 0)
            batch = views[i].shape[0];
    for (const Port& port : program.outputs)
        results.push_back(TRY(roomFor(program, port, batch, true)));
    std::vector<TensorView> outputs(results.begin(), results.end());
    if (const RunStatus ran = executor_->run(views, outputs, {StopScope::token()}); !ran)
        return inFile<std::vector<Tensor>>(model_->source, Failure(ran.error()));
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i].shape = outputs[i].shape;
    return results;
}

Result<std::vector<Tensor>> runOnce(std::shared_ptr<const Model> model, const NamedTensors& inputs,
                                    CompileOptions options,
                                    const std::function<void(const Program&)>& onProgram) {
    std::vector<Tensor> ordered(model->graph.inputs.size());
    for (const auto& [name, tensor] : inputs)
        ordered[TRY(inFile(model->source, findInput(model->graph, name)))] = tensor;
    return ExactRunner(std::move(model), std::move(options), onProgram).run(ordered);
}

} // namespace arenascope
