#pragma once

#include "engine/api/arenascope/arenascope.h"
#include "engine/runtime/bindings.h"

// What the public classes hide, and how the engine's results become theirs.

namespace arenascope::v1 {

struct Model::State {
    std::shared_ptr<const arenascope::Model> model;
};

struct Options::State {
    CompileOptions options;
};

struct Program::State {
    std::shared_ptr<const arenascope::Program> program;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<std::string> notices;
};

struct Bindings::State {
    arenascope::Bindings bindings;
};

[[noreturn]] void raise(const arenascope::Error& error);

template <class T, class E>
T orThrow(tl::expected<T, E> result) {
    if (!result)
        raise(result.error());
    return detail::takeValue(result);
}

Shape checkedShape(std::span<const std::int64_t> extents);
TensorView toPublic(const arenascope::TensorView& view);
arenascope::TensorView toEngine(const TensorView& view) noexcept;

} // namespace arenascope::v1
