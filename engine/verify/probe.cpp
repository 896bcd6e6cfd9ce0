#include "engine/verify/probe.h"

#include "engine/compile/run_once.h"
#include "engine/edit/cut_model.h"
#include "engine/execute/seeded_inputs.h"
#include "engine/graph/node_order.h"
#include "engine/load/batch_axes.h"

#include <unordered_set>

namespace arenascope {

Result<NamedTensors> seededInputsOf(const std::shared_ptr<const Program>& program,
                                    bool atLargestBatch) {
    Bindings bindings = TRY(Bindings::create(program));
    if (atLargestBatch && program->batching != Batching::None && !program->stacksRuns)
        TRY(bindings.setBatch(program->maxBatch));
    seedInputs(bindings);
    NamedTensors inputs;
    for (std::size_t i = 0; i < program->inputs.size(); ++i) {
        TensorView input = bindings.inputs()[i];
        input.shape = bindings.shapeInModel(i);
        if (program->stacksRuns)
            input.shape = input.shape.slice(1, input.rank());
        inputs[program->inputs[i].name] = TRY(Tensor::copyOf(input));
    }
    return inputs;
}

std::vector<std::string> usedTensors(const WrittenGraph& graph) {
    const std::unordered_set<std::string> read = tensorsRead(graph);
    std::vector<std::string> names;
    for (const SourceId id : orderNodes(graph).sorted)
        std::ranges::copy_if(graph.nodes[id].outputs, std::back_inserter(names),
                             [&](const std::string& name) { return read.contains(name); });
    return names;
}

Result<std::vector<Tensor>> Probe::run(const std::function<void(const Program&)>& onProgram) const {
    CompileOptions exact = options;
    // The inputs have the sizes by now, and a cut may drop some.
    exact.shapes = {.batchAxes = options.shapes.batchAxes};
    NamedTensors needed;
    for (const DeclaredTensor& input : model->graph.inputs)
        if (const auto given = inputs.find(input.name); given != inputs.end())
            needed.insert(*given);
    return runOnce(model, needed, exact, onProgram);
}

Result<std::vector<Tensor>> Probe::tensorsAt(std::span<const std::string> names) const {
    const std::shared_ptr<const Model> cut = TRY(cutAt(model, names));
    Probe part{cut, options, inputs};
    if (!options.shapes.batchAxes)
        part.options.shapes.batchAxes = findBatchAxes(*model);
    std::ranges::copy_if(names, std::back_inserter(part.options.watched), [&](const auto& name) {
        return std::ranges::count(model->graph.outputs, name, &DeclaredTensor::name) == 0;
    });
    return part.run();
}

} // namespace arenascope
