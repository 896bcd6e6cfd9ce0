#include "engine/api/states.h"

namespace arenascope::v1 {
namespace {

TensorView viewAt(std::span<const arenascope::TensorView> views, std::size_t index) {
    if (index >= views.size())
        raise(invalid("there is no tensor {} among these {}", index, views.size()).value());
    return toPublic(views[index]);
}

} // namespace

Bindings::Bindings(const Program& program)
    : state_(new State{orThrow(arenascope::Bindings::create(program.state_->program))}) {}
Bindings::Bindings(Bindings&& other) noexcept = default;
Bindings& Bindings::operator=(Bindings&& other) noexcept = default;
Bindings::~Bindings() = default;

void Bindings::setBatch(std::int64_t size) {
    orThrow(state_->bindings.setBatch(size));
}

void Bindings::setDim(std::string_view name, std::int64_t size) {
    orThrow(state_->bindings.setDim(name, size));
}

TensorView Bindings::input(std::size_t index) const {
    return viewAt(state_->bindings.inputs(), index);
}

TensorView Bindings::output(std::size_t index) const {
    return viewAt(state_->bindings.outputs(), index);
}

struct Executor::State {
    std::unique_ptr<arenascope::Executor> executor;
    std::vector<arenascope::TensorView> inputs; ///< Room for the caller's views.
    std::vector<arenascope::TensorView> outputs;
};

Executor::Executor(const Program& program) : state_(std::make_unique<State>()) {
    state_->executor = orThrow(arenascope::Executor::create(program.state_->program));
    state_->inputs.resize(program.inputs().size());
    state_->outputs.resize(program.outputs().size());
}
Executor::Executor(Executor&& other) noexcept = default;
Executor& Executor::operator=(Executor&& other) noexcept = default;
Executor::~Executor() = default;

void Executor::run(Bindings& bindings, const std::stop_token& stop) {
    orThrow(bindings.state_->bindings.runOn(*state_->executor, {stop}));
}

void Executor::run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                   const std::stop_token& stop) {
    // These grow only for a wrong count, which the engine refuses.
    state_->inputs.resize(inputs.size());
    state_->outputs.resize(outputs.size());
    std::ranges::transform(inputs, state_->inputs.begin(), toEngine);
    std::ranges::transform(outputs, state_->outputs.begin(), toEngine);
    orThrow(state_->executor->run(state_->inputs, state_->outputs, {stop}));
    std::ranges::transform(state_->outputs, outputs.begin(), toPublic);
}

} // namespace arenascope::v1
