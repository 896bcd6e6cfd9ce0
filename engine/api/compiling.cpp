#include "engine/api/states.h"
#include "engine/runtime/open_model.h"

namespace arenascope::v1 {
namespace {

std::vector<Port> publicPorts(std::span<const arenascope::Port> ports) {
    std::vector<Port> described;
    described.reserve(ports.size());
    for (const auto& [name, type] : ports) {
        Port& port = described.emplace_back(Port{name, static_cast<ElementType>(type.dtype)});
        for (const Dim& extent : type.shape)
            port.shape.push_back(extent.constant().value_or(-1));
        std::ranges::copy(largest(type.shape), std::back_inserter(port.largestShape));
    }
    return described;
}

} // namespace

std::string version() {
    return ARENASCOPE_VERSION;
}

std::vector<std::string> usableBackends() {
    return arenascope::usableBackends();
}

Model::Model(const std::string& source)
    : state_(std::make_shared<State>(State{orThrow(openModel(source))})) {}

Program::Program(const Model& model, const Options& options, const std::stop_token& stop) {
    const auto program = orThrow(compile(
        model.state_->model, options.state_ ? options.state_->options : CompileOptions(), {stop}));
    State state{program, publicPorts(program->inputs), publicPorts(program->outputs)};
    std::ranges::transform(program->notices, std::back_inserter(state.notices), &Message::text);
    state_ = std::make_shared<State>(std::move(state));
}

std::span<const Port> Program::inputs() const noexcept {
    return state_->inputs;
}

std::span<const Port> Program::outputs() const noexcept {
    return state_->outputs;
}

std::span<const std::string> Program::notices() const noexcept {
    return state_->notices;
}

} // namespace arenascope::v1
