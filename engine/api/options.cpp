#include "engine/api/states.h"

namespace arenascope::v1 {

namespace {

/// Copies share their state, so a change makes a new one.
template <class State>
CompileOptions& edit(std::shared_ptr<const State>& state) {
    const auto own = state ? std::make_shared<State>(*state) : std::make_shared<State>();
    state = own;
    return own->options;
}

} // namespace

Options& Options::backend(const std::string& name) {
    edit(state_).backend = name;
    return *this;
}

Options& Options::backendOption(const std::string& key, const std::string& value) {
    edit(state_).backendOptions[key] = value;
    return *this;
}

Options& Options::fallback(bool allowed) {
    edit(state_).fallback = allowed;
    return *this;
}

Options& Options::threads(int count) {
    edit(state_).threads = count;
    return *this;
}

Options& Options::maxBatch(std::int64_t size) {
    edit(state_).maxBatch = size;
    return *this;
}

Options& Options::shape(const std::string& input, const Shape& extents) {
    edit(state_).shapes.shapes[input] = api::toEngine(extents);
    return *this;
}

Options& Options::dim(const std::string& name, std::int64_t size) {
    edit(state_).shapes.dims[name] = size;
    return *this;
}

Options& Options::maxDim(const std::string& name, std::int64_t size) {
    edit(state_).shapes.maxDims[name] = size;
    return *this;
}

Options& Options::cache(std::int64_t tokens) {
    edit(state_).cacheTokens = tokens;
    return *this;
}

Options& Options::sizeCap(std::int64_t size) {
    edit(state_).shapes.sizeCap = size;
    return *this;
}

Options& Options::memoryLimit(std::size_t bytes) {
    edit(state_).memoryLimit = bytes;
    return *this;
}

} // namespace arenascope::v1
