#include "tests/gpu/stand_in/ledger.h"

#include <cstdio>
#include <cstdlib>

namespace arenascope::stand_in {

// The stand-in's state is never destroyed, since static objects may call it while the program ends.
Ledger& ledger() {
    static Ledger& only = *new Ledger;
    return only;
}

std::map<const void*, std::any>& objects() {
    static auto& only = *new std::map<const void*, std::any>;
    return only;
}

void noteViolation(std::string_view rule) {
    const std::string text = std::string(ledger().function).append(": ").append(rule);
    if (ledger().abortsOnViolation) {
        std::fprintf(stderr, "The CUDA stand-in found a violation in %s\n", text.c_str());
        std::abort();
    }
    ledger().violations.push_back(text);
}

void require(bool holds, std::string_view rule, cudaError_t error) {
    if (holds)
        return;
    noteViolation(rule);
    throw Refusal{error};
}

void countAllocation() {
    std::optional<std::int64_t>& spared = ledger().sparedAllocations;
    if (spared && (*spared)-- == 0) {
        spared.reset();
        throw Refusal{cudaErrorMemoryAllocation};
    }
    ++ledger().allocations;
}

void keep(const void* handle, std::any object) {
    objects()[handle] = std::move(object);
    ledger().live.insert(handle);
}

void* keep(std::any object) {
    // Odd, and so neither the address of memory nor that of a descriptor.
    static std::uintptr_t last = 0x1001;
    void* handle = reinterpret_cast<void*>(last += 2); // NOLINT(performance-no-int-to-ptr)
    keep(handle, std::move(object));
    return handle;
}

} // namespace arenascope::stand_in
