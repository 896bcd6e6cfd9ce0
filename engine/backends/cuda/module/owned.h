#pragma once

#include "engine/backends/cuda/module/errors.h"

namespace arenascope::cuda {

/// One of NVIDIA's objects, which `Destroy` ends. It converts to the plain handle for their calls.
template <class Handle, auto Destroy>
class Owned {
public:
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() {
        // The error goes nowhere, but it may be the first sign of a spoiled context.
        if (handle_ != nullptr) [[maybe_unused]]
            const RunStatus ignored = checked("releasing", Destroy(handle_));
    }

    /// Takes what `make(&handle, arguments...)` gives. A call that fails may leave anything there.
    template <class Make, class... Arguments>
    RunStatus create(const char* call, Make make, Arguments... arguments) noexcept {
        Handle made = nullptr;
        TRY(checked(call, make(&made, arguments...)));
        handle_ = made;
        return {};
    }

    operator Handle() const noexcept { return handle_; }

private:
    Handle handle_ = nullptr;
};

} // namespace arenascope::cuda

/// Fills an Owned by one of NVIDIA's functions that gives its handle through the first argument.
#define CREATE(owned, function, ...) (owned).create(#function, function __VA_OPT__(, ) __VA_ARGS__)
