#pragma once

#include "engine/api/arenascope/arenascope.h"
#include "engine/compile/compile.h"
#include "engine/execute/bindings.h"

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
    bool keepsCache = false;
};

struct Port::State {
    std::shared_ptr<const arenascope::Program> program;
    const arenascope::Port& port;
};

struct Bindings::State {
    arenascope::Bindings bindings;
    bool keepsCache = false;
};

} // namespace arenascope::v1

// Outside v1, all of which is exported.
namespace arenascope::api {

[[noreturn]] void raise(const Failure& failure);

template <class T, class E>
T orThrow(tl::expected<T, E> result, std::string_view file = {}) {
    if (!result)
        raise(Failure(inFile<void>(file, Failure(result.error())).error()));
    return detail::takeValue(result);
}

/// For loading, where the standard library may throw.
template <class Load>
auto loadOrThrow(std::string_view file, Load load) {
    try {
        return orThrow(load(), file);
    } catch (const std::system_error& error) {
        raise(systemFailure("{}", error.what()));
    } catch (const std::length_error&) {
        throw std::bad_alloc();
    }
}

inline Shape toEngine(const v1::Shape& shape) noexcept {
    return Shape(std::span(shape));
}

inline v1::Shape toPublic(const Shape& shape) {
    return std::span(shape);
}

} // namespace arenascope::api
