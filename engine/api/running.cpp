#include "engine/api/states.h"

namespace arenascope::v1 {
namespace {

TensorView viewAt(std::span<const arenascope::TensorView> views, std::size_t index) {
    if (index >= views.size())
        api::raise(invalid("there is no tensor {} among these {}", index, views.size()));
    const auto& [data, type, shape] = views[index];
    return {data, static_cast<ElementType>(type), api::toPublic(shape)};
}

} // namespace

Bindings::Bindings(const Program& program)
    : state_(new State{api::orThrow(arenascope::Bindings::create(program.state_->program)),
                       program.state_->keepsCache}) {
    if (state_->keepsCache)
        clearCache();
}
Bindings::Bindings(Bindings&& other) noexcept = default;
Bindings& Bindings::operator=(Bindings&& other) noexcept = default;
Bindings::~Bindings() = default;

void Bindings::setBatch(std::int64_t size) {
    if (cachedTokens() > 0 && size > state_->bindings.batch())
        api::raise(invalid("the cache holds no tokens for a larger batch; clear it first"));
    api::orThrow(state_->bindings.setBatch(size));
}

void Bindings::setDim(std::string_view name, std::int64_t size) {
    api::orThrow(state_->bindings.setDim(name, size));
}

std::int64_t Bindings::cachedTokens() const noexcept {
    return state_->keepsCache ? state_->bindings.cachedTokens() : 0;
}

void Bindings::clearCache() {
    api::orThrow(state_->bindings.setCachedTokens(0));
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
    const auto& compiled = program.state_->program;
    state_->executor = api::orThrow(arenascope::Executor::create(compiled), compiled->source);
    state_->inputs.resize(compiled->inputs.size());
    state_->outputs.resize(compiled->outputs.size());
}
Executor::Executor(Executor&& other) noexcept = default;
Executor& Executor::operator=(Executor&& other) noexcept = default;
Executor::~Executor() = default;

void Executor::run(Bindings& bindings, const std::stop_token& stop) {
    api::orThrow(bindings.state_->bindings.runOn(*state_->executor, {stop}),
                 state_->executor->program().source);
    if (bindings.state_->keepsCache)
        api::orThrow(bindings.state_->bindings.keepNewTokens(), state_->executor->program().source);
}

void Executor::run(std::span<const TensorView> inputs, std::span<TensorView> outputs,
                   const std::stop_token& stop) {
    // These grow only for a wrong count, which the engine refuses.
    state_->inputs.resize(inputs.size());
    state_->outputs.resize(outputs.size());
    for (std::size_t i = 0; const TensorView& input : inputs)
        state_->inputs[i++] = {input.data_, static_cast<DataType>(input.type_),
                               api::toEngine(input.shape_)};
    for (std::size_t i = 0; const TensorView& output : outputs) {
        output.require(output.type_, true);
        state_->outputs[i++] = {output.data_,
                                static_cast<DataType>(output.type_),
                                {static_cast<Index>(output.capacity_)}};
    }

    api::orThrow(state_->executor->run(state_->inputs, state_->outputs, {stop}),
                 state_->executor->program().source);

    for (std::size_t i = 0; i < outputs.size(); ++i) {
        outputs[i].shape_ = api::toPublic(state_->outputs[i].shape);
        outputs[i].size_ = state_->outputs[i].elements();
    }
}

} // namespace arenascope::v1
