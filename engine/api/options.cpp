#include "engine/api/states.h"

namespace arenascope::v1 {

/// Copies share their state, so a change makes a new one.
Options::State& Options::edit() {
    const auto own = state_ ? std::make_shared<State>(*state_) : std::make_shared<State>();
    state_ = own;
    return *own;
}

Options& Options::backend(const std::string& name) {
    edit().options.backend = name;
    return *this;
}

Options& Options::backendOption(const std::string& key, const std::string& value) {
    edit().options.backendOptions[key] = value;
    return *this;
}

Options& Options::fallback(bool allowed) {
    edit().options.fallback = allowed;
    return *this;
}

Options& Options::threads(int count) {
    edit().options.threads = count;
    return *this;
}

Options& Options::maxBatch(std::int64_t size) {
    edit().options.maxBatch = size;
    return *this;
}

Options& Options::shape(const std::string& input, const std::vector<std::int64_t>& extents) {
    edit().options.shapes.shapes[input] = checkedShape(extents);
    return *this;
}

Options& Options::dim(const std::string& name, std::int64_t size) {
    edit().options.shapes.dims[name] = size;
    return *this;
}

Options& Options::maxDim(const std::string& name, std::int64_t size) {
    edit().options.shapes.maxDims[name] = size;
    return *this;
}

Options& Options::memoryLimit(std::size_t bytes) {
    edit().options.memoryLimit = bytes;
    return *this;
}

} // namespace arenascope::v1
