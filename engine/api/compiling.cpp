#include "engine/api/states.h"
#include "engine/load/open_model.h"

namespace arenascope::v1 {

std::string version() {
    return ARENASCOPE_VERSION;
}

std::vector<std::string> usableBackends() {
    return arenascope::usableBackends();
}

Model::Model(const std::string& source) : Model(source, {}) {}

Model::Model(const std::string& symbolFile, const std::string& paramsFile) {
    const auto open = [&] { return openModel(symbolFile, {.params = paramsFile}); };
    state_ = std::make_shared<State>(State{api::loadOrThrow(symbolFile, open)});
}

Program::Program(const Model& model, const Options& options, const std::stop_token& stop) {
    const auto& opened = model.state_->model;
    CompileOptions chosen = options.state_ ? options.state_->options : CompileOptions();
    const bool keepsCache = chosen.cacheTokens.has_value();
    chosen.growsCacheInPlace = keepsCache; // Otherwise the ports have the model's own shapes.
    const auto build = [&] { return compile(opened, chosen, {stop}); };
    state_ = std::make_shared<State>(State{api::loadOrThrow(opened->source, build), keepsCache});
}

std::vector<Port> Program::inputs() const {
    std::vector<Port> ports;
    ports.reserve(state_->program->inputs.size());
    for (const arenascope::Port& port : state_->program->inputs)
        ports.push_back(Port(std::make_shared<Port::State>(Port::State{state_->program, port})));
    return ports;
}

std::vector<Port> Program::outputs() const {
    std::vector<Port> ports;
    ports.reserve(state_->program->outputs.size());
    for (const arenascope::Port& port : state_->program->outputs)
        ports.push_back(Port(std::make_shared<Port::State>(Port::State{state_->program, port})));
    return ports;
}

std::vector<std::string> Program::notices() const {
    std::vector<std::string> texts;
    std::ranges::transform(state_->program->notices, std::back_inserter(texts),
                           [](const Message& notice) { return notice.text(); });
    return texts;
}

} // namespace arenascope::v1
