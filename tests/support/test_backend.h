#pragma once

#include "engine/backends/backend.h"
#include "engine/compile/backend_list.h"
#include "tests/support/results.h"

namespace arenascope::test {

/// Registers a back end in place of that of the last call, and gives its name.
inline std::string registerTestBackend(const std::shared_ptr<const Backend>& backend,
                                       std::string variantOf = {}) {
    static std::shared_ptr<const BackendDescriptor> last;
    last.reset();
    last =
        must(backendRegistry().add({.name = std::string(backend->name()),
                                    .make = [backend](const BackendSettings&) { return backend; },
                                    .variantOf = std::move(variantOf)}));
    return last->name;
}

} // namespace arenascope::test
