#include "app/python/library/runner.h"

#include "app/python/library/bridge.h"
#include "app/python/library/executor_pool.h"
#include "app/python/library/port_shapes.h"
#include "engine/core/stop_scope.h"
#include "engine/requests/model_fields.h"

namespace arenascope {
namespace {

Result<std::shared_ptr<const Program>> compileFor(const python::Arguments& arguments,
                                                  const JobControl& control) {
    const StopScope scope(control.stop);
    ModelRequest request;
    bridge::requireUsage(bridge::readArguments(withModelFields(request, {}), arguments));
    request.compile.growsCacheInPlace = false; // The caller's arrays have the model's own shapes.
    const auto model = TRY(modelFor(request, control));
    auto program = TRY(compile(model, request.compile, {control.stop}));
    control.announce(program->notices);
    return program;
}

std::vector<python::PortFacts> factsOfPorts(std::span<const Port> ports) {
    std::vector<python::PortFacts> facts;
    for (const auto& [name, type] : ports) {
        const Shape bound = largest(type.shape);
        facts.push_back({name, type.dtype, toText(type.dtype), {}, {bound.begin(), bound.end()}});
        for (const Dim& extent : type.shape)
            facts.back().extents.push_back(extent.text());
    }
    return facts;
}

std::vector<TensorView> viewsOf(std::span<const python::Array> arrays,
                                std::span<const Port> ports) {
    std::vector<TensorView> views(arrays.size());
    for (std::size_t i = 0; i < arrays.size(); ++i)
        views[i] = {arrays[i].data, ports[i].type.dtype, arrays[i].shape};
    return views;
}

} // namespace

namespace python {

struct Runner::State {
    std::shared_ptr<const Program> program;
    std::vector<PortFacts> inputs = factsOfPorts(program->inputs);
    std::vector<PortFacts> outputs = factsOfPorts(program->outputs);
    bool hasLoop = std::ranges::count(program->steps, "Loop", &StepSummary::op) > 0;
    bridge::ExecutorPool executors{program};
};

Runner::Runner(const Arguments& arguments, Call& call)
    : state_(new State{bridge::orRaise(compileFor(arguments, bridge::controlOf(call)))}) {
    // So that the first run is as quick as the rest.
    state_->executors.giveBack(bridge::orRaise(state_->executors.take(), state_->program->source));
}

Runner::~Runner() = default;

const std::vector<PortFacts>& Runner::inputs() const {
    return state_->inputs;
}

const std::vector<PortFacts>& Runner::outputs() const {
    return state_->outputs;
}

bool Runner::hasLoop() const {
    return state_->hasLoop;
}

std::vector<Shape> Runner::outputShapes(std::span<const Array> inputs) const {
    return bridge::orRaise(bridge::outputShapesFor(*state_->program, inputs));
}

void Runner::run(std::span<const Array> inputs, std::span<Array> outputs,
                 const std::stop_token& stop) {
    const Program& program = *state_->program;
    const std::vector<TensorView> given = viewsOf(inputs, program.inputs);
    std::vector<TensorView> results = viewsOf(outputs, program.outputs);
    auto executor = bridge::orRaise(state_->executors.take(), program.source);
    const RunStatus status = executor->run(given, results, {stop});
    state_->executors.giveBack(std::move(executor));
    bridge::orRaise(status, program.source);
    for (std::size_t i = 0; i < outputs.size(); ++i)
        outputs[i].shape = results[i].shape;
}

} // namespace python
} // namespace arenascope
