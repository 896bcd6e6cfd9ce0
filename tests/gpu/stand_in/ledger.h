#pragma once

#include "tests/gpu/stand_in/stand_in.h"

#include <cuda_runtime_api.h>

#include <any>
#include <map>
#include <optional>
#include <set>
#include <utility>

// What the stand-in knows of the process. Only the worker's thread may touch it.

namespace arenascope::stand_in {

/// Thrown to end a call with this error, or with the nearest that its library has.
struct Refusal {
    cudaError_t error = cudaErrorInvalidValue;
};

struct OrderedFailure {
    std::string function;
    Fault fault = Fault::Internal;
    std::int64_t spared = 0;
};

/// What CUDA keeps for each thread.
struct Caller {
    int card = 0;
    cudaError_t lastError = cudaSuccess;
};

/// All that a reset forgets.
struct Ledger {
    Machine machine;
    std::vector<std::string> violations;
    bool abortsOnViolation = false;
    bool poisoned = false;
    std::optional<OrderedFailure> failure;
    std::optional<std::int64_t> sparedAllocations;

    std::map<std::string, std::int64_t, std::less<>> calls;
    std::int64_t allocations = 0;
    std::int64_t preparations = 0;
    std::int64_t overlappingCopies = 0;
    std::set<const void*> live;
    std::set<std::pair<int, std::size_t>> loadedKernels; ///< By card and kind.

    std::map<int, Caller> callers;
    int thread = 0;            ///< That of the call being served.
    std::string_view function; ///< Its name.

    Caller& caller() { return callers[thread]; }
};

Ledger& ledger();

void noteViolation(std::string_view rule);
/// Notes the violation and refuses the call, unless the rule `holds`.
void require(bool holds, std::string_view rule, cudaError_t error = cudaErrorInvalidValue);

/// By handle. They outlast a reset, since their owners may.
std::map<const void*, std::any>& objects();

/// Counts an object that is about to be made, and may run out of memory.
void countAllocation();
void keep(const void* handle, std::any object);
/// Under a handle that is never used again.
void* keep(std::any object);

template <class Handle>
void make(Handle* handle, std::any object) {
    countAllocation();
    *handle = static_cast<Handle>(keep(std::move(object)));
}

template <class Object>
Object& find(const void* handle) {
    const auto entry = objects().find(handle);
    Object* object = entry == objects().end() ? nullptr : std::any_cast<Object>(&entry->second);
    require(object != nullptr, "the handle is of no live object of its kind",
            cudaErrorInvalidResourceHandle);
    return *object;
}

template <class Object>
void destroy(const void* handle) {
    find<Object>(handle);
    objects().erase(handle);
    ledger().live.erase(handle);
}

} // namespace arenascope::stand_in
