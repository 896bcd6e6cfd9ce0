#pragma once

#include "tests/gpu/stand_in/ledger.h"
#include "tests/gpu/stand_in/worker.h"

#include <cublasLt.h>
#include <cudnn.h>
#include <sys/syscall.h>
#include <unistd.h>

// The way in for each of NVIDIA's functions. A body ends its call early by throwing a Refusal.

namespace arenascope::stand_in {

/// Refuses the call if its failure was ordered.
void failIfOrdered();
/// Also if there is no card to use, or its context is spoiled.
void admit();

void beginCall(std::string_view function, int thread);
void endCall(cudaError_t error, cudaError_t& status);
void endCall(cudaError_t error, cudnnStatus_t& status);
void endCall(cudaError_t error, cublasStatus_t& status);

/// For a body that decides by itself when the call may fail.
template <class Status, class Body>
Status serveBare(const char* function, const Body& body) noexcept {
    Status status{};
    // A thread_local would do, but a loaded library allocates those on the caller's thread.
    onWorker([&, thread = static_cast<int>(syscall(SYS_gettid))] {
        beginCall(function, thread);
        try {
            body();
        } catch (const Refusal& refusal) {
            endCall(refusal.error, status);
        }
    });
    return status;
}

template <class Status = cudaError_t, class Body>
Status serve(const char* function, const Body& body) noexcept {
    return serveBare<Status>(function, [&] {
        admit();
        body();
    });
}

/// For what needs no driver.
template <class Status = cudaError_t, class Body>
Status serveOnHost(const char* function, const Body& body) noexcept {
    return serveBare<Status>(function, [&] {
        failIfOrdered();
        body();
    });
}

/// For waiting and destroying, which happen even if they report an error.
template <class Status = cudaError_t, class Body>
Status serveAnyway(const char* function, const Body& body) noexcept {
    return serveBare<Status>(function, [&] {
        body();
        admit();
    });
}

} // namespace arenascope::stand_in
