#pragma once

#include "app/python/library/calls.h"
#include "engine/jobs/job.h"
#include "engine/requests/field.h"

// Between what the extension passes and what the engine takes.
namespace arenascope::bridge {

[[noreturn]] void raise(const Error& error);

template <class T, class E>
T orRaise(tl::expected<T, E> result, std::string_view file = {}) {
    if (!result)
        raise(inFile<void>(file, Failure(result.error())).error());
    return detail::takeValue(result);
}

/// Raises a failure as wrong usage.
void requireUsage(const Status& usage);

/// Fills the request that the fields refer to.
Status readArguments(std::span<const Field> fields, const python::Arguments& arguments);

/// It refers to `call`.
JobControl controlOf(python::Call& call);

} // namespace arenascope::bridge
